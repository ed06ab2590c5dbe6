import { type Finding, Untrusted } from '../problem.ts';
import type { Engine } from '../render/engine.ts';
import { type GridScene, hasGrid } from '../render/grid/generations.ts';
import type { Painter, Scene } from '../render/painter.ts';
import type { SketchInfo } from '../sketch/twins.ts';
import { compareCells, fromSharedState, whereCellsPart } from './cells.ts';
import { type CompareOptions, compare, untrusted } from './compare.ts';
import { inspect } from './inspect.ts';
import { type CellTally, type Comparison, DEFAULT_TOLERANCE, isWorse, type Spot } from './verdict.ts';

export const toleranceOf = (info: SketchInfo): number => info.tolerance?.value ?? DEFAULT_TOLERANCE;

interface CheckOptions extends CompareOptions {
  /** Stands in for the scene's CPU painter, so that a page can show the very frame that is compared. */
  reference?: Painter;
}

/** Compares a scene's shader with its CPU twin: the picture, and the grid if there is one. */
export async function check(engine: Engine, chosen: Scene, options: CheckOptions = {}): Promise<Comparison> {
  const { signal, tolerance = toleranceOf(chosen.twins.info) } = options;
  const scene = await fromSharedState(engine, chosen, signal);
  const sides = { reference: options.reference ?? engine.cpu(scene), candidate: engine.gpu(scene) };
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

/** Says in words what a comparison that did not pass has found. */
export async function explain(
  engine: Engine,
  scene: Scene,
  comparison: Comparison,
  signal?: AbortSignal,
): Promise<Finding[]> {
  const { verdict, doubt, worst, mismatches, pixels, tolerance, grid } = comparison;
  if (doubt) return [{ kind: 'inconclusive', message: doubt }];
  // A wrong grid is the cause of any wrong pixels.
  if (grid?.mismatches && hasGrid(scene)) return [await explainCells(engine, scene, grid, signal)];
  if (verdict !== 'mismatch' || !worst) return [];

  const stage = (await inspect(engine, scene, worst.x, worst.y, tolerance, signal)).find(
    (reading) => reading.differs,
  )?.stage;
  const colour = (values: number[]) => `(${values.map((value) => Number(value.toPrecision(4))).join(', ')})`;
  const message = [
    `${mismatches} of ${pixels} pixels differ.`,
    `The worst is at ${worst.x}, ${worst.y} from the bottom left: CPU ${colour(worst.reference)}, GPU ${colour(worst.candidate)}.`,
    ...(stage ? [`The first stage that differs there is "${stage}".`] : []),
  ].join(' ');
  return [{ kind: 'difference', message, stage }];
}

async function explainCells(
  engine: Engine,
  scene: GridScene,
  found: CellTally,
  signal?: AbortSignal,
): Promise<Finding> {
  const isShared = scene.grid.rounding > 0;
  const parted = isShared ? found : await whereCellsPart(engine, scene, found, signal);
  const count = ({ mismatches, cells, generation }: CellTally) =>
    `${mismatches} of ${cells} cells ${mismatches === 1 ? 'differs' : 'differ'} at step ${generation}`;
  const { x, y, reference, candidate } = parted.first as Spot;
  const cell = (values: number[]) => `(${values.map((value) => Number(value.toPrecision(8))).join(', ')})`;
  const message = [
    `${count(found)}${isShared && found.generation > 0 ? ', taken from the same grid on both sides' : ''}.`,
    ...(parted === found ? [] : [`The grids part earlier: ${count(parted)}.`]),
    `The first is at ${x}, ${y} from the bottom left: CPU ${cell(reference)}, GPU ${cell(candidate)}.`,
  ].join(' ');
  return { kind: 'cells', message, file: scene.twins.stepShader?.files[0] };
}
