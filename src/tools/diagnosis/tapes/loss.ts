// Where float32 loses a value: a pixel's tape, rounded after each operation, against its tape in float64.
// A worker runs this.
import { errorBetween } from '../../../core/parity/scan.ts';
import type { Point } from '../../../core/sketch/params.ts';
import type { ScalarInstance } from '../../../glsl/float64/instance.ts';
import { type Change, LOGICAL, type Site, type Tape, turnOf } from '../../../glsl/float64/tape.ts';
import { random } from '../../../library/hash.ts';
import { instanceOf } from '../../../sides/float64/instances.ts';
import type { Pass } from '../../../sides/shader/device.ts';

export interface Step {
  operands: number[];
  result: number;
}

export interface Loss {
  /** A sum drops the digits of its smaller term, an operation magnifies earlier errors, or a tiny one tips a choice. */
  how: 'absorbed' | 'magnified' | 'tipped';
  site: Site;
  /** The lines of the calls that it lies in, the innermost first. */
  callers: number[];
  pixel: Point;
  /** In float32, and in float64. */
  rounded: Step;
  exact: Step;
  /** The inputs that its largest operand comes from, and how often its line ran before. */
  inputs: string[];
  turn: number;
}

const MOST_PIXELS = 9;
const MOST_ENTRIES = 2 ** 20;
const MOST_SUMS = 12;
const TRIALS = 4;
/** A value has lost half of its 24 bits. */
const LOST = 2 ** -12;
/** A term this much smaller than its sum loses two digits to it. */
const DWARFED = 64;
const STEPPED = ['floor', 'ceil', 'trunc', 'round', 'roundEven'];

/** One pixel in both precisions. The tapes run alike up to `length`, where they take different branches or end. */
interface Run {
  pixel: Point;
  exact: Tape;
  rounded: Tape;
  length: number;
}

const TAPED = { precision: 'float64', isTaped: true } as const;

/** The loss that most of these pixels show. Missing if rounding moves none of them. */
export function findLoss(pass: Pass, pixels: Point[], tolerance: number): Loss | undefined {
  const instance = instanceOf(pass, TAPED);
  const isMoved = ({ exact, rounded }: Run) =>
    !(errorBetween(colourOf(exact), 0, colourOf(rounded), 0) <= tolerance / 2);
  const runs: Run[] = [];
  let entries = 0;
  // From all over the picture, which the pixels cross in order.
  for (let turn = 0; turn < pixels.length && runs.length < MOST_PIXELS && entries < MOST_ENTRIES; turn++) {
    const run = roundedUntil(instance, pixels[(turn * 67) % pixels.length], (each) => {
      entries += each.rounded.sites.length;
      return isMoved(each);
    });
    if (run) runs.push(run);
  }

  const sizes = sizesIn(instance.sites, runs);
  const losses = runs.flatMap((run) => lossIn(instance, run, sizes, tolerance) ?? []);
  const votes = (loss: Loss) => losses.filter(({ site }) => site.line === loss.site.line).length;
  return losses.toSorted((a, b) => votes(b) - votes(a))[0];
}

/** Whether each of these pixels depends on a value that float32 loses, even if its colour seldom shows it. */
export function allLose(pass: Pass, pixels: Point[], tolerance: number): boolean {
  const instance = instanceOf(pass, TAPED);
  const { sites } = instance;
  const loses = (run: Run) => {
    const decisions = [...run.exact.sites.keys()].filter((entry) =>
      ['if', 'loop', ...LOGICAL].includes(sites[run.exact.sites[entry]]?.operation),
    );
    return firstLost(sites, run, sizesIn(sites, [run]), decisions, tolerance) > 0;
  };
  return pixels.every((pixel) => roundedUntil(instance, pixel, loses));
}

/** An error counts against the size that a site's values have at all, since any value may pass through 0. */
function sizesIn(sites: readonly Site[], runs: Run[]): Float64Array {
  const sizes = new Float64Array(sites.length);
  for (const { exact } of runs)
    for (const [entry, site] of exact.sites.entries())
      sizes[site] = Math.max(sizes[site], Math.abs(exact.values[entry]) || 0);
  return sizes;
}

const colourOf = ({ colour, values }: Tape) => colour.map((entry) => values[entry]);

/** Rounds to the nearest float32, and after the first trial to one beside it, as another GPU might. */
const rounding =
  (sites: readonly Site[], trial: number, only?: number): Change =>
  (entry, site, value) => {
    if (sites[site].scalar !== 'float' || (only !== undefined && site !== only)) return value;
    const nearest = Math.fround(value);
    return trial === 0 || nearest === value
      ? nearest
      : Math.fround(value * (1 + (random(entry, 0, trial) - 0.5) * 2 ** -22));
  };

/** The first of a few ways to round a pixel that `shows` something. */
function roundedUntil(instance: ScalarInstance, pixel: Point, shows: (run: Run) => boolean): Run | undefined {
  const exact = instance.tapeAt(pixel[0] + 0.5, pixel[1] + 0.5);
  for (let trial = 0; trial < TRIALS; trial++) {
    const rounded = instance.tapeAt(pixel[0] + 0.5, pixel[1] + 0.5, rounding(instance.sites, trial));
    const apart = exact.sites.findIndex((site, entry) => site !== rounded.sites[entry]);
    const run = { pixel, exact, rounded, length: apart < 0 ? exact.sites.length : apart };
    if (shows(run)) return run;
  }
  return undefined;
}

/** The entries that these are computed from, and they themselves. */
function sourcesOf({ lefts, rights }: Tape, entries: number[]): Uint8Array {
  const marks = new Uint8Array(lefts.length);
  for (const entry of entries) marks[entry] = 1;
  for (let entry = marks.length - 1; entry > 0; entry--)
    if (marks[entry]) marks[lefts[entry]] = marks[rights[entry]] = 1;
  return marks;
}

const isStepped = ({ scalar, operation }: Site) => scalar !== 'float' || STEPPED.includes(operation);

/** Among the entries that the colour or these decisions come from. Below 0 if none is lost. */
function firstLost(
  sites: readonly Site[],
  { exact, rounded, length }: Run,
  sizes: Float64Array,
  decisions: number[],
  tolerance: number,
) {
  const isLost = (entry: number) => {
    const [site, error] = [exact.sites[entry], Math.abs(exact.values[entry] - rounded.values[entry])];
    return error > (isStepped(sites[site]) ? 0 : sizes[site] * Math.min(LOST, tolerance / 4));
  };
  const matters = sourcesOf(exact, [...exact.colour, ...decisions]);
  return matters.findIndex((mark, entry) => mark > 0 && entry > 0 && entry < length && isLost(entry));
}

function lossIn(
  instance: ScalarInstance,
  run: Run,
  sizes: Float64Array,
  tolerance: number,
): Loss | undefined {
  const { sites } = instance;
  // The last entry that the tapes share is the decision that parts them, if one does.
  const lost = firstLost(sites, run, sizes, [run.length - 1], tolerance);
  if (lost < 0) return undefined;
  const sum = absorbingSum(instance, run, lost, tolerance);
  if (sum) return described('absorbed', sites, run, sum);
  return described(isStepped(sites[run.exact.sites[lost]]) ? 'tipped' : 'magnified', sites, run, lost);
}

/** The first sum that `lost` comes from, in which one term dwarfs the other and whose rounding alone moves the pixel. */
function absorbingSum(instance: ScalarInstance, { pixel, exact }: Run, lost: number, tolerance: number) {
  const { sites, values, lefts, rights } = exact;
  const tried = new Set<number>();
  for (const [entry, mark] of sourcesOf(exact, [lost]).entries()) {
    const site = instance.sites[sites[entry]];
    if (!mark || site?.scalar !== 'float' || !['+', '-'].includes(site.operation) || tried.has(sites[entry]))
      continue;
    const smaller = Math.min(Math.abs(values[lefts[entry]]), Math.abs(values[rights[entry]]));
    if (smaller === 0 || smaller * DWARFED > Math.abs(values[entry])) continue;
    if (tried.add(sites[entry]).size > MOST_SUMS) break;
    const colour = instance.colourAt(
      pixel[0] + 0.5,
      pixel[1] + 0.5,
      rounding(instance.sites, 0, sites[entry]),
    );
    if (errorBetween(colour, 0, colourOf(exact), 0) > tolerance / 4) return entry;
  }
  return undefined;
}

function described(
  how: Loss['how'],
  sites: readonly Site[],
  { pixel, exact, rounded }: Run,
  entry: number,
): Loss {
  const siteOf = (each: number) => sites[exact.sites[each]];
  const callers = [];
  for (let call = exact.calls[entry]; call > 0; call = exact.calls[call]) callers.push(siteOf(call).line);
  const operands = [exact.lefts[entry], exact.rights[entry]].filter(Boolean);
  const largest = operands.toSorted((a, b) => Math.abs(exact.values[b]) - Math.abs(exact.values[a]))[0];
  const stepIn = ({ values }: Tape) => ({
    operands: operands.map((each) => values[each]),
    result: values[entry],
  });
  const sources = sourcesOf(exact, [largest ?? entry]);
  return {
    how,
    site: siteOf(entry),
    callers,
    pixel,
    rounded: stepIn(rounded),
    exact: stepIn(exact),
    inputs: [...sources.keys()].flatMap((each) =>
      sources[each] && siteOf(each)?.operation === 'input' ? (siteOf(each).name ?? []) : [],
    ),
    turn: turnOf(exact, sites, entry, siteOf(entry).line),
  };
}
