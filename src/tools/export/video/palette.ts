// A GIF's frame has at most 256 colours.
import type { Colours } from 'gifenc';
import { GOLDEN_RATIO } from '../shared/supersample.ts';
import { quantize } from './gifenc.ts';

export interface Indexed {
  indices: Uint8Array;
  palette: Colours;
}

const MOST_COLOURS = 256;
/** Choosing colours takes the square of the number of shades, so a large frame is judged by a sample. */
const SAMPLED_PIXELS = 2 ** 16;
/** A palette is kept until its mean squared error has grown by this factor and this much. */
const WORSE = { times: 1.5, plus: 3 };
/** Bayer's thresholds. Unlike diffused errors, they stand still where the picture does. */
const THRESHOLDS = Float32Array.from(
  [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5],
  (n) => (n + 0.5) / 16,
);

/** Gives a frame its own colours if they are few enough. Others keep one palette while it serves, since a new one flickers. */
export class Indexer {
  readonly #width: number;
  #kept?: { ditherer: Ditherer; error: number };

  constructor(width: number) {
    this.#width = width;
  }

  /** Takes opaque RGBA bytes. */
  index(frame: Uint8Array): Indexed {
    const exact = exactly(frame);
    if (exact) return exact;
    const kept = this.#kept;
    const tried = kept?.ditherer.dither(frame, this.#width);
    if (kept && tried && tried.error <= kept.error * WORSE.times + WORSE.plus) return tried;

    const ditherer = new Ditherer(quantize(sampleOf(frame), MOST_COLOURS));
    const fresh = ditherer.dither(frame, this.#width);
    this.#kept = { ditherer, error: fresh.error };
    return fresh;
  }
}

function exactly(frame: Uint8Array): Indexed | undefined {
  const pixels = new Int32Array(frame.buffer);
  const indices = new Uint8Array(pixels.length);
  const palette: Colours = [];
  const known = new Map<number, number>();
  for (let i = 0; i < pixels.length; i++) {
    let index = i > 0 && pixels[i] === pixels[i - 1] ? indices[i - 1] : known.get(pixels[i]);
    if (index === undefined) {
      if (palette.length === MOST_COLOURS) return undefined;
      index = palette.push([frame[4 * i], frame[4 * i + 1], frame[4 * i + 2]]) - 1;
      known.set(pixels[i], index);
    }
    indices[i] = index;
  }
  return { indices, palette };
}

/** An even stride could fall in step with stripes, which the golden ratio never does. */
function sampleOf(frame: Uint8Array): Uint8Array {
  const pixels = new Uint32Array(frame.buffer);
  if (pixels.length <= SAMPLED_PIXELS) return frame;
  const pick = (_: unknown, i: number) => pixels[Math.floor(((i * GOLDEN_RATIO) % 1) * pixels.length)];
  return new Uint8Array(Uint32Array.from({ length: SAMPLED_PIXELS }, pick).buffer);
}

/** Mixes each colour from the two nearest in a palette. */
class Ditherer {
  readonly #palette: Colours;
  readonly #channels: Int32Array;
  /** For each colour of 6 bits a channel that has been met, 1 more than its two indices as one number. */
  readonly #nearest = new Int32Array(2 ** 18);

  constructor(palette: Colours) {
    this.#palette = palette;
    this.#channels = Int32Array.from(palette.flat());
  }

  /** `error` is the mean squared distance from the colours that are shown. */
  dither(frame: Uint8Array, width: number): Indexed & { error: number } {
    const [channels, nearest] = [this.#channels, this.#nearest];
    const indices = new Uint8Array(frame.length / 4);
    let error = 0;
    for (let y = 0, pixel = 0; pixel < indices.length; y++) {
      for (let x = 0; x < width; x++, pixel++) {
        const r = frame[4 * pixel];
        const g = frame[4 * pixel + 1];
        const b = frame[4 * pixel + 2];
        const cell = ((r >> 2) << 12) | ((g >> 2) << 6) | (b >> 2);
        nearest[cell] ||= 1 + this.#twoNearest(r, g, b);
        const first = (nearest[cell] - 1) >> 8;
        const second = (nearest[cell] - 1) & 255;

        // How far the colour lies along the way from the first to the second.
        const offR = r - channels[3 * first];
        const offG = g - channels[3 * first + 1];
        const offB = b - channels[3 * first + 2];
        const wayR = channels[3 * second] - channels[3 * first];
        const wayG = channels[3 * second + 1] - channels[3 * first + 1];
        const wayB = channels[3 * second + 2] - channels[3 * first + 2];
        const along = offR * wayR + offG * wayG + offB * wayB;
        const whole = wayR * wayR + wayG * wayG + wayB * wayB;
        const isSecond = along > whole * THRESHOLDS[((y & 3) << 2) | (x & 3)];
        indices[pixel] = isSecond ? second : first;
        error += offR * offR + offG * offG + offB * offB + (isSecond ? whole - 2 * along : 0);
      }
    }
    return { indices, palette: this.#palette, error: error / indices.length };
  }

  #twoNearest(r: number, g: number, b: number): number {
    const channels = this.#channels;
    let [first, second, least, next] = [0, 0, Infinity, Infinity];
    for (let at = 0; at < channels.length; at += 3) {
      const distance = (r - channels[at]) ** 2 + (g - channels[at + 1]) ** 2 + (b - channels[at + 2]) ** 2;
      if (distance < least) [first, second, least, next] = [at / 3, first, distance, least];
      else if (distance < next) [second, next] = [at / 3, distance];
    }
    return (first << 8) | second;
  }
}
