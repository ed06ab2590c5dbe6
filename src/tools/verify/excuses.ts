// A spot check is a state that nobody asked for. What goes wrong there with even a faithful port is noted, and fails nothing.

import { type Finding, Problem } from '../../common/problem.ts';
import { clamped, recoloured } from '../../core/colours.ts';
import { hasPort, shaderOf } from '../../core/pair.ts';
import { fromSharedState } from '../../core/parity/cells.ts';
import { check, paintersOf } from '../../core/parity/check.ts';
import { compare } from '../../core/parity/compare.ts';
import { formatError, passes } from '../../core/parity/verdict.ts';
import { withSides } from '../../core/scene.ts';
import { changedChoices } from '../../core/state/choices.ts';
import type { Engine } from '../../sides/engine.ts';
import type { Checked } from './outcomes.ts';

/** The note on a mismatch that is shown not to be the port's. */
export async function excuseFor(
  engine: Engine,
  checked: Checked,
  signal?: AbortSignal,
): Promise<Finding | undefined> {
  const { scene, comparison } = checked;
  if (comparison.verdict !== 'mismatch') return undefined;
  const why = await (comparison.nonFinite > 0
    ? asPoles(checked, signal)
    : asArithmetic(engine, checked, signal));
  const { set, ...settings } = changedChoices(scene.pair.info, scene.state);
  const state = Object.entries({ ...settings, ...set }).map(([name, text]) => `${name} ${text}`);
  const message = `In a spot check (${state.join('; ')}) ${why} Chosen by flags, that state is a mismatch.`;
  return why === undefined ? undefined : { kind: 'note', message };
}

/** A coarse `sin` moves whatever turns with time. */
async function asArithmetic(engine: Engine, { scene, comparison }: Checked, signal?: AbortSignal) {
  const { mismatches, maxError, tolerance } = comparison;
  if (!hasPort(scene.pair) || !scene.pair.candidate?.shader) return undefined;
  const onCpu = withSides(scene, { candidate: engine.simd(shaderOf(scene.pair)) });
  try {
    if (!passes((await check(onCpu, { tolerance, signal })).verdict)) return undefined;
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return undefined;
  }
  return `this GPU's own arithmetic puts ${mismatches} pixels off by up to ${formatError(maxError)}. The port is faithful there, since the shader run on the CPU matches.`;
}

/** At some sizes a pixel's centre lies on the very line that a glow divides by its distance from. NaN still fails. */
async function asPoles({ scene, comparison }: Checked, signal?: AbortSignal) {
  const { nonFinite, mismatches, tolerance, grid } = comparison;
  if (mismatches > nonFinite || grid?.mismatches) return undefined;
  const { reference, candidate } = paintersOf(await fromSharedState(scene, signal));
  const shown = { reference: recoloured(reference, clamped), candidate: recoloured(candidate, clamped) };
  if (!passes((await compare(shown, scene.state, { tolerance, signal })).verdict)) return undefined;
  return `${nonFinite} pixels are infinite, as after a division by zero. A screen shows the two sides alike.`;
}
