// The parts of a sketch that cannot be cut into tiles: `prepare` and the turns of its buffers. Both run in slices of time,
// so that a long run can report how far it is, and be stopped. This file is bundled into each sketch.

import type { Caveat, GridPlan, Prepared, Table } from '../../core/sketch/define.ts';
import type { BuffersInfo } from '../../core/sketch/info.ts';
import { type Inputs, rounded } from '../../core/state/inputs.ts';
import { timeOf } from '../../core/state/state.ts';
import { makeTable } from '../../library/table.ts';
import { type Pixel, paintRow } from './rows.ts';
import { Watch } from './watch.ts';

interface BufferParts {
  grid?(u: Inputs): Partial<GridPlan>;
  pixel?: Pixel;
  step?(u: Inputs, next: Table): void;
}

export interface SequentialParts extends Omit<BufferParts, 'pixel'> {
  prepare?(u: Inputs): Prepared | Generator<number, Prepared>;
  caveats?(u: Inputs): readonly Caveat[];
  buffers?: Record<string, Pixel | BufferParts>;
}

export interface Preparation {
  values: Record<string, Inputs[string]>;
  caveats: string[];
  /** What each buffer's `grid` returned. */
  grids: Record<string, unknown>;
  /** The inputs that `prepare`, `caveats` and `grid` read: while they stay the same, so does the rest. */
  reads: string[];
}

/** The buffers after a turn. Generation -1 is before the first, when they hold zeros. */
export interface Turned {
  buffers: Record<string, Table>;
  generation: number;
}

/** In the order of their passes. A sketch's own `grid` and `step` make the buffer named `grid`. */
export function buffersOf(sketch: SequentialParts): [string, BufferParts][] {
  const { grid, step, buffers = {} } = sketch;
  const all = { ...(step && { grid: { grid: grid?.bind(sketch), step: step.bind(sketch) } }), ...buffers };
  return Object.entries(all).map(([name, parts]) => [
    name,
    typeof parts === 'function' ? { pixel: parts } : Object(parts),
  ]);
}

/** Yields the share that is done, as often as the sketch does. */
export function* prepare(sketch: SequentialParts, inputs: Inputs): Generator<number, Preparation> {
  const watch = new Watch();
  const result = sketch.prepare?.(watch.copyOf(inputs)) ?? {};
  const prepared = Symbol.iterator in result ? yield* result : result;

  const buffers = buffersOf(sketch);
  const taken = ['resolution', ...buffers.flatMap(([name]) => [name, 'generation', 'pass'])];
  const entries = Object.entries(prepared ?? {}).map(([name, value]) => {
    if (name in inputs || taken.includes(name))
      throw new Error(`prepare returns "${name}", which is already an input.`);
    return [name, rounded(value)];
  });
  const values = Object.fromEntries(entries);
  const u = watch.copyOf({ ...inputs, ...values });
  const caveats = [sketch.caveats?.(u)].flat().filter(Boolean).map(String);
  const grids = Object.fromEntries(buffers.flatMap(([name, { grid }]) => (grid ? [[name, grid(u)]] : [])));
  return { values, caveats, grids, reads: watch.reads };
}

/** Takes turns until the target is reached or the time is up, and says which inputs they read. `from` is left as it is. */
export function advance(
  sketch: SequentialParts,
  inputs: Inputs,
  from: Turned,
  target: number,
  turns: BuffersInfo['turns'],
  ms: number,
): Turned & { reads: string[] } {
  const deadline = performance.now() + ms;
  const watch = new Watch();
  // Where each turn is a frame it has its own time, and the scene's only says how many there are.
  const { time, ...timeless } = inputs;
  const passes = buffersOf(sketch);
  const buffers = { ...from.buffers };
  const spare: Record<string, Table | undefined> = {};
  let { generation } = from;

  /** Made anew for each pass, since V8 is slow to read an object in which a getter has given way to a value. */
  function inputsOfPass(pass: number): Inputs {
    const u = watch.copyOf(turns === 'frames' ? timeless : inputs);
    const set = (name: string, value: unknown) =>
      Object.defineProperty(u, name, { value, writable: true, enumerable: true });
    for (const [index, [name]] of passes.entries()) {
      if (turns === 'once' && index >= pass) Object.defineProperty(u, name, { get: unpainted(name) });
      else set(name, buffers[name]);
    }
    set('generation', generation);
    return turns === 'frames' ? set('time', Math.fround(timeOf(generation + 1))) : u;
  }

  do {
    generation++;
    for (const [pass, [name, { pixel, step }]] of passes.entries()) {
      const u = inputsOfPass(pass);
      const last = buffers[name];
      const next = spare[name] ?? makeTable(last.width, last.height, 4);
      if (pixel) paint(pixel, u, next);
      else {
        next.data.fill(0);
        step?.(u, next);
      }
      spare[name] = last === from.buffers[name] ? undefined : last;
      buffers[name] = next;
    }
  } while (generation < target && performance.now() < deadline);
  return { buffers, generation, reads: watch.reads };
}

function paint(pixel: Pixel, u: Inputs, { width, height, data }: Table): void {
  for (let row = 0; row < height; row++) paintRow(pixel, u, 0, row + 0.5, 1, data, row * width, width);
}

const refusals: Record<string, () => never> = Object.create(null);

/** The same getter each time, for the reason in watch.ts. */
function unpainted(name: string): () => never {
  refusals[name] ??= () => {
    throw new Error(
      `u.${name} is read before it is painted. To read it from the last frame, give the sketch feedback: true.`,
    );
  };
  return refusals[name];
}
