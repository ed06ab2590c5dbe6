import type { Twins } from '../../core/sketch/twins.ts';
import { throwIfStopped } from '../../glsl/passes/loop-budget.ts';
import { makeTable } from '../../library/table.ts';
import type { Device, Run, Uniforms } from './device.ts';
import { fetchGrid } from './fetch-grid.ts';
import { samplePixels } from './sample-pixels.ts';
import { stepShaderOf } from './step-program.ts';

/** Runs a step that has a loop budget. A few cells go ahead to show that its loops end, and all are looked at afterwards. */
export async function runGuarded(
  device: Pick<Device, 'paint' | 'run'>,
  run: Run,
  twins: Twins,
  signal?: AbortSignal,
): Promise<number> {
  const { pass, size } = run;
  const source = stepShaderOf(twins);
  let from = run.from ?? makeTable(size.width, size.height, 4);
  let ms = 0;
  for (const turns of stretchesOf(run.turns, twins)) {
    const uniforms = { ...pass.uniforms, ...turns[0], u_grid: from };
    throwIfStopped(await device.paint({ ...pass, uniforms }, samplePixels(size), signal), source);
    ms += await device.run({ ...run, turns, from }, signal);
    from = run.to;
  }
  throwIfStopped(await fetchGrid(device, run.to, size, signal), source);
  return ms;
}

/**
 * A page cannot end a draw, so every turn of a draft is sampled. Node can, and each call to its browser is slow,
 * so there only the start and the first real step are, where most endless loops show, and then the rest as one.
 */
function stretchesOf(turns: Uniforms[], { isDraft }: Twins): Uniforms[][] {
  const alone = turns.filter(({ u_generation }) => isDraft || Number(u_generation) <= 1);
  return [...alone.map((turn) => [turn]), turns.slice(alone.length)].filter(({ length }) => length > 0);
}
