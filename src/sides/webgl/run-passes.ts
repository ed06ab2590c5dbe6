import { wholeOf } from '../../core/region.ts';
import { makeTable } from '../../library/table.ts';
import type { Pass, Run } from '../shader/device.ts';
import { paintInTiles } from '../shader/tiles.ts';
import type { Surface } from './surface.ts';

/** Ping-pong: each turn reads the framebuffer that the last one drew, and draws on the one that it read. */
export async function runPasses(surface: Surface, run: Run): Promise<number> {
  const { pass, turns, size, to, drop } = run;
  const { grids } = surface;
  for (const grid of drop) grids.drop(grid);

  // Without float targets, a grid goes round by the CPU's memory: read back as bytes, and sent up as floats.
  const draw = async (turn: Pass) => {
    if (surface.info.readBack === 'float') return surface.drawGrid(turn, size);
    return { ...size, data: await paintInTiles(wholeOf(size), (tile) => surface.paint(turn, tile)) };
  };

  const start = performance.now();
  let u_grid = run.from ?? makeTable(size.width, size.height, 4);
  try {
    for (const turn of turns) {
      grids.set(to, await draw({ ...pass, uniforms: { ...pass.uniforms, ...turn, u_grid } }));
      u_grid = to;
    }
    await surface.finished();
  } catch (error) {
    grids.drop(to);
    throw error;
  }
  return performance.now() - start;
}
