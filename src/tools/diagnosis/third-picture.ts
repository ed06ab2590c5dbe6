// The shader run on the CPU is a third picture: the shader's own text, with none of the GPU's arithmetic.

import { type Finding, Problem } from '../../common/problem.ts';
import type { Painter } from '../../core/painter.ts';
import { hasPort } from '../../core/pair.ts';
import { fromSharedState } from '../../core/parity/cells.ts';
import { paintersOf } from '../../core/parity/check.ts';
import { paintBoth, sortSuspects } from '../../core/parity/compare.ts';
import type { CanvasPair } from '../../core/parity/edges.ts';
import { scan } from '../../core/parity/scan.ts';
import type { Comparison, Spot } from '../../core/parity/verdict.ts';
import type { Region } from '../../core/region.ts';
import type { Scene } from '../../core/scene.ts';
import { asCompared } from '../../core/shown.ts';
import { BACKENDS } from '../../core/side.ts';
import type { Engine } from '../../sides/engine.ts';
import { lint } from '../lint/lint.ts';
import { windowOf } from './case.ts';
import { judgeFidelity } from './fidelity.ts';

const WINDOW = 256;

const VERDICTS = {
  port: "The shader run on the CPU gives the GPU's picture, not the reference's. So the shader and the reference compute different things. Neither rounding nor the hardware is the cause.",
  hardware:
    "The shader run on the CPU gives the reference's picture, not the GPU's. So the port is faithful, and the difference is this GPU's own arithmetic. Most often that is sin or cos, which SwiftShader gives to only four digits: try another --driver, or allow for it with --tolerance.",
  rounding:
    "Run in float64, or with its rounding exact, the shader gives the reference's picture. So the port is faithful, and a GPU's float32 cannot hold its numbers.",
  sensitive:
    "The shader run on the CPU does not give the reference's picture either. Where they differ, it magnifies rounding or does something undefined, and there may be a porting mistake besides.",
};

/** Whose fault a mismatch is. */
export interface Blame extends Finding {
  kind: keyof typeof VERDICTS;
  /** The pixels that were looked at, and in how many of them the shader on the CPU differs from each side. */
  window: Region;
  worst: Spot;
  fromReference: number;
  fromGpu: number;
}

/** Nothing, if all that is wrong is NaN or infinity that both sides have. */
export async function blame(
  engine: Engine,
  chosen: Scene,
  comparison: Comparison,
  signal?: AbortSignal,
): Promise<Blame | undefined> {
  const { worst, tolerance } = comparison;
  if (!worst) return undefined;
  const scene = await fromSharedState(chosen, signal);
  const window = windowOf({ size: scene.state, worst }, WINDOW);
  const [reference, third, gpu] = BACKENDS.map((name) => asCompared(scene, engine.side(scene.pair, name)));
  const [ofReference, ofGpu] = await Promise.all([reference, gpu].map((side) => side.paint(window, signal)));
  const mismatches = async (a: Painter, b: Painter, canvas?: CanvasPair) => {
    const sides = { reference: a, candidate: b, canvas };
    const painted = await paintBoth(sides, window, signal);
    const { suspects } = scan(painted.reference, painted.candidate, tolerance);
    // NaN matches nothing, yet two pictures that both have it do not differ. If those are the sides, no third is needed.
    const differs = (pixel: number) =>
      !areBothLost([painted.reference, painted.candidate], pixel) &&
      !areBothLost([ofReference, ofGpu], pixel);
    return (await sortSuspects(sides, painted, suspects, tolerance, signal)).mismatches.filter(differs)
      .length;
  };
  const fromGpu = await mismatches(third, gpu);
  const fromReference = await mismatches(reference, third, paintersOf(scene).canvas);
  if (fromGpu + fromReference === 0 && ![...worst.reference, ...worst.candidate].every(Number.isFinite))
    return undefined;
  // A hardware difference in a few pixels does not make a wrong port right, nor the other way round.
  const { isRounding, wrong } = await judgeFidelity(engine, scene, comparison, signal);
  const isPort = fromGpu * 20 <= fromReference && wrong?.length !== 0;
  const kind = isRounding ? 'rounding' : fromReference === 0 ? 'hardware' : isPort ? 'port' : 'sensitive';
  return { kind, message: VERDICTS[kind], window, worst, fromReference, fromGpu };
}

/** Findings that only describe a difference. Any other of `explain`'s is its proven cause. */
const SYMPTOMS = ['difference', 'non-finite'];

/** For a mismatch: whose fault it is, and what lint finds around the worst pixel, as far as `explained` has not said. */
export async function askThirdPicture(
  engine: Engine,
  scene: Scene,
  comparison: Comparison,
  explained: readonly Finding[],
  signal?: AbortSignal,
): Promise<Finding[]> {
  const { verdict, worst } = comparison;
  if (verdict !== 'mismatch' || !worst || !scene.pair.candidate?.shader) return [];
  try {
    const findings = await lint(engine, scene, signal, windowOf({ size: scene.state, worst }, WINDOW));
    // To lint, the same loss is a fragile line, or several.
    if (explained.some(({ kind }) => kind === 'sine-hash' || kind === 'rounding'))
      return findings.filter(({ kind }) => kind !== 'fragile');
    if (!hasPort(scene.pair) || explained.some(({ kind }) => !SYMPTOMS.includes(kind))) return findings;
    const found = await blame(engine, scene, comparison, signal);
    return found ? [{ kind: found.kind, message: found.message }, ...findings] : findings;
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    const message = `The shader could not be run on the CPU. ${error.message}`;
    return [{ ...error.finding, kind: 'note', message }];
  }
}

const areBothLost = (pictures: Float32Array[], pixel: number): boolean =>
  pictures.every((values) => !values.subarray(pixel * 4, pixel * 4 + 4).every(Number.isFinite));
