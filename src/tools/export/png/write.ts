// PNG libraries want the whole picture in memory, which at 16384 a side is a gigabyte. This writes it as it is painted.

import { transfer } from 'comlink';
import { ahead } from '../../../common/pipeline.ts';
import { chunk, SIGNATURE } from '../../../common/png-chunks.ts';
import type { Painter } from '../../../core/painter.ts';
import type { Region } from '../../../core/region.ts';
import { recycle } from '../../../core/spare-values.ts';
import type { Size } from '../../../core/state/state.ts';
import type { Pool } from '../../../sides/workers/pool.ts';
import { BAND_PIXELS, type Banding, type Bytes, bandsOf } from '../shared/rows.ts';
import { ADLER_OF_NOTHING, joinAdlers } from './adler.ts';
import type { Band, BandApi, PackedBand } from './band.ts';

/** The header's bit depth and colour type. */
const KINDS = { rgba8: [8, 6], rgba16: [16, 6], grey16: [16, 0] };
const PERCEPTUAL = 0;
/** What the standard asks for beside sRGB, for readers that do not know it. */
const SRGB_GAMMA = 45455;
const PER_METRE = 1;
const METRES_AN_INCH = 0.0254;
/** What stands before the bands in a zlib stream, and the empty block that ends them. */
const ZLIB_HEADER = Uint8Array.of(0x78, 0x5e);
const LAST_BLOCK = Uint8Array.of(0x03, 0x00);

export interface PngOptions extends Banding {
  /** 8-bit RGBA unless given. */
  kind?: keyof typeof KINDS;
  dpi?: number;
  /** Whole chunks, to stand before the pixels. */
  chunks?: Uint8Array<ArrayBuffer>[];
}

/** Paints a picture and gives it as a PNG. The pool compresses some bands while others are painted. */
export function pngOf(pool: Pool<unknown>, painter: Painter, size: Size, options: PngOptions = {}): Bytes {
  const { kind = 'rgba8' } = options;
  const finish = async (values: Float32Array, { width, height }: Region, signal: AbortSignal) => {
    const { pixels, ...packed } = await packOn(pool, { pixels: values, width, height, kind }, signal);
    recycle(pixels as Float32Array);
    return packed;
  };
  const steps = { paint: painter.paint.bind(painter), finish, atOnce: pool.size };
  return pngFrom(bandsOf(size, 'top', steps, options), size, options);
}

/** The same for strips of RGBA bytes, which come from the top. */
export function pngOfStrips(pool: Pool<unknown>, strips: Bytes, size: Size, signal?: AbortSignal): Bytes {
  const { width } = size;
  const length = Math.floor(BAND_PIXELS / width) * width * 4;
  async function* bands() {
    for await (const strip of strips) {
      const starts = Array.from({ length: Math.ceil(strip.length / length) }, (_, index) => index * length);
      const pack = (start: number, stop: AbortSignal) => {
        const pixels = strip.slice(start, start + length);
        return packOn(pool, { pixels, width, height: pixels.length / width / 4, kind: 'rgba8' }, stop);
      };
      yield* ahead(starts, pool.size + 1, pack, signal);
    }
  }
  return pngFrom(bands(), size, {});
}

const packOn = (pool: Pool<unknown>, band: Band, signal: AbortSignal) =>
  (pool as Pool<BandApi>).run(({ api }) => api.packBand(transfer(band, [band.pixels.buffer])), {
    signal,
    isLong: true,
    transfers: true,
  });

async function* pngFrom(
  bands: AsyncIterable<PackedBand>,
  { width, height }: Size,
  options: PngOptions,
): Bytes {
  const { kind = 'rgba8', dpi, chunks = [] } = options;
  yield* [SIGNATURE.slice(), chunk('IHDR', [words(width, height), Uint8Array.of(...KINDS[kind], 0, 0, 0)])];
  // Heights are no colours, and no program should correct them.
  if (kind !== 'grey16')
    yield* [chunk('sRGB', [Uint8Array.of(PERCEPTUAL)]), chunk('gAMA', [words(SRGB_GAMMA)])];
  if (dpi) {
    const density = Math.round(dpi / METRES_AN_INCH);
    yield chunk('pHYs', [words(density, density), Uint8Array.of(PER_METRE)]);
  }
  yield* chunks;

  let adler = ADLER_OF_NOTHING;
  yield chunk('IDAT', [ZLIB_HEADER]);
  for await (const band of bands) {
    adler = joinAdlers(adler, band.adler, band.length);
    yield band.chunk;
  }
  yield chunk('IDAT', [LAST_BLOCK, words(adler)]);
  yield chunk('IEND');
}

/** Four bytes each, the highest first. */
const words = (...values: number[]): Uint8Array =>
  Uint8Array.from(values.flatMap((value) => [value >>> 24, value >>> 16, value >>> 8, value]));
