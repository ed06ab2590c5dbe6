import { UNBOUND } from '../compiler/instance.ts';
import { levelsOf, type Texture } from '../compiler/library/textures.ts';
import type { UniformSlot } from '../types/slots.ts';
import type { Generated } from './generate.ts';
import { Host } from './host.ts';
import { type Change, Recorder, type Site, type Tape } from './tape.ts';

/** A shader as JavaScript, with its own memory. It runs one pixel at a time. */
export class ScalarInstance {
  readonly uniforms: readonly UniformSlot[];
  readonly sites: readonly Site[];

  readonly #hasDerivatives: boolean;
  readonly #memory: Float64Array;
  readonly #inputs: Float64Array;
  readonly #host = new Host();
  readonly #recorder?: Recorder;
  readonly #code: { start(): void; pixel(x: number, y: number): void };
  #change?: Change;
  #isStarted = false;

  constructor({ mode, text, size, uniforms, sites, hasDerivatives }: Generated) {
    this.uniforms = uniforms;
    this.sites = sites;
    this.#hasDerivatives = hasDerivatives;
    this.#memory = new Float64Array(size);
    this.#inputs = new Float64Array(size);
    this.#recorder = mode.isTaped ? new Recorder(sites) : undefined;
    // The text has numbers and names of our own making, and not a word of the shader's.
    const make = new Function('memory', 'inputs', 'host', 'tape', 'values', text);
    this.#code = make(this.#memory, this.#inputs, this.#host, this.#recorder, this.#recorder?.values);
    this.setTextures(() => undefined);
  }

  setUniform({ type, address }: UniformSlot, numbers: readonly number[]): void {
    this.#inputs.set(type.scalar === 'bool' ? numbers.map((value) => (value ? 1 : 0)) : numbers, address / 4);
    this.#isStarted = false;
  }

  setTextures(textureOf: (sampler: UniformSlot) => Texture | undefined): void {
    let free = 0;
    this.#host.textures = this.uniforms
      .filter(({ type }) => !type.scalar)
      .flatMap((sampler) => {
        this.setUniform(sampler, new Array(sampler.count).fill(free));
        return levelsOf(textureOf(sampler) ?? UNBOUND).map(({ level, header, words }) => {
          free += words;
          return { address: free - words, header, texture: level };
        });
      });
  }

  /** The colour at a `gl_FragCoord`. It is good until the next call. Only a taped instance takes a change. */
  colourAt(x: number, y: number, change?: Change): ArrayLike<number> {
    this.#change = change;
    if (this.#hasDerivatives) this.#host.inQuad(x, y, (x, y) => this.#run(x, y));
    else this.#run(x, y);
    const values = this.#recorder?.values;
    return values ? this.#memory.slice(0, 4).map((entry) => values[entry]) : this.#memory;
  }

  tapeAt(x: number, y: number, change?: Change): Tape {
    this.colourAt(x, y, change);
    return (this.#recorder as Recorder).tape([...this.#memory.subarray(0, 4)]);
  }

  #run(x: number, y: number): void {
    this.#recorder?.start(this.#change);
    if (this.#recorder || !this.#isStarted) this.#code.start();
    this.#isStarted = true;
    try {
      this.#code.pixel(x, y);
    } catch (thrown) {
      if (thrown !== this.#host) throw thrown;
      // A discarded pixel keeps the clear colour.
      this.#memory.fill(0, 0, 4);
    }
  }
}
