import { wholeOf } from '../../core/region.ts';
import type { Size } from '../../core/state/state.ts';
import { buildProgram } from '../../glsl/passes/program.ts';
import type { Device, HeldGrid } from './device.ts';
import { paintInTiles } from './tiles.ts';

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
