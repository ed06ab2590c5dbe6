import type { Finding } from '../problem.ts';
import type { Engine } from '../render/engine.ts';
import type { Painter, Scene } from '../render/painter.ts';
import type { SketchInfo } from '../sketch/twins.ts';
import { type CompareOptions, compare } from './compare.ts';
import { inspect } from './inspect.ts';
import { type Comparison, DEFAULT_TOLERANCE } from './verdict.ts';

export const toleranceOf = (info: SketchInfo): number => info.tolerance?.value ?? DEFAULT_TOLERANCE;

interface CheckOptions extends CompareOptions {
  /** Stands in for the scene's CPU painter, so that a page can show the very frame that is compared. */
  reference?: Painter;
}

/** Compares a scene's shader with its CPU twin. */
export function check(engine: Engine, scene: Scene, options: CheckOptions = {}): Promise<Comparison> {
  const sides = { reference: options.reference ?? engine.cpu(scene), candidate: engine.gpu(scene) };
  return compare(sides, scene.state, {
    ...options,
    tolerance: options.tolerance ?? toleranceOf(scene.twins.info),
  });
}

/** Says in words what a comparison that did not pass has found. */
export async function explain(
  engine: Engine,
  scene: Scene,
  comparison: Comparison,
  signal?: AbortSignal,
): Promise<Finding[]> {
  const { verdict, doubt, worst, mismatches, pixels, tolerance } = comparison;
  if (doubt) return [{ kind: 'inconclusive', message: doubt }];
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
