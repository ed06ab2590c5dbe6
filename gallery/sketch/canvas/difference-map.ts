import { transfer } from 'comlink';
import type { CompareOptions } from '../../../src/core/parity/compare.ts';
import type { Region } from '../../../src/core/region.ts';
import { rgbOf } from '../../../src/core/sketch/literals.ts';
import type { Pool } from '../../../src/sides/workers/pool.ts';
import type { ShadedTile, scanTile } from '../../runtime/scan-tile.ts';

/** Blue, orange and a darker green stay apart for the colour-blind, and all stand out from the greys. */
export const MAP_COLOURS = { agrees: '#3a3a3a', outline: '#1f9d6b', edge: '#38b6ff', mismatch: '#ff6a1f' };

/** Has a comparison draw its map: the picture in greys, which the pool makes as it scans, with outlines, edges and mismatches on top. */
export function differenceMap(
  pool: Pool<unknown>,
  draw: (tile: Region, bytes: ShadedTile['greys']) => void,
): Required<Pick<CompareOptions, 'scanTile' | 'onTile'>> {
  const greysOf = new WeakMap<Region, ShadedTile['greys']>();
  return {
    async scanTile(painted, tolerance, signal) {
      const memory = [painted.reference.buffer, painted.candidate.buffer];
      const { greys, ...scanned } = await (pool as Pool<{ scanTile: typeof scanTile }>).run(
        ({ api }) => api.scanTile(transfer(painted, memory), tolerance),
        { signal, urgent: true, transfers: true },
      );
      greysOf.set(scanned.tile, greys);
      return scanned;
    },

    onTile({ tile, edges, outlines, mismatches }) {
      const { width, height } = tile;
      const bytes = greysOf.get(tile) as ShadedTile['greys'];
      const mark = (pixels: number[], colour: string) => {
        const [red, green, blue] = rgbOf(colour).map((part) => part * 255);
        for (const pixel of pixels) {
          const at = ((height - 1 - Math.floor(pixel / width)) * width + (pixel % width)) * 4;
          bytes[at] = red;
          bytes[at + 1] = green;
          bytes[at + 2] = blue;
        }
      };
      mark(outlines, MAP_COLOURS.outline);
      mark(edges, MAP_COLOURS.edge);
      mark(mismatches, MAP_COLOURS.mismatch);
      draw(tile, bytes);
    },
  };
}
