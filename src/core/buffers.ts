// Named buffers of floats. A turn paints each once, in order, and then the picture is painted from them.
// A pass reads every buffer as it is by then: an earlier one from this turn, and its own or a later one from the last.

import { Problem } from '../common/problem.ts';
import { makeTable, type Table } from '../library/table.ts';
import type { BufferPlan, BufferScene, Scene } from './scene.ts';
import type { ShaderCode, ShaderSide, Side } from './side.ts';
import type { GridPlan } from './sketch/define.ts';
import { type BuffersInfo, passFileOf } from './sketch/info.ts';
import type { Inputs } from './state/inputs.ts';
import { formatSize, frameOf, type Size, timeOf } from './state/state.ts';

export type Buffers<Held = Table> = Record<string, Held>;

export const MAX_BUFFER_SIDE = 4096;
/** 256 MB of floats. */
const MAX_CELLS = 2 ** 24;

export const hasBuffers = (scene: Scene): scene is BufferScene => scene.buffers !== undefined;

export const cellsIn = (plans: readonly Size[]): number =>
  plans.reduce((sum, { width, height }) => sum + width * height, 0);

/** A buffer has the picture's size, unless the loop has given it another. */
export function plansOf(
  { names, stepped }: BuffersInfo,
  { width, height }: Size,
  given: Record<string, Partial<GridPlan>> = {},
): BufferPlan[] {
  const plans = names.map((name) => {
    // A step has no points between its cells to prove an edge by, and its numbers may be counts or labels.
    const rounding = stepped?.includes(name) ? 0 : undefined;
    return { name, width, height, passes: 1, rounding, ...given[name] };
  });
  const refusal = (why: string) => new Problem('limit', `${why} Choose a smaller size.`);
  const large = plans.find((plan) => Math.max(plan.width, plan.height) > MAX_BUFFER_SIDE);
  if (large)
    throw refusal(
      `The buffer ${large.name} would be ${formatSize(large)}, past the limit of ${MAX_BUFFER_SIDE} a side.`,
    );
  if (cellsIn(plans) > MAX_CELLS)
    throw refusal(`The buffers would have ${cellsIn(plans)} cells in all, past the limit of ${MAX_CELLS}.`);
  return plans;
}

export const turnsOf = ({ pair }: Scene) => pair.info.buffers?.turns ?? 'once';

/** The turn that the picture shows. Generation 0 is painted from zeros. */
export function generationOf(scene: Scene): number {
  const { values, time } = scene.state;
  const turns = turnsOf(scene);
  return turns === 'steps' ? (values.steps as number) : turns === 'frames' ? frameOf(time) - 1 : 0;
}

export function atGeneration(scene: BufferScene, generation: number): BufferScene {
  const { state, inputs } = scene;
  if (turnsOf(scene) === 'once') return scene;
  if (turnsOf(scene) === 'steps')
    return { ...scene, state: { ...state, values: { ...state.values, steps: generation } } };
  const time = timeOf(generation + 1);
  // Beside a p5 sketch, a shader is told the frame as p5 counts it.
  const counted = 'frameCount' in inputs && { frameCount: generation + 1 };
  return {
    ...scene,
    state: { ...state, time },
    inputs: { ...inputs, ...counted, time: Math.fround(time) } as Inputs,
  };
}

/** The scene with its buffers painted already. They are then inputs like any other, to both sides. */
export const withBuffers = (scene: Scene, buffers: Buffers<Size>): Scene => ({
  ...scene,
  buffers: undefined,
  inputs: { ...scene.inputs, ...buffers } as Inputs,
});

export const blankOf = ({ width, height }: Size): Table => makeTable(width, height, 4);

/** The buffers of a side as each pass of the scene's turn finds them. */
export async function foundByPasses(scene: BufferScene, side: Side, signal?: AbortSignal) {
  const at = (generation: number) => side.buffers?.(atGeneration(scene, generation), signal);
  const generation = generationOf(scene);
  const before = generation > 0 ? await at(generation - 1) : undefined;
  const after = (await at(generation)) as Buffers;
  let found = Object.fromEntries(
    scene.buffers.map((plan) => [plan.name, before?.[plan.name] ?? blankOf(plan)]),
  );
  return scene.buffers.map((plan) => {
    const pass = { plan, found, painted: after[plan.name] };
    found = { ...found, [plan.name]: pass.painted };
    return pass;
  });
}

export function passSourceOf({ pair: { id } }: Scene, { passes }: ShaderCode, name: string) {
  if (passes && Object.hasOwn(passes, name)) return passes[name];
  const [what, file] = [name === 'grid' ? 'a step' : `the buffer ${name}`, `${id}.${passFileOf(name)}.frag`];
  throw new Problem('usage', `${id} has ${what}, so it needs the shader ${file} beside ${id}.frag.`);
}

/** A scene whose picture is one pass, painted from `found`. All that looks into a picture can look into that. */
export function passScene(scene: BufferScene, { name, width, height }: BufferPlan, found: Buffers): Scene {
  const { pair, state } = scene;
  const shader = pair.candidate?.shader;
  const alone = shader && { source: passSourceOf(scene, shader, name), mayNotEnd: shader.mayNotEnd };
  const sideOf = (side?: Side) => (alone && side?.shader ? (side as ShaderSide).withShader(alone) : side);
  const pass = { name, picture: { width: state.width, height: state.height } };
  const inputs = { ...scene.inputs, ...found, generation: generationOf(scene) } as Inputs;
  const [reference, candidate] = [pair.reference, pair.candidate].map(sideOf);
  const info = { ...pair.info, stages: {} };
  return {
    pair: { id: pair.id, info, reference, candidate, prepare: async () => ({ inputs, pass }) },
    state: { ...state, width, height, stage: undefined },
    inputs,
    pass,
  };
}
