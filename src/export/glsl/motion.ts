// A lone shader cannot run `prepare`. But many prepared values only drift, as an octave's origin does,
// and a speed for each keeps them moving. Whether that gives the sketch's own pictures is tried, not assumed.
import type { Scene } from '../../render/painter.ts';
import type { Input } from '../../sketch/inputs.ts';
import { type Job, sceneWith } from '../job.ts';

/** Change a second, for each number of each prepared value that changes. */
export type Speeds = Map<string, number[]>;

/** Seconds after the chosen time. They are not round, so that no cycle is back at its start for both. */
export const LATER = [0.71, 13.37];
/** Speeds are measured over ever longer times: short ones see no jumps, and long ones are precise. */
const SPANS = [-12, -10, -8, -6, -4, -2, 0, 2].map((power) => 2 ** power);
const SAMPLES = 32;
const TOLERANCE = 1 / 512;

/** The numbers of a uniform's value, or of a table. */
export function numbersOf(value: unknown): number[] {
  if (typeof value !== 'object' || value === null) return value === undefined ? [] : [Number(value)];
  return Array.from(('data' in value ? value.data : value) as ArrayLike<number>);
}

/** A coarse look at the picture. */
export function glimpse({ engine, signal }: Job, scene: Scene): Promise<Float32Array> {
  const { width, height } = scene.state;
  const spacing = Math.max(width, height) / SAMPLES;
  const size = { width: Math.ceil(width / spacing), height: Math.ceil(height / spacing) };
  return engine
    .painter(scene.twins.info.isBare ? 'gpu' : 'cpu', scene)
    .paint({ x: 0, y: 0, ...size, spacing }, signal);
}

/** The speeds of the values in `floats`, if they alone give the later pictures. */
export async function speedsOf(job: Job, scene: Scene, floats: string[]): Promise<Speeds | undefined> {
  const start = scene.inputs.time;
  const probes: Scene[] = [];
  for (const span of SPANS) probes.push(await sceneWith(job, { time: start + span }));
  const speeds: Speeds = new Map();
  for (const key of floats) {
    const later = probes
      .map(({ inputs }) => ({ span: inputs.time - start, values: numbersOf(inputs[key]) }))
      .filter(({ span }) => span > 0);
    const each = numbersOf(scene.inputs[key]).map((value, i) =>
      steadySpeed(
        value,
        later.map(({ span, values }) => [span, values[i]]),
      ),
    );
    if (each.some((speed) => speed !== 0)) speeds.set(key, each);
  }

  for (const span of LATER) {
    const real = await sceneWith(job, { time: start + span });
    const { time } = real.inputs;
    const moved = [...speeds].map(([key, each]) => [key, movedOn(scene.inputs[key], each, time - start)]);
    const guessed = { ...real, inputs: { ...scene.inputs, time, ...Object.fromEntries(moved) } };
    const [wanted, got] = await Promise.all([glimpse(job, real), glimpse(job, guessed)]);
    if (!wanted.every((value, i) => Math.abs(value - got[i]) <= TOLERANCE)) return undefined;
  }
  return speeds;
}

/** The speed over the longest span in which the value keeps to one straight line, as far as float32 can tell. */
function steadySpeed(value: number, later: number[][]): number {
  let speed = 0;
  let doubt = Infinity;
  for (const [span, reached] of later) {
    const measured = (reached - value) / span;
    if (!(Math.abs(measured - speed) <= doubt)) break;
    speed = measured;
    doubt = (2 ** -21 * Math.max(Math.abs(value), Math.abs(reached))) / span;
  }
  return speed;
}

function movedOn(value: Input, speeds: number[], seconds: number): Input {
  const moved = numbersOf(value).map((each, i) => each + speeds[i] * seconds);
  return typeof value === 'number' ? moved[0] : moved;
}
