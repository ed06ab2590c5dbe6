// Writes every kind of PNG that there is, which no encoder of ours does.
import { deflateSync } from 'node:zlib';
import { chunk, SIGNATURE } from '../../src/common/png-chunks.ts';

const [GREY, RGB, PALETTE, GREY_ALPHA, RGBA] = [0, 2, 3, 4, 6];
const CHANNELS = { [GREY]: 1, [RGB]: 3, [PALETTE]: 1, [GREY_ALPHA]: 2, [RGBA]: 4 };
const DEPTHS = { [GREY]: [1, 2, 4, 8, 16], [PALETTE]: [1, 2, 4, 8] };

/** Each pass's first column and row, and its steps across and down. */
const ADAM7 = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

export const PNG_KINDS = [GREY, RGB, PALETTE, GREY_ALPHA, RGBA].flatMap((type) =>
  (DEPTHS[type] ?? [8, 16]).flatMap((depth) =>
    [0, 1].flatMap((interlace) =>
      (type < GREY_ALPHA ? [false, true] : [false]).map((tRNS) => ({ type, depth, interlace, tRNS })),
    ),
  ),
);

const range = (from: number, to: number, step = 1) =>
  Array.from({ length: Math.ceil((to - from) / step) }, (_, i) => from + i * step);

function packed(samples: number[], depth: number) {
  const bits = samples.map((sample) => sample.toString(2).padStart(depth, '0')).join('');
  return Buffer.from(bits.match(/.{1,8}/g).map((byte) => Number.parseInt(byte.padEnd(8, '0'), 2)));
}

/** Gives the file, and its RGBA values from the top row. */
export function pngOfKind({ type, depth, interlace, tRNS }, width: number, height: number) {
  const white = 2 ** depth - 1;
  const samplesAt = (x, y) =>
    range(0, CHANNELS[type]).map((i) => Math.imul(1 + x + 31 * y + 977 * i, 0x9e3779b1) >>> (32 - depth));
  const entry = (index) => [index, 255 - index, (index * 37) % 256];
  // Only the first half of a palette has alphas.
  const alphas =
    type === PALETTE && tRNS ? range(0, 2 ** (depth - 1)).map((index) => (index * 51) % 256) : [];
  const key = samplesAt(0, 0);

  const rows = (interlace ? ADAM7 : [[0, 0, 1, 1]])
    .filter(([left]) => left < width)
    .flatMap(([left, top, across, down]) =>
      range(top, height, down).map((y) => range(left, width, across).flatMap((x) => samplesAt(x, y))),
    );
  const file = Buffer.concat([
    SIGNATURE,
    chunk('IHDR', [packed([width, height], 32), Buffer.of(depth, type, 0, 0, interlace)]),
    ...(type === PALETTE ? [chunk('PLTE', [Buffer.from(range(0, 2 ** depth).flatMap(entry))])] : []),
    ...(tRNS ? [chunk('tRNS', [type === PALETTE ? Buffer.from(alphas) : packed(key, 16)])] : []),
    chunk('IDAT', [deflateSync(Buffer.concat(rows.flatMap((row) => [Buffer.of(0), packed(row, depth)])))]),
    chunk('IEND'),
  ]);

  function colourOf(samples: number[]) {
    if (type === PALETTE) return [...entry(samples[0]), alphas[samples[0]] ?? 255].map((byte) => byte / 255);
    const colour = samples.length < 3 ? [samples[0], samples[0], samples[0]] : samples.slice(0, 3);
    const isKey = tRNS && String(samples) === String(key);
    return [...colour, type >= GREY_ALPHA ? samples.at(-1) : isKey ? 0 : white].map(
      (sample) => sample / white,
    );
  }
  const values = range(0, height).flatMap((y) => range(0, width).flatMap((x) => colourOf(samplesAt(x, y))));
  return { file, values };
}
