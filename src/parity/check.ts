import { Untrusted } from '../problem.ts';
import type { Engine } from '../render/engine.ts';
import { hasGrid } from '../render/grid/generations.ts';
import type { Painter, Scene } from '../render/painter.ts';
import type { SketchInfo } from '../sketch/twins.ts';
import { compareCells, fromSharedState } from './cells.ts';
import { type CompareOptions, compare, untrusted } from './compare.ts';
import type { Sides } from './edges.ts';
import { type Comparison, DEFAULT_TOLERANCE, isWorse } from './verdict.ts';

export const toleranceOf = (info: SketchInfo): number => info.tolerance?.value ?? DEFAULT_TOLERANCE;

interface CheckOptions extends CompareOptions {
  /** Stands in for the scene's CPU painter, so that a page can show the very frame that is compared. */
  reference?: Painter;
}

export const sidesOf = (engine: Engine, scene: Scene): Sides => ({
  reference: engine.cpu(scene),
  candidate: engine.painter('gpu', scene),
});

/** Compares a scene's shader with its CPU twin: the picture, and the grid if there is one. */
export async function check(engine: Engine, chosen: Scene, options: CheckOptions = {}): Promise<Comparison> {
  const { signal, tolerance = toleranceOf(chosen.twins.info) } = options;
  const scene = await fromSharedState(engine, chosen, signal);
  const sides = { ...sidesOf(engine, scene), ...(options.reference && { reference: options.reference }) };
  try {
    const grid = hasGrid(scene) ? await compareCells(engine, scene, signal) : undefined;
    const picture = await compare(sides, scene.state, { ...options, tolerance });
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
