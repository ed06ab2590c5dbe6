import { Untrusted } from '../../common/problem.ts';
import type { Engine } from '../../sides/engine.ts';
import { hasGrid } from '../generations.ts';
import type { Painter, Scene } from '../painter.ts';
import type { SketchInfo } from '../sketch/twins.ts';
import { compareCells, fromSharedState } from './cells.ts';
import { type CompareOptions, compare, untrusted } from './compare.ts';
import { Contrast } from './contrast.ts';
import type { Sides } from './edges.ts';
import { asCompared } from './shown.ts';
import { type Comparison, DEFAULT_TOLERANCE, formatError, isWorse, passes } from './verdict.ts';

export const toleranceOf = (info: SketchInfo): number => info.tolerance?.value ?? DEFAULT_TOLERANCE;

interface CheckOptions extends CompareOptions {
  /** Stands in for the scene's CPU painter, so that a page can show the very frame that is compared. */
  reference?: Painter;
}

export const sidesOf = (engine: Engine, scene: Scene, reference: Painter = engine.cpu(scene)): Sides => ({
  reference: asCompared(scene, reference),
  candidate: asCompared(scene, engine.painter('gpu', scene)),
});

/** Compares a scene's shader with its CPU twin: the picture, and the grid if there is one. */
export async function check(engine: Engine, chosen: Scene, options: CheckOptions = {}): Promise<Comparison> {
  const { signal, tolerance = toleranceOf(chosen.twins.info) } = options;
  const scene = await fromSharedState(engine, chosen, signal);
  const sides = sidesOf(engine, scene, options.reference);
  try {
    const grid = hasGrid(scene) ? await compareCells(engine, scene, signal) : undefined;
    const picture = await comparePictures(sides, scene, { ...options, tolerance });
    if (!grid) return picture;
    const verdict = grid.mismatches > 0 ? 'mismatch' : grid.maxError > 0 ? 'match' : 'exact';
    return isWorse(verdict, picture.verdict)
      ? { ...picture, verdict, doubt: undefined, grid }
      : { ...picture, grid };
  } catch (error) {
    if (!(error instanceof Untrusted)) throw error;
    return untrusted(error, scene.state, tolerance);
  }
}

/** Faint pictures that pass are compared again, at a tolerance that fits them. Rounding can be as large, so failing that is no mismatch. */
async function comparePictures(
  sides: Sides,
  { twins, state }: Scene,
  { tolerance, signal, onTile }: CompareOptions & { tolerance: number },
): Promise<Comparison> {
  const contrast = new Contrast(tolerance);
  const comparison = await compare(sides, state, {
    tolerance,
    signal,
    onTile(tile) {
      contrast.add(tile);
      onTile?.(tile);
    },
  });
  // A stage's range says how large the values that matter are.
  if (!passes(comparison.verdict) || state.stage !== undefined || !contrast.isFaint) return comparison;
  const faint = { ...comparison, isFaint: true };
  const fitted = contrast.fittedTolerance(twins.picture?.step);
  if (fitted === undefined) return faint;

  const closer = await compare(sides, state, { tolerance: fitted, signal });
  if (closer.mismatches === 0) return closer.doubt ? closer : faint;
  const doubt = `The pictures vary by only ${formatError(contrast.value)}, and differ by up to ${formatError(comparison.maxError)}: a tolerance of ${formatError(tolerance)} cannot tell such a pattern from another, or from none. If a pattern is meant, scale its values up, or give a tolerance of ${formatError(fitted)}. If not, check a state that has one.`;
  return { ...faint, verdict: 'inconclusive', doubt };
}
