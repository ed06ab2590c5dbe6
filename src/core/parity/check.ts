import { Untrusted } from '../../common/problem.ts';
import type { Painter } from '../painter.ts';
import { type Pair, ROLES, sideOf } from '../pair.ts';
import type { Scene } from '../scene.ts';
import { asCompared } from '../shown.ts';
import type { Side } from '../side.ts';
import { compareCells, fromSharedState, sharesBuffers } from './cells.ts';
import { type CompareOptions, compare, untrusted } from './compare.ts';
import { Contrast } from './contrast.ts';
import type { CanvasPair, Painters } from './edges.ts';
import { type Comparison, DEFAULT_TOLERANCE, formatError, isWorse, passes } from './verdict.ts';

/** A hair over, since both colours have been rounded to float32 as well. */
const HALF_A_STEP = 0.5001;

/** Each operation is rounded up in half of these, and down in the others. */
const REROUNDINGS = 16;

/** The one that is given, or else the sketch's, and room for each side's rounding. A sketch on a canvas may round down. */
export function toleranceOf({ info, reference, candidate }: Pair, given?: number): number {
  const room = (side?: Side) => (side?.rounding ?? 0) * HALF_A_STEP * (side?.canvas ? 2 : 1);
  return (given ?? info.tolerance?.value ?? DEFAULT_TOLERANCE) + Math.max(room(reference), room(candidate));
}

export interface CheckOptions extends CompareOptions {
  /** Paints the reference's picture, so that a page can show the very frame that is compared. */
  reference?: Side;
}

export const paintersOf = (scene: Scene, reference = sideOf(scene.pair, 'reference')): Painters => ({
  reference: asCompared(scene, reference),
  candidate: asCompared(scene, sideOf(scene.pair, 'candidate')),
  canvas: canvasPairOf(scene),
});

/** Of a side that can be rounded in other ways. The first leaves it as it is. */
export const reroundedPainters = (scene: Scene, { rerounded }: Side, asGpu: boolean): Painter[] =>
  Array.from({ length: REROUNDINGS + 1 }, (_, trial) =>
    asCompared(scene, rerounded?.({ trial, asGpu }) as Side),
  );

function canvasPairOf(scene: Scene): CanvasPair | undefined {
  const role = ROLES.find((each) => scene.pair[each]?.canvas);
  const canvas = role && scene.pair[role]?.canvas;
  const other = scene.pair[role === 'reference' ? 'candidate' : 'reference'];
  if (!canvas || !other || other.rounding !== undefined) return undefined;
  const painters = (asGpu: boolean) => reroundedPainters(scene, other, asGpu);
  return {
    role,
    hasOutlines: (signal) => canvas.hasOutlines(scene, signal),
    rerounded: other.rerounded && { exactly: painters(false), asGpu: painters(true) },
  };
}

/** Compares a scene's two sides: the picture, and the buffers if both have them. */
export async function check(chosen: Scene, options: CheckOptions = {}): Promise<Comparison> {
  const { signal, tolerance = toleranceOf(chosen.pair) } = options;
  try {
    const grid = sharesBuffers(chosen) ? await compareCells(chosen, { tolerance, signal }) : undefined;
    const scene = await fromSharedState(chosen, signal, grid);
    const picture = await comparePictures(paintersOf(scene, options.reference), scene, {
      ...options,
      tolerance,
    });
    if (!grid) return picture;
    const { mismatches, maxError, edges = 0, doubt } = grid;
    const verdict =
      mismatches > 0 ? 'mismatch' : doubt ? 'inconclusive' : maxError + edges > 0 ? 'match' : 'exact';
    return isWorse(verdict, picture.verdict) ? { ...picture, verdict, doubt, grid } : { ...picture, grid };
  } catch (error) {
    if (!(error instanceof Untrusted)) throw error;
    return untrusted(error, chosen.state, tolerance);
  }
}

/** Faint pictures that pass are compared again, at a tolerance that fits them. Rounding can be as large, so failing that is no mismatch. */
async function comparePictures(
  sides: Painters,
  { pair, state }: Scene,
  { tolerance, signal, scanTile, onTile }: CompareOptions & { tolerance: number },
): Promise<Comparison> {
  const contrast = new Contrast(tolerance);
  const comparison = await compare(sides, state, {
    tolerance,
    signal,
    scanTile,
    onTile(tile) {
      contrast.add(tile);
      onTile?.(tile);
    },
  });
  // A stage's range says how large the values that matter are.
  if (!passes(comparison.verdict) || state.stage !== undefined || !contrast.isFaint) return comparison;
  const faint = { ...comparison, isFaint: true };
  const fitted = contrast.fittedTolerance(pair.reference?.rounding ?? pair.candidate?.rounding);
  if (fitted === undefined) return faint;

  const closer = await compare(sides, state, { tolerance: fitted, signal });
  if (closer.mismatches === 0) return closer.doubt ? closer : faint;
  const doubt = `The pictures vary by only ${formatError(contrast.value)}, and differ by up to ${formatError(comparison.maxError)}: a tolerance of ${formatError(tolerance)} cannot tell such a pattern from another, or from none. If a pattern is meant, scale its values up, or give a tolerance of ${formatError(fitted)}. If not, check a state that has one.`;
  return { ...faint, verdict: 'inconclusive', doubt };
}
