import { makeTable } from '../../lib/table.ts';
import { throwIfStopped } from '../../shader/loop-budget.ts';
import type { ShaderSource } from '../../shader/source.ts';
import type { Device, Run } from '../gpu/device.ts';
import { scoutsOf } from '../gpu/scouts.ts';

/** Runs a pass that has a loop budget, a turn at a time. A few cells go ahead of each, to show that its loops end. */
export async function runGuarded(
  device: Pick<Device, 'paint' | 'run'>,
  run: Run,
  source: ShaderSource,
  signal?: AbortSignal,
): Promise<number> {
  const { pass, size } = run;
  let from = run.from ?? makeTable(size.width, size.height, 4);
  let ms = 0;
  for (const turn of run.turns) {
    const uniforms = { ...pass.uniforms, ...turn, u_grid: from };
    throwIfStopped(await device.paint({ ...pass, uniforms }, scoutsOf(size), signal), source);
    ms += await device.run({ ...run, turns: [turn], from }, signal);
    from = run.to;
  }
  return ms;
}
