// Is the port faithful? The shader's own text is run in float64, where the reference's arithmetic is its own.
import { Problem } from '../../common/problem.ts';
import type { Painter } from '../../core/painter.ts';
import { hasPort, shaderOf } from '../../core/pair.ts';
import { reroundedPainters } from '../../core/parity/check.ts';
import type { Mismatches } from '../../core/parity/mismatches.ts';
import { errorBetween } from '../../core/parity/scan.ts';
import type { Comparison } from '../../core/parity/verdict.ts';
import { tilesOf } from '../../core/region.ts';
import type { Scene } from '../../core/scene.ts';
import type { Point } from '../../core/sketch/params.ts';
import type { Engine } from '../../sides/engine.ts';
import { scalarSide } from '../../sides/float64/side.ts';
import { coloursAt, explainsAll, paintersAfter, paintersWith } from './case.ts';
import { askTapes } from './tapes/ask.ts';

const SAMPLES = 64;
/** Of the ways to round, so many are tried on a pixel that float64 gets wrong as well. */
const QUICK_TRIALS = 6;
const BAND = 2 ** 18;

export interface Fidelity {
  /** In which the shader gives the reference's whole picture, if in either. */
  faithfulIn?: 'float64' | 'float32';
  /** It is faithful, and rounding has a hand in every pixel that mismatches. */
  isRounding?: boolean;
  /** Some of the mismatching pixels, spread over the picture. */
  pixels: Point[];
  /** Those of them that no rounding accounts for. Missing if the shader could not be asked. */
  wrong?: Point[];
}

/** Accepting a mismatch, explaining it and the third picture all ask about the same comparison. */
const judged = new WeakMap<Comparison, Fidelity>();

export async function judgeFidelity(
  engine: Engine,
  scene: Scene,
  comparison: Comparison,
  signal?: AbortSignal,
) {
  const fidelity = judged.get(comparison) ?? (await judge(engine, scene, comparison, signal));
  judged.set(comparison, fidelity);
  return fidelity;
}

async function judge(
  engine: Engine,
  scene: Scene,
  comparison: Comparison,
  signal?: AbortSignal,
): Promise<Fidelity> {
  const { where, worst, mismatches, tolerance } = comparison;
  const pixels = where ? spreadOver(where, mismatches) : [];
  if (!where || !worst || !hasPort(scene.pair) || !scene.pair.candidate?.shader) return { pixels };
  const simd = engine.simd(shaderOf(scene.pair));
  const sidesIn = (precision: 'float64' | 'float32') =>
    paintersWith(scene, paintersAfter(scene, comparison), 'candidate', scalarSide(simd, precision));
  const sides = { float64: sidesIn('float64'), float32: sidesIn('float32') };
  const [plain, ...rerounded] = reroundedPainters(scene, simd, false);
  const errorsOf = async (painter: Painter, from: Float32Array) => {
    const colours = await coloursAt(painter, pixels, signal);
    return pixels.map((_, pixel) => errorBetween(colours, pixel, from, pixel));
  };

  /** Whether rounding alone changes most of these pixels, and has a hand in all the others. */
  async function areMoved(points: Point[]): Promise<boolean> {
    const unmoved = unmovedAmong(plain, tolerance / 2, signal);
    const left = await unmoved(points, rerounded.toSpliced(2, 0, sides.float64.candidate));
    if (left.length > Math.max(points.length, Math.min(mismatches, SAMPLES)) / 2) return false;
    const rest = await unmoved(left, reroundedPainters(scene, simd, true).slice(1));
    // A GPU may have drawn a rare value out of a hash, which none of these trials did.
    return rest.length === 0 || askTapes(engine, scene, 'allLose', rest, { tolerance, signal });
  }

  try {
    const wanted = await coloursAt(sides.float64.reference, pixels, signal);
    const exact = await coloursAt(sides.float64.candidate, pixels, signal);
    const errors = {
      float64: pixels.map((_, pixel) => errorBetween(exact, pixel, wanted, pixel)),
      float32: await errorsOf(sides.float32.candidate, wanted),
    };
    const isOver = (error: number) => !(error <= tolerance);
    // A few pixels may be left, to be proven edges or outlines on the whole picture.
    for (const precision of ['float64', 'float32'] as const) {
      if (errors[precision].filter(isOver).length > pixels.length / 4) continue;
      if (!(await explainsAll(sides[precision], { size: scene.state, worst, tolerance, signal }))) continue;
      const isRounding = (await areMoved(pixels)) && (await inBands(where, areMoved));
      return { faithfulIn: precision, isRounding, pixels, wrong: [] };
    }

    const differing = [...pixels.keys()].filter(
      (i) => isOver(errors.float64[i]) && isOver(errors.float32[i]),
    );
    // Where the two precisions agree, rounding is not at work, however much another rounding might move.
    const apart = await errorsOf(plain, exact);
    if (apart.filter(isOver).length <= pixels.length / 8)
      return { pixels, wrong: differing.map((i) => pixels[i]) };

    // A reference may also round in a way of its own, so only an error well past what rounding does counts.
    const trials = rerounded.slice(0, QUICK_TRIALS).map((painter) => errorsOf(painter, exact));
    const moves = [apart, ...(await Promise.all(trials))];
    const wrong = differing.filter((i) =>
      moves.every((move) => isOver(errors.float64[i] - 2 * (move[i] || 0))),
    );
    // In chaos, a pixel here and there stays put by luck.
    return { pixels, wrong: wrong.length < differing.length / 4 ? [] : wrong.map((i) => pixels[i]) };
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return { pixels };
  }
}

/** Gives the pixels at which none of some painters is further than `least` from `base`. */
const unmovedAmong =
  (base: Painter, least: number, signal?: AbortSignal) => async (pixels: Point[], painters: Painter[]) => {
    const from = await coloursAt(base, pixels, signal);
    let open = [...pixels.keys()];
    for (const painter of painters) {
      if (open.length === 0) break;
      const colours = await coloursAt(
        painter,
        open.map((index) => pixels[index]),
        signal,
      );
      open = open.filter((index, at) => errorBetween(colours, at, from, index) <= least);
    }
    return open.map((index) => pixels[index]);
  };

/** Whether the test holds of all the pixels, taken some rows at a time. */
async function inBands(where: Mismatches, holds: (pixels: Point[]) => Promise<boolean>): Promise<boolean> {
  const { size } = where;
  for (const { y, height } of tilesOf(size, size.width, Math.ceil(BAND / size.width))) {
    const pixels: Point[] = [];
    where.visit((x, y) => pixels.push([x, y]), [y, y + height]);
    if (!(await holds(pixels))) return false;
  }
  return true;
}

/** One from each run of so many pixels. Its place in the run varies, or all might lie in one column. */
function spreadOver(where: Mismatches, count: number): Point[] {
  const runs = Math.min(count, SAMPLES);
  const placeIn = (run: number) => Math.floor(((run + ((run * 0.618034) % 1)) * count) / runs);
  const pixels: Point[] = [];
  let seen = 0;
  where.visit((x, y) => {
    if (seen++ >= placeIn(pixels.length) && pixels.length < runs) pixels.push([x, y]);
  });
  return pixels;
}
