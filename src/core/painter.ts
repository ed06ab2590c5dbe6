import type { Region } from './region.ts';
import type { GridPlan, Stage, Table } from './sketch/define.ts';
import type { Twins } from './sketch/twins.ts';
import type { Inputs } from './state/inputs.ts';
import type { State } from './state/state.ts';

/** Twins whose CPU side need not be plain data. */
export interface TwinsWithReference extends Twins {
  /** Only in Node: a picture, a program or a function that is the CPU side in place of `module`. */
  reference?(scene: Scene): Painter;
}

/** One sketch in one state, with what `prepare` made of it. Both sides paint from the same scene. */
export interface Scene {
  twins: TwinsWithReference;
  state: State;
  inputs: Inputs;
  /** How long `prepare` took, when it last had to run. */
  prepareMs?: number;
  /** What the sketch says that it leaves out. */
  caveats?: readonly string[];
  /** Each side steps its own grid of this plan when it first paints. */
  grid?: Required<GridPlan>;
  /** A grid from which the GPU takes the last step, in place of its own. */
  from?: Table;
  /** There is no GPU, so `simd` paints the shader's side. */
  withoutGpu?: boolean;
  /** Scales the stage, in place of the range that it declares. */
  stageRange?: Stage['range'];
}

/** One side of one scene. Every backend is this interface. */
export interface Painter {
  paint(region: Region, signal?: AbortSignal): Promise<Float32Array>;
  /** The colours at any points, given as x, y pairs. A reference without it has no proven edges. */
  sample?(points: Float64Array, signal?: AbortSignal): Promise<Float32Array>;
}

export const BACKENDS = ['cpu', 'simd', 'gpu'] as const;
export type Backend = (typeof BACKENDS)[number];

export const atStage = (scene: Scene, stage: string | undefined): Scene => ({
  ...scene,
  state: { ...scene.state, stage },
});

/** Paints at each place what `painter` does so much further on. */
export function shifted(painter: Painter, { x, y }: Pick<Region, 'x' | 'y'>): Painter {
  const sample = painter.sample?.bind(painter);
  const moved = (points: Float64Array) => points.map((at, index) => at + (index % 2 ? y : x));
  return {
    paint: (region, signal) => painter.paint({ ...region, x: region.x + x, y: region.y + y }, signal),
    sample: sample && ((points, signal) => sample(moved(points), signal)),
  };
}
