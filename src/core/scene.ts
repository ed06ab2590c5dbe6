import type { Table } from '../library/table.ts';
import type { Pair, SideRole } from './pair.ts';
import type { GridPlan, Stage } from './sketch/define.ts';
import { type Inputs, inputsOf } from './state/inputs.ts';
import type { State } from './state/state.ts';

/** A pair in one state, with what `prepare` made of it. Both sides paint from the same scene. */
export interface Scene {
  pair: Pair;
  state: State;
  inputs: Inputs;
  /** How long `prepare` took, when it last had to run. */
  prepareMs?: number;
  /** What the sketch says that it leaves out. */
  caveats?: readonly string[];
  /** Each side steps its own grid of this plan when it first paints. */
  grid?: Required<GridPlan>;
  /** A grid from which a shader takes the last step, in place of its own. */
  from?: Table;
  /** Scales the stage, in place of the range that it declares. */
  stageRange?: Stage['range'];
}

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

/** A scene whose sketch has `step`. */
export type GridScene = Scene & Required<Pick<Scene, 'grid'>>;

export const hasGrid = (scene: Scene): scene is GridScene => scene.grid !== undefined;

export const generationOf = ({ state }: Scene): number => state.values.steps as number;

/** `from` replaces a shader's own grid of the generation before. */
export const atGeneration = (scene: GridScene, steps: number, from?: Table): GridScene => ({
  ...scene,
  state: { ...scene.state, values: { ...scene.state.values, steps } },
  from,
});
