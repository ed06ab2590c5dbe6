// Runs the shader at single pixels, as it is or with a change, and holds the outcome against the reference's.
import { errorOf } from '../../../core/parity/scan.ts';
import type { Logs } from '../../../core/script.ts';
import { functionOf } from '../../../glsl/float64/host.ts';
import type { ScalarInstance } from '../../../glsl/float64/instance.ts';
import type { Change, Site, Tape } from '../../../glsl/float64/tape.ts';
import { ShaderError } from '../../../glsl/source/error.ts';
import { clamp } from '../../../library/built-ins.ts';
import { type Paired, pair } from './pairing.ts';

import { type Instrumented, scriptSteps } from './script-steps.ts';
import { shaderSteps } from './shader-steps.ts';
import type { Step } from './steps.ts';
import { areSame, ByValue, isCommon, TIGHT } from './values.ts';

/** A pixel's centre, and the reference's colour there. */
export interface Sample {
  x: number;
  y: number;
  wanted: number[];
}

export interface Traced {
  /** Wrong pixels first. */
  samples: Sample[];
  /** How many of them are looked into. */
  traced: number;
  tolerance: number;
  /** Colours are compared as a screen shows them. */
  isClamped: boolean;
  /** The lines of the built program that are a person's own. */
  ownLines: Set<number>;
  /** What the reference reported at those, if it can be traced. */
  script?: Instrumented & Logs & { inputs: number[] };
}

/** A wrong pixel, step by step on both sides. */
export interface TracedPixel extends Sample, Paired {
  ofReference: ByValue<Step>;
  /** A channel that is wrong, and the shader's step that gives it. */
  channel: number;
  painted?: Step;
  run: Run;
}

export interface Run {
  tape: Tape;
  colour: number[];
  agrees: boolean;
  /** The reference's telling values that the shader came to as well. */
  shared: Set<number>;
}

/** Pixels of a heavy shader take long to pair, so no more are taken once they have this many steps. */
const MOST_STEPS = 50_000;

/** Stops a run that a change has made much longer than it was. */
const TOO_LONG = Symbol();

export class Experiments {
  readonly sites: readonly Site[];
  readonly samples: Sample[];
  readonly pixels: TracedPixel[] = [];
  /** How many entries all runs have made. */
  spent = 0;

  readonly #instance: ScalarInstance;
  readonly #traced: Traced;
  readonly #functions = new Map<string, ReturnType<typeof functionOf>>();
  #longest = Number.POSITIVE_INFINITY;

  constructor(instance: ScalarInstance, traced: Traced) {
    const { samples, script } = traced;
    this.#instance = instance;
    this.#traced = traced;
    this.sites = instance.sites;
    this.samples = samples;

    const stepsOf = script && scriptSteps(script, script.loading, script.inputs);
    let steps = 0;
    for (const [index, sample] of samples.slice(0, traced.traced).entries()) {
      if (steps > MOST_STEPS) break;
      const reference = script && stepsOf ? stepsOf(script.pixels[index]) : { steps: [], calls: [] };
      const at = { ...sample, ofReference: new ByValue(reference.steps) };
      const run = this.runAt(at);
      // If rounding as the reference does mends the pixel, it shows no mistake.
      if (!run || run.agrees) continue;
      const channel = this.#wrongChannel(at, run.colour);
      const shader = this.stepsOf(run);
      steps += shader.steps.length + reference.steps.length;
      this.pixels.push({
        ...at,
        run,
        channel,
        painted: shader.colour[channel],
        ...pair(shader, reference, at.ofReference),
      });
    }
    for (const sample of samples) this.agrees(sample);
    this.#longest = 40_000 + (8 * this.spent) / (samples.length + this.pixels.length);
  }

  isOwn = (site: number): boolean => this.#traced.ownLines.has(this.sites[site].line);

  /** A site's own operation, or another in its place. */
  functionAt(site: number, operation = this.sites[site].operation) {
    const { from, scalar } = this.sites[site];
    const key = `${operation} ${from} ${scalar}`;
    if (!this.#functions.has(key)) this.#functions.set(key, functionOf(operation, from ?? scalar, scalar));
    return this.#functions.get(key);
  }

  /** Whether the shader gives the reference's colour. */
  agrees(sample: Sample, change?: Change): boolean {
    const colour = this.#run(change, (counted) => this.#instance.colourAt(sample.x, sample.y, counted));
    return colour !== undefined && this.#wrongChannel(sample, colour) < 0;
  }

  /** For each channel, how far the shader is above the reference. */
  errorsAt(sample: Sample, change: Change): number[] {
    const colour = this.#run(change, (counted) => this.#instance.colourAt(sample.x, sample.y, counted));
    return sample.wanted.map((value, channel) => this.#shown(colour?.[channel] ?? Number.NaN) - value);
  }

  #shown = (value: number): number => (this.#traced.isClamped ? clamp(value, 0, 1) : value);

  /** -1 if there is none. */
  #wrongChannel({ wanted }: Sample, colour: ArrayLike<number>): number {
    return wanted.findIndex((value, channel) => {
      const shown = this.#shown(colour[channel]);
      return !(errorOf(value, shown) <= this.#traced.tolerance) && !Object.is(value, shown);
    });
  }

  /** Each float that is nearly one of the reference's becomes it, so that harmless rounding does not add up. */
  runAt(at: Sample & Pick<TracedPixel, 'ofReference'>, change?: Change): Run | undefined {
    const shared = new Set<number>();
    const snapped: Change = (entry, site, given, left, right, values) => {
      const value = change ? change(entry, site, given, left, right, values) : given;
      const partner =
        isCommon(value) || (value === left && value === given) ? undefined : at.ofReference.find(value);
      if (partner && areSame(value, partner.value, TIGHT)) shared.add(partner.value);
      return partner && !Number.isInteger(value) ? partner.value : value;
    };
    const tape = this.#run(snapped, (counted) => this.#instance.tapeAt(at.x, at.y, counted));
    if (!tape) return undefined;
    const colour = tape.colour.map((entry) => tape.values[entry]);
    return { tape, colour, agrees: this.#wrongChannel(at, colour) < 0, shared };
  }

  stepsOf = ({ tape }: Run) => shaderSteps(tape, this.sites, this.isOwn);

  #run<T>(change: Change | undefined, run: (counted: Change) => T): T | undefined {
    try {
      return run((entry, site, value, left, right, values) => {
        this.spent++;
        if (entry > this.#longest) throw TOO_LONG;
        return change ? change(entry, site, value, left, right, values) : value;
      });
    } catch (error) {
      if (error !== TOO_LONG && !(error instanceof ShaderError)) throw error;
      return undefined;
    }
  }
}
