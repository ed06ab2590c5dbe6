import type { Table } from '../library/table.ts';
import type { Pair, SideRole } from './pair.ts';
import type { Stage } from './sketch/define.ts';
import { type Inputs, inputsOf } from './state/inputs.ts';
import type { Size, State } from './state/state.ts';

/** A pair in one state, with what `prepare` made of it. Both sides paint from the same scene. */
export interface Scene {
  pair: Pair;
  state: State;
  inputs: Inputs;
  /** How long `prepare` took, when it last had to run. */
  prepareMs?: number;
  /** What the sketch says that it leaves out. */
  caveats?: readonly string[];
  /** In the order of their passes. Each side paints its own when it first paints the picture. */
  buffers?: readonly BufferPlan[];
  /** A shader draws this one pass alone, from these buffers in place of its own. */
  from?: { name: string; found: Record<string, Table> };
  /** What is painted is this buffer's pass. It is still told the size of the picture. */
  pass?: { name: string; picture: Size };
  /** Scales the stage, in place of the range that it declares. */
  stageRange?: Stage['range'];
}

export interface BufferPlan extends Size {
  name: string;
  /** How often its shader is drawn in one turn. */
  passes: number;
  /** How far a cell may be off. Missing for a buffer that is compared as a picture is. */
  rounding?: number;
}

export type BufferScene = Scene & Required<Pick<Scene, 'buffers'>>;

export async function prepareScene(pair: Pair, state: State, signal?: AbortSignal): Promise<Scene> {
  const inputs = inputsOf(pair.info.params, state, await pair.pictures?.(state));
  return { pair, state, inputs, ...(await pair.prepare?.(inputs, state, signal)) };
}

export const atStage = (scene: Scene, stage: string | undefined): Scene => ({
  ...scene,
  state: { ...scene.state, stage },
});

export const withSides = (scene: Scene, sides: Pick<Pair, SideRole>): Scene => ({
  ...scene,
  pair: { ...scene.pair, ...sides },
});
