import type { Finding } from '../../common/problem.ts';
import { hasBuffers } from '../../core/buffers.ts';
import { comparePass, fromSharedState } from '../../core/parity/cells.ts';
import type { Comparison } from '../../core/parity/verdict.ts';
import type { Scene } from '../../core/scene.ts';
import type { Engine } from '../../sides/engine.ts';

/** Says why a comparison did not pass: a cause where an experiment shows one, and else where the sides differ. */
export async function explain(
  engine: Engine,
  chosen: Scene,
  comparison: Comparison,
  signal?: AbortSignal,
): Promise<Finding[]> {
  const { verdict, doubt, worst, grid, tolerance } = comparison;
  if (doubt) return [{ kind: 'inconclusive', message: doubt }];
  // A wrong buffer is the cause of any wrong pixels.
  if (grid?.mismatches && hasBuffers(chosen)) {
    const { explainCells, wrongPass } = await import('./cells.ts');
    const pass = await wrongPass(chosen, grid, signal);
    const causes = pass
      ? await explain(engine, pass, await comparePass(pass, { tolerance, signal }), signal)
      : [];
    return [
      await explainCells(chosen, grid, signal),
      ...causes.map((cause) => ({ ...cause, buffer: grid.buffer })),
    ];
  }
  if (verdict !== 'mismatch' || !worst) return [];
  const { findCauses } = await import('./causes.ts');
  return findCauses(engine, await fromSharedState(chosen, signal, grid), comparison, worst, signal);
}

/** Whether `explain` would find a comparison's mismatches to be `rounding`. */
export async function isRounding(
  engine: Engine,
  chosen: Scene,
  comparison: Comparison,
  signal?: AbortSignal,
) {
  const { verdict, nonFinite, grid } = comparison;
  if (verdict !== 'mismatch' || nonFinite > 0 || grid?.mismatches) return false;
  const { judgeFidelity } = await import('./fidelity.ts');
  return (
    (await judgeFidelity(engine, await fromSharedState(chosen, signal, grid), comparison, signal))
      .isRounding === true
  );
}
