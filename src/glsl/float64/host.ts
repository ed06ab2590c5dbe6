import { bitsOf, floatOf } from '../compiler/ir/operations.ts';
import { HEADER_WORDS, type Texture } from '../compiler/library/textures.ts';
import { checkLimit } from '../source/limits.ts';
import type { Scalar } from '../types/type.ts';
import { fitted, templateOf } from './operations.ts';

/** Derivatives of derivatives take one more round each. */
const MOST_ROUNDS = 4;

/** What generated code calls for all that is no expression of JavaScript's. */
export class Host {
  readonly bitsOf = bitsOf;
  readonly floatOf = floatOf;
  /** Each level of each texture, with the address that the library's functions know it by. */
  textures: { address: number; header: number[]; texture: Texture }[] = [];

  /** For each pixel of the quad and each derivative in the text: the operands in the last round, and in this one. */
  #before: Record<string, number[]>[] = [];
  #now: Record<string, number[]> = {};
  #lane = 0;
  #isSettled = true;

  /** Halves go to the even side. */
  nearest(x: number): number {
    return Math.abs(x % 1) === 0.5 ? 2 * Math.round(x / 2) : Math.round(x);
  }

  stop(line: number, column: number): void {
    checkLimit('iterations', Number.POSITIVE_INFINITY, { line, column });
  }

  /** A word of the textures, as if they were laid out in memory. */
  peek(at: number): number {
    let index = this.textures.length - 1;
    while (index > 0 && this.textures[index].address > at) index--;
    const { address, header, texture } = this.textures[index];
    const word = at - address - HEADER_WORDS;
    if (word < 0) return header[at - address];
    const channels = texture.data.length / (texture.width * texture.height);
    const channel = word & 3;
    return bitsOf(
      channel < channels ? texture.data[(word >> 2) * channels + channel] : Number(channel === 3),
    );
  }

  /** `axis` is the bit of a lane in which the two pixels differ. */
  derivative(site: string, axis: number, value: number): number {
    this.#now[site] ??= [];
    const turn = this.#now[site].push(value) - 1;
    if (!Object.is(this.#before[this.#lane]?.[site]?.[turn], value)) this.#isSettled = false;
    const other = this.#before[this.#lane ^ axis]?.[site]?.[turn] ?? value;
    return this.#lane & axis ? value - other : other - value;
  }

  /** Runs a pixel's quad until each of the four knows the others' operands. The pixel itself runs last. */
  inQuad(x: number, y: number, run: (x: number, y: number) => void): void {
    const own = (Math.floor(y) & 1) * 2 + (Math.floor(x) & 1);
    this.#before = [];
    for (let round = 0; round < MOST_ROUNDS; round++) {
      this.#isSettled = true;
      for (const apart of [3, 2, 1, 0]) {
        const lane = own ^ apart;
        [this.#lane, this.#now] = [lane, {}];
        run(x + (lane & 1) - (own & 1), y + (lane >> 1) - (own >> 1));
        this.#before[lane] = this.#now;
      }
      if (this.#isSettled) return;
    }
  }
}

/** A site's operation as a function, in float64. Missing for one that does not compute from its operands alone. */
export function functionOf(
  operation: string,
  from: Scalar,
  scalar: Scalar,
): ((a: number, b: number) => number) | undefined {
  const template = operation === '_peek' ? undefined : templateOf(operation, from);
  return (
    template && new Function('host', `return ($a, $b) => ${fitted(template, scalar, false)};`)(new Host())
  );
}
