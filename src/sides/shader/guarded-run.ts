import { throwIfStopped } from '../../glsl/passes/loop-budget.ts';
import type { ShaderSource } from '../../glsl/source/source.ts';
import { makeTable } from '../../library/table.ts';
import type { GridDevice, Run, Uniforms } from './device.ts';
import { fetchGrid } from './fetch-grid.ts';
import { samplePixels } from './sample-pixels.ts';

/** Runs a step that has a loop budget. A few cells go ahead to show that its loops end, and all are looked at afterwards. */
export async function runGuarded(
  device: GridDevice,
  run: Run,
  source: ShaderSource,
  signal?: AbortSignal,
): Promise<number> {
  const { pass, size } = run;
  let from = run.from ?? makeTable(size.width, size.height, 4);
  let ms = 0;
  for (const turns of stretchesOf(run.turns, device)) {
    const uniforms = { ...pass.uniforms, ...turns[0], u_grid: from };
    throwIfStopped(await device.paint({ ...pass, uniforms }, samplePixels(size), signal), source);
    ms += await device.run({ ...run, turns, from }, signal);
    from = run.to;
  }
  throwIfStopped(await fetchGrid(device, run.to, size, signal), source);
  return ms;
}

/**
 * A page cannot end a draw, so every turn is sampled. Node can, and each call to its browser is slow,
 * so there only the start and the first real step are, where most endless loops show, and then the rest as one.
 */
function stretchesOf(turns: Uniforms[], { endlessDraw }: GridDevice): Uniforms[][] {
  const alone = turns.filter(({ u_generation }) => endlessDraw === 'hangs' || Number(u_generation) <= 1);
  return [...alone.map((turn) => [turn]), turns.slice(alone.length)].filter(({ length }) => length > 0);
}
