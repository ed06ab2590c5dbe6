import { crop, type Region } from './region.ts';
import { recycle } from './spare-values.ts';

/** Is given each tile of a region as it is done. Its values are only good during the call. */
export type OnTile = (tile: Region, values: Float32Array) => void;

/** One side of one scene: a region in, float32 RGBA out. */
export interface Painter {
  /** It may be asked for several regions at once. The values are the caller's own, to change or to recycle. */
  paint(region: Region, signal?: AbortSignal): Promise<Float32Array>;
  /** The colours at any points, given as x, y pairs. A reference without it has no proven edges. */
  sample?(points: Float64Array, signal?: AbortSignal): Promise<Float32Array>;
  /** For a picture that is shown as it grows. */
  paintTiles?(region: Region, onTile: OnTile, signal?: AbortSignal): Promise<void>;
}

/** So many regions of a large picture are painted at once, so that neither the threads nor a GPU wait between them. */
export const REGIONS_AT_ONCE = 4;

/** Tile by tile if the painter can, and else in one piece. */
export async function paintTiles(painter: Painter, region: Region, onTile: OnTile, signal?: AbortSignal) {
  if (painter.paintTiles) return painter.paintTiles(region, onTile, signal);
  const values = await painter.paint(region, signal);
  onTile({ ...region, x: 0, y: 0 }, values);
  recycle(values);
}

/** Paints at each place what `painter` does so much further on. */
export function shifted(painter: Painter, { x, y }: Pick<Region, 'x' | 'y'>): Painter {
  const sample = painter.sample?.bind(painter);
  const moved = (points: Float64Array) => points.map((at, index) => at + (index % 2 ? y : x));
  return {
    paint: (region, signal) => painter.paint({ ...region, x: region.x + x, y: region.y + y }, signal),
    sample: sample && ((points, signal) => sample(moved(points), signal)),
  };
}

/** Takes whole pixels within `tile` from its `values`, and leaves all others to `painter`. */
export function havingPainted(painter: Painter, tile: Region, values: Float32Array): Painter {
  const fits = (start: number, length: number, most: number) =>
    Number.isInteger(start) && start >= 0 && start + length <= most;
  return {
    async paint(region, signal) {
      const { width, height, spacing = 1 } = region;
      const [x, y] = [region.x - tile.x, region.y - tile.y];
      const isKnown = spacing === 1 && fits(x, width, tile.width) && fits(y, height, tile.height);
      return isKnown ? crop(values, tile.width, { x, y, width, height }) : painter.paint(region, signal);
    },
    sample: painter.sample?.bind(painter),
  };
}
