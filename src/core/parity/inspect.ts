import { sideOf } from '../pair.ts';
import { atStage, type Scene } from '../scene.ts';
import { asCompared } from '../shown.ts';
import type { Side } from '../side.ts';
import { errorBetween } from './scan.ts';

/** Both sides' RGBA at one pixel. For a stage it is scaled to 0..1, with alpha 0 if the pixel never marks it. */
export interface Reading {
  /** Missing for the picture itself. */
  stage?: string;
  reference: number[];
  candidate: number[];
  /** Whether each of those marked just two numbers, so that its blue stands for nothing. */
  pairs: boolean[];
  /** By more than the tolerance. */
  differs: boolean;
}

/** Every stage at one pixel, in the order declared, and last the picture. */
export async function inspect(
  scene: Scene,
  x: number,
  y: number,
  tolerance: number,
  signal?: AbortSignal,
): Promise<Reading[]> {
  // A whole 2×2 quad, so that a shader's derivatives are those of the full picture.
  const quad = { x: x & ~1, y: y & ~1, width: 2, height: 2 };
  const at = ((y & 1) * 2 + (x & 1)) * 4;
  // A side that is worked on alone stands for both.
  const { pair } = scene;
  const first = pair.reference ?? sideOf(pair, 'candidate');
  const sides = [first, pair.candidate ?? first];

  const colourOf = async (side: Side, shown: Scene) => {
    const values = await asCompared(shown, side).paint(quad, signal);
    return [...values.subarray(at, at + 4)];
  };
  // A stage of two numbers has no blue in any range. A third number at the foot of its range has some in a wider one.
  const isPair = async (side: Side, shown: Scene, [, , blue, alpha]: number[]) => {
    const { stage } = shown.state;
    if (stage === undefined || blue !== 0 || alpha === 0) return false;
    const [low, high] = pair.info.stages[stage].range;
    return (await colourOf(side, { ...shown, stageRange: [2 * low - high, high] }))[2] === 0;
  };

  const read = async (stage: string | undefined): Promise<Reading> => {
    const shown = atStage(scene, stage);
    const colours = await Promise.all(sides.map((side) => colourOf(side, shown)));
    const pairs = await Promise.all(sides.map((side, index) => isPair(side, shown, colours[index])));
    const [reference, candidate] = colours;
    const differs = !(errorBetween(reference, 0, candidate, 0) <= tolerance);
    return { stage, reference, candidate, pairs, differs };
  };
  return Promise.all([...Object.keys(pair.info.stages), undefined].map(read));
}
