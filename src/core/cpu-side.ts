import { opaque, recoloured } from './colours.ts';
import type { Painter } from './painter.ts';
import type { Region } from './region.ts';

/** The reference of a scene, whatever its kind. */
export interface CpuSide extends Painter {
  /** Hands over each tile of the region as it is done. Its values are only good during the call. */
  paintTiles(
    region: Region,
    onTile: (tile: Region, values: Float32Array) => void,
    signal?: AbortSignal,
  ): Promise<void>;
}

/** For a reference that paints a region in one piece. */
export function inOneTile(painter: Painter): CpuSide {
  return {
    paint: painter.paint.bind(painter),
    sample: painter.sample?.bind(painter),
    paintTiles: async (region, onTile, signal) =>
      onTile({ ...region, x: 0, y: 0 }, await painter.paint(region, signal)),
  };
}

export function withoutAlpha(side: CpuSide): CpuSide {
  return {
    ...recoloured(side, opaque),
    paintTiles: (region, onTile, signal) =>
      side.paintTiles(region, (tile, values) => onTile(tile, opaque(values)), signal),
  };
}
