// A coarse `sin` moves whatever turns with time, however faithful the port. The shader run on the CPU tells that from a mistake.
import { check } from '../parity/check.ts';
import { formatError, passes } from '../parity/verdict.ts';
import { type Finding, Problem } from '../problem.ts';
import type { Engine } from '../render/engine.ts';
import { changedChoices } from '../sketch/choices.ts';
import type { Checked } from './outcomes.ts';

/** Whether a mismatch goes away when the shader runs on the CPU. NaN is never put down to arithmetic. */
export async function isGpuAlone(engine: Engine, { scene, comparison }: Checked, signal?: AbortSignal) {
  const { verdict, nonFinite, tolerance } = comparison;
  if (verdict !== 'mismatch' || nonFinite > 0 || scene.twins.isSelf) return false;
  try {
    return passes((await check(engine, { ...scene, withoutGpu: true }, { tolerance, signal })).verdict);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return false;
  }
}

export function noteOnGpu({ scene, comparison: { mismatches, maxError } }: Checked): Finding {
  const { set, ...settings } = changedChoices(scene.twins.info, scene.state);
  const state = Object.entries({ ...settings, ...set }).map(([name, text]) => `${name} ${text}`);
  return {
    kind: 'note',
    message: `In a spot check (${state.join('; ')}) this GPU's own arithmetic puts ${mismatches} pixels off by up to ${formatError(maxError)}. The port is faithful there, since the shader run on the CPU matches. --sweep counts such a state as a mismatch.`,
  };
}
