import { checkLimit } from '../source/limits.ts';
import type { UniformSlot } from '../types/slots.ts';
import type { Compiled } from './compile.ts';
import type { Paint } from './emit/module.ts';
import { HEADER_WORDS, levelsOf, type Texture } from './library/textures.ts';

/** What a probe's record shows: the lanes that reached it, and four lanes of each value. Good only during the call. */
interface Recorded {
  site: number;
  lanes: Int32Array;
  bits: Int32Array;
  floats: Float32Array;
}

const PAGE_BYTES = 65536;
export const UNBOUND: Texture = { width: 1, height: 1, data: Float32Array.of(0) };

/** Lanes that are left over repeat the last pixel. One outside the picture might never end. */
const padded = (values: ArrayLike<number>, index: number) => values[Math.min(index, values.length - 1)];

/** A compiled shader with its own memory: its fixed addresses, then its textures, then room to paint in. */
export class Instance {
  readonly compiled: Compiled;
  onRecord?: (recorded: Recorded) => void;

  readonly #memory = new WebAssembly.Memory({ initial: 1 });
  readonly #paint: Paint;
  #textures: (Texture | undefined)[] = [];
  #free: number;
  #recorded?: Recorded;

  constructor(compiled: Compiled) {
    this.compiled = compiled;
    this.#free = compiled.layout.size;
    this.#grow(this.#free);
    for (const { address, words } of compiled.layout.contents) this.words(address).set(words);
    const host = { memory: this.#memory, record: (site: number) => this.#record(site) };
    this.#paint = new WebAssembly.Instance(compiled.module, { host }).exports.paint as Paint;
    this.setTextures(() => undefined);
  }

  words(address: number): Int32Array {
    return new Int32Array(this.#memory.buffer, address);
  }

  setUniform({ type, address }: UniformSlot, numbers: readonly number[]): void {
    if (type.scalar === 'float') this.#floats(address).set(numbers);
    else this.words(address).set(type.scalar === 'bool' ? numbers.map((value) => (value ? -1 : 0)) : numbers);
  }

  /** Gives every sampler its texture. They are copied, unless all are the same as last time. */
  setTextures(textureOf: (sampler: UniformSlot) => Texture | undefined): void {
    const samplers = this.compiled.uniforms.filter(({ type }) => !type.scalar);
    const textures = samplers.map((sampler) => textureOf(sampler) ?? UNBOUND);
    if (textures.every((texture, index) => texture === this.#textures[index])) return;
    this.#textures = textures;
    this.#free = this.compiled.layout.size;
    samplers.forEach(({ address, count }, index) => {
      this.words(address).fill(this.#free / 4, 0, count);
      for (const level of levelsOf(textures[index])) this.#copyLevel(level);
    });
  }

  /**
   * Paints a grid of pixels at the given coordinates, of which there must be an even number each way.
   * The result is RGBA row by row, and is good until the next call.
   */
  paintGrid(xs: ArrayLike<number>, ys: ArrayLike<number>): Float32Array {
    const { quads } = this.compiled;
    const across = Math.ceil(xs.length / 2 / quads);
    const values = this.#run(across, ys.length / 2, false, (x, y) => {
      for (let i = 0; i < across * quads * 4; i++) x[i] = padded(xs, (i >> 2) * 2 + (i & 1));
      for (let i = 0; i < ys.length * quads * 2; i++)
        y[i] = ys[Math.floor(i / quads / 4) * 2 + ((i >> 1) & 1)];
    });
    const [wanted, painted] = [xs.length * 4, across * quads * 8];
    for (let row = 1; wanted < painted && row < ys.length; row++)
      values.copyWithin(row * wanted, row * painted, row * painted + wanted);
    return values.subarray(0, wanted * ys.length);
  }

  /** Paints pixels that lie anywhere. Each four in turn are taken as a quad, lower pair first. */
  paintPoints(xs: ArrayLike<number>, ys: ArrayLike<number>): Float32Array {
    const { quads } = this.compiled;
    const rows = Math.ceil(xs.length / 4 / quads);
    const values = this.#run(1, rows, true, (x, y) => {
      for (let i = 0; i < rows * quads * 4; i++) {
        x[i] = padded(xs, i);
        y[i] = padded(ys, i);
      }
    });
    // In each row, the lower pairs of all its quads come out before the upper ones.
    const colours = new Float32Array(xs.length * 4);
    for (let pair = 0; pair < xs.length / 2; pair++) {
      const inRow = pair % (quads * 2);
      const from = pair - inRow + (inRow & 1) * quads + (inRow >> 1);
      for (let i = 0; i < 8; i++) colours[pair * 8 + i] = values[from * 8 + i];
    }
    return colours;
  }

  #run(
    across: number,
    rows: number,
    rowsHaveOwnXs: boolean,
    place: (xs: Float32Array, ys: Float32Array) => void,
  ): Float32Array {
    const bytes = this.compiled.quads * 16;
    const xs = this.#free;
    const ys = xs + across * (rowsHaveOwnXs ? rows : 1) * bytes;
    const table = ys + rows * bytes;
    const out = table + across * this.compiled.columnBytes;
    const length = across * rows * bytes;
    if (length === 0) return new Float32Array();
    this.#grow(out + length * 4);
    place(this.#floats(xs), this.#floats(ys));
    const loop = this.#paint(
      xs,
      rowsHaveOwnXs ? across * bytes : 0,
      ys,
      rows,
      across * bytes * 2,
      out,
      table,
    );
    if (loop > 0) checkLimit('iterations', Number.POSITIVE_INFINITY, this.compiled.loops[loop - 1]);
    return this.#floats(out).subarray(0, length);
  }

  #copyLevel({ level, header, words }: ReturnType<typeof levelsOf>[number]): void {
    const { width, height, data } = level;
    const start = this.#free;
    const cells = width * height;
    this.#free += words * 4;
    this.#grow(this.#free);
    this.words(start).set(header);
    const texels = this.#floats(start + HEADER_WORDS * 4);
    const channels = data.length / cells;
    if (channels === 4) texels.set(data);
    else {
      for (let cell = 0; cell < cells; cell++)
        for (let channel = 0; channel < 4; channel++)
          texels[cell * 4 + channel] =
            channel < channels ? data[cell * channels + channel] : Number(channel === 3);
    }
  }

  #record(site: number): void {
    const at = this.compiled.recordAddress;
    this.#recorded ??= {
      site,
      lanes: this.words(at),
      bits: this.words(at + 16),
      floats: this.#floats(at + 16),
    };
    this.#recorded.site = site;
    this.onRecord?.(this.#recorded);
  }

  #floats(address: number): Float32Array {
    return new Float32Array(this.#memory.buffer, address);
  }

  #grow(bytes: number): void {
    const missing = bytes - this.#memory.buffer.byteLength;
    if (missing <= 0) return;
    this.#memory.grow(Math.ceil(missing / PAGE_BYTES));
    this.#recorded = undefined;
  }
}
