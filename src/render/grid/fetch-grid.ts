import { buildProgram } from '../../shader/program.ts';
import type { Size } from '../../sketch/state.ts';
import type { Device, HeldGrid } from '../gpu/device.ts';
import { paintInTiles } from '../gpu/tiles.ts';
import { wholeOf } from '../region.ts';

const COPY = `uniform sampler2D u_grid;
out vec4 cell;
void main() { cell = texelFetch(u_grid, ivec2(gl_FragCoord.xy), 0); }`;

/** The numbers of a grid that a device holds. */
export function fetchGrid(
  device: Pick<Device, 'paint'>,
  u_grid: HeldGrid,
  size: Size,
  signal?: AbortSignal,
): Promise<Float32Array> {
  const program = buildProgram({ text: COPY, files: ['copy'], origins: [] }, [], false);
  return paintInTiles(wholeOf(size), (tile) => device.paint({ program, uniforms: { u_grid } }, tile, signal));
}
