import { wholeOf } from '../../core/region.ts';
import type { Size } from '../../core/state/state.ts';
import { footer, HEADER } from '../../glsl/passes/wrapper.ts';
import type { Device, HeldGrid } from './device.ts';
import { paintInTiles } from './tiles.ts';

const COPY = `${HEADER} uniform sampler2D u_grid; ${footer('', 'texelFetch(u_grid, ivec2(diptych_coord.xy), 0)')}`;

/** The numbers of a grid that a device holds. */
export function fetchGrid(
  device: Pick<Device, 'paint'>,
  u_grid: HeldGrid,
  size: Size,
  signal?: AbortSignal,
): Promise<Float32Array> {
  return paintInTiles(wholeOf(size), (tile) =>
    device.paint({ program: COPY, uniforms: { u_grid } }, tile, signal),
  );
}
