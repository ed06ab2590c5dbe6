// A picture too large to hold is painted in bands, and handed on in order.
import { ahead, staggered } from '../../../common/pipeline.ts';
import { type Painter, paintTiles, REGIONS_AT_ONCE } from '../../../core/painter.ts';
import { type Region, tilesOf } from '../../../core/region.ts';
import type { Size } from '../../../core/state/state.ts';
import { bytesFor, type FirstRow, type Layout, layOut } from './layouts.ts';

export type Bytes = AsyncGenerator<Uint8Array<ArrayBuffer>>;

export interface Watch {
  signal?: AbortSignal;
  /** Hears the share that is done. */
  onProgress?(share: number): void;
}

export interface Banding extends Watch {
  /** About how many a band has. */
  bandPixels?: number;
}

export const BAND_PIXELS = 2 ** 18;
const LARGE_BAND_PIXELS = 2 ** 21;

/** A shader rounds a sample's place from its band's corner, so another size would change the last bits of a smoothed picture. */
export const bandPixelsFor = (samples = 1): number =>
  samples > 1 ? Math.max(LARGE_BAND_PIXELS / samples, BAND_PIXELS) : BAND_PIXELS;

/** The longest that a page is kept from drawing and from its input. */
const BUSY_MS = 16;

/** Two steps for each band. `atOnce` bands may be at the second while others are painted. */
interface BandSteps<Painted, Result> {
  paint(band: Region, signal: AbortSignal): Promise<Painted>;
  finish(painted: Painted, band: Region, signal: AbortSignal): Result | Promise<Result>;
  atOnce: number;
}

/** Goes through a picture band by band, and gives what becomes of each, in order. */
export async function* bandsOf<Painted, Result>(
  size: Size,
  first: FirstRow,
  { paint, finish, atOnce }: BandSteps<Painted, Result>,
  { signal, onProgress, bandPixels = BAND_PIXELS }: Banding,
): AsyncGenerator<Result> {
  // An even height keeps a shader's 2×2 quads where they are in the whole picture.
  const bands = tilesOf(size, size.width, Math.floor(bandPixels / size.width) & ~1);
  if (first === 'top') bands.reverse();
  const inTurn = staggered(REGIONS_AT_ONCE);
  const start = async (band: Region, stop: AbortSignal) =>
    finish(await inTurn(() => paint(band, stop)), band, stop);

  let done = 0;
  let restedAt = performance.now();
  for await (const result of ahead(bands, REGIONS_AT_ONCE + atOnce, start, signal)) {
    yield result;
    done++;
    if (performance.now() - restedAt < BUSY_MS) continue;
    onProgress?.(done / bands.length);
    await new Promise((resolve) => setTimeout(resolve));
    signal?.throwIfAborted();
    restedAt = performance.now();
  }
}

/** Gives whole rows, a band at a time. Each is written into the bytes that `roomFor` gives. */
export function rowsOf(
  painter: Painter,
  size: Size,
  layout: Layout,
  first: FirstRow,
  banding: Banding,
  roomFor = (band: Region) => bytesFor(band, layout),
): Bytes {
  const paint = async (band: Region, signal: AbortSignal) => {
    const rows = { ...band, bytes: roomFor(band), layout, first };
    await paintTiles(painter, band, (tile, values) => layOut(rows, tile, values), signal);
    return rows.bytes;
  };
  return bandsOf(size, first, { paint, finish: (bytes) => bytes, atOnce: 0 }, banding);
}

/** A whole picture's bytes, top row first. */
export async function pixelsOf(painter: Painter, size: Size, layout: Layout, signal?: AbortSignal) {
  const pixels = bytesFor(size, layout);
  const partFor = ({ y, height }: Region) =>
    pixels.subarray((size.height - y - height) * size.width * layout.bytesPerPixel);
  for await (const _ of rowsOf(
    painter,
    size,
    layout,
    'top',
    { signal, bandPixels: LARGE_BAND_PIXELS },
    partFor,
  ));
  return pixels;
}
