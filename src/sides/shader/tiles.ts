import { partOf, paste, type Region, tilesOf, valuesFor } from '../../core/region.ts';
import { recycle } from '../../core/spare-values.ts';
import { GPU_TILE } from './device.ts';

/** Paints a region of any size, by a `paint` that takes at most `GPU_TILE` a side. */
export async function paintInTiles(
  region: Region,
  paint: (part: Region) => Promise<Float32Array>,
): Promise<Float32Array> {
  const tiles = tilesOf(region, GPU_TILE, GPU_TILE);
  if (tiles.length === 1) return paint(region);
  const values = valuesFor(region);
  for (const tile of tiles) {
    const part = await paint(partOf(region, tile));
    paste(values, region.width, tile, part);
    recycle(part);
  }
  return values;
}
