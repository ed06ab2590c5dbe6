// A lone shader cannot run `prepare`. But most prepared values only drift or swing, and a curve for each
// keeps them moving. Whether that gives the sketch's own pictures is tried, not assumed.

import type { Scene } from '../../../core/scene.ts';
import { asShown } from '../../../core/shown.ts';
import { type ExportJob, sceneWith } from '../shared/job.ts';
import { type Curve, fitCurve } from './curves.ts';

/** For each prepared value that changes, the curves of those of its numbers that do. */
export type Motion = Map<string, (Curve | undefined)[]>;

/** Seconds after the chosen time. They are not round, so that no cycle is back at its start for all. */
export const LATER = [0.71, 13.37, 131.3];
/** Short steps see fast motion and no wrapping round, and long ones are precise. */
const STEPS = [-12, -8, -5, -3, -1, 1, 3, 5].map((power) => 2 ** power);
const SERIES_LENGTH = 6;
/** Each takes a line of the shader. */
const MOST_NUMBERS = 256;
const SAMPLES = 32;
const TOLERANCE = 1 / 512;

/** The numbers of a uniform's value, or of a table. */
export function numbersOf(value: unknown): number[] {
  if (typeof value !== 'object' || value === null) return value === undefined ? [] : [Number(value)];
  return Array.from(('data' in value ? value.data : value) as ArrayLike<number>);
}

/** A coarse look at the picture. */
export function glimpse({ engine, signal }: ExportJob, scene: Scene): Promise<Float32Array> {
  const { width, height } = scene.state;
  const spacing = Math.max(width, height) / SAMPLES;
  const size = { width: Math.ceil(width / spacing), height: Math.ceil(height / spacing) };
  return asShown(scene, engine.side(scene.pair)).paint({ x: 0, y: 0, ...size, spacing }, signal);
}

/** The curves of the prepared values that `keys` names, if they alone give the later pictures. */
export async function motionOf(job: ExportJob, scene: Scene, keys: string[]): Promise<Motion | undefined> {
  if (keys.flatMap((key) => numbersOf(scene.inputs[key])).length > MOST_NUMBERS) return undefined;
  const start = scene.inputs.time;
  const probes: { step: number; scenes: Scene[] }[] = [];
  // Late in a long run, float32 cannot tell close times apart.
  for (const step of STEPS.filter((step) => step > Math.abs(start) * 2 ** -22)) {
    const scenes = [scene];
    for (let i = 1; i < SERIES_LENGTH; i++) scenes.push(await sceneWith(job, { time: start + i * step }));
    probes.push({ step, scenes });
  }
  const seriesOf = (key: string, at: number) =>
    probes.map(({ step, scenes }) => ({
      step,
      values: scenes.map(({ inputs }) => numbersOf(inputs[key])[at]),
    }));
  const motion: Motion = new Map(
    keys.map((key) => [key, numbersOf(scene.inputs[key]).map((_, at) => fitCurve(seriesOf(key, at), start))]),
  );

  for (const later of LATER) {
    const real = await sceneWith(job, { time: start + later });
    const { time } = real.inputs;
    const moved = [...motion].map(([key, curves]) => {
      const numbers = numbersOf(scene.inputs[key]).map((value, at) => curves[at]?.at(time - start) ?? value);
      return [key, typeof scene.inputs[key] === 'number' ? numbers[0] : numbers];
    });
    const guessed = { ...real, inputs: { ...scene.inputs, time, ...Object.fromEntries(moved) } };
    const [wanted, got] = await Promise.all([glimpse(job, real), glimpse(job, guessed)]);
    if (!wanted.every((value, i) => Math.abs(value - got[i]) <= TOLERANCE)) return undefined;
  }
  return motion;
}
