// A canvas paints a pixel on an outline as a blend of what covers it, and a shader paints the colour at its centre.
// Such a pixel is excused only if the blend is that of the shader's own colours inside it.
import { type CanvasSearch, type Nudge, neighboursOf, paintNudged } from './points.ts';
import { errorBetween } from './scan.ts';

const INSIDE = 16;
/** Points inside a pixel, no two in a row or a column, and then points just outside: a canvas smears a thin line a little. */
const NUDGES: Nudge[] = [
  ...Array.from(
    { length: INSIDE },
    (_, k): Nudge => [(k + 0.5) / INSIDE - 0.5, (((k * 5 + 2) % INSIDE) + 0.5) / INSIDE - 0.5],
  ),
  ...[-1, 0, 1].flatMap((y) => [-1, 0, 1].flatMap((x): Nudge[] => (x || y ? [[x * 0.7, y * 0.7]] : []))),
];
/**
 * The share of a pixel by which a canvas's coverage may be out. It only estimates that of a thin line, and blends
 * twice where outlines meet. An outline that is out by a pixel puts some pixel out by a half or more.
 */
const SLACK = 0.4;
/** The drawn picture must change next to the pixel by this share of the error, or there is no outline there. */
const LEAST_CHANGE = 1 / 8;
const MOST_MOVES = 32;

/** Those of a tile's suspects that lie on an outline which both sides have. */
export async function provenOutlines(search: CanvasSearch, suspects: number[]): Promise<number[]> {
  const { tile, drawn, computed, tolerance } = search;
  const pixels = suspects.filter((pixel) => {
    const least = errorBetween(drawn, pixel, computed, pixel) * LEAST_CHANGE;
    return neighboursOf(tile, pixel).some((other) => errorBetween(drawn, pixel, drawn, other) >= least);
  });
  if (pixels.length === 0) return [];
  const samples: Float32Array[] = [];
  for (const nudge of NUDGES) samples.push(await paintNudged(search, pixels, nudge));
  // A canvas rounds to bytes again at each blend.
  return pixels.filter((pixel, at) =>
    isBlend(drawn.subarray(pixel * 4, pixel * 4 + 4), samples, at * 4, 2 * tolerance),
  );
}

/** Starts from an even blend of the samples inside, and moves up to `SLACK` of the weight to come nearer the colour. */
function isBlend(colour: Float32Array, samples: Float32Array[], at: number, tolerance: number): boolean {
  const even = (k: number) => (k < INSIDE ? 1 / INSIDE : 0);
  const weights = samples.map((_, k) => even(k));
  const gap = [...colour];
  for (let k = 0; k < INSIDE; k++) for (let c = 0; c < 4; c++) gap[c] -= samples[k][at + c] / INSIDE;
  const towards = (k: number) => gap.reduce((sum, part, c) => sum + part * samples[k][at + c], 0);

  for (let move = 0, left = SLACK; move < MOST_MOVES; move++) {
    if (gap.every((part) => Math.abs(part) <= tolerance)) return true;
    // Weight that has been moved once may move on for nothing.
    const spare = (k: number) => weights[k] - even(k);
    const movable = (k: number) => (spare(k) > 1e-9 ? spare(k) : Math.min(weights[k], left));
    const scores = samples.map((_, k) => towards(k));
    let [from, to] = [-1, 0];
    scores.forEach((score, k) => {
      if (score > scores[to]) to = k;
      if (movable(k) > 1e-9 && !(score >= scores[from])) from = k;
    });
    if (from < 0 || !(scores[to] > scores[from])) return false;
    const way = gap.map((_, c) => samples[to][at + c] - samples[from][at + c]);
    const moved = Math.min(
      (scores[to] - scores[from]) / way.reduce((sum, part) => sum + part * part, 0),
      movable(from),
    );
    weights[from] -= moved;
    weights[to] += moved;
    left = SLACK - weights.reduce((sum, _, k) => sum + Math.max(spare(k), 0), 0);
    for (let c = 0; c < 4; c++) gap[c] -= moved * way[c];
  }
  return false;
}
