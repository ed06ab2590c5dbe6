// A p5 sketch as plain data, and what is asked of the worker that runs it.
import type { Logs } from '../../../core/script.ts';
import type { Params, Point, Values } from '../../../core/sketch/params.ts';
import type { Size } from '../../../core/state/state.ts';

/** A project's files, by their paths with forward slashes. */
export interface ProjectFiles {
  texts: Record<string, string>;
  /** In base64. */
  binaries: Record<string, string>;
}

export interface ProjectScript {
  file: string;
  /** With its controls named. Every line keeps its number. */
  code: string;
  /** The line of each name that it declares at its top level. */
  declares: Record<string, number>;
}

/** All that a worker needs to run a sketch. */
export interface Project extends ProjectFiles {
  /** In the order of running. */
  scripts: ProjectScript[];
  /** The script that has `setup`. */
  main: string;
  /** Those of its `params`, which no control may take. */
  paramNames: string[];
  /** The scripts that its page lists and it does not have, p5 aside. */
  libraries: string[];
  /** Stands before a file's name in messages. */
  prefix: string;
}

export interface P5Code {
  project: Project;
  /** Its `params`, and once it has been described the controls that `setup` makes too. */
  params: Params;
  /** It seeds or tunes `noise` or `random` itself, so a shader cannot follow until it has run. */
  setsNoise: boolean;
  /** Its own canvas's, once it has been described. */
  size?: Size;
}

/** What a run starts from. */
export interface Setting {
  seed: number;
  /** From the bottom left. Missing where p5 has it before the mouse has moved. */
  mouse?: Point;
  mouseIsPressed: boolean;
  /** The controls that have been moved. */
  values: Values;
  /** In place of the size that the sketch gives its canvas. */
  size?: Size;
  /** For a project that is instrumented: the pixels whose turns are wanted. */
  traced?: Point[];
  /** For a run that is steered: where the controls and the mouse have come to since it started. */
  moves?: Moves;
}

export type Moves = Pick<Setting, 'values' | 'mouse'>;

/** A sketch after one of its frames. */
export interface Drawn extends Size {
  /** Straight RGBA, from the top row. */
  bytes: Uint8Array;
  /** It has drawn shapes or text, and not only written pixels. */
  hasOutlines: boolean;
  /** No later frame will differ. */
  hasStopped: boolean;
  controls: Params;
  /** A move came too late to show: the sketch read that value as it started, or has not drawn since. */
  hasMissedMove: boolean;
  /** The uniforms of p5.glsl. */
  noise: Record<string, number>;
  /** Of the traced pixels, if a loop over `pixels` wrote them. */
  logs?: Logs;
}

/** How far a run has come. */
export interface Reached {
  frame: number;
  /** How long the last `draw` took, or `setup` if there has been none. */
  ms: number;
  hasStopped: boolean;
}

/** A project's SVG files as PNG, by their text. */
export type SvgPictures = Map<string, Blob>;

/** One worker makes one run, so that nothing of an earlier run can show in a picture. */
export interface RunApi {
  start(project: Project, setting: Setting, svg: SvgPictures): Promise<void>;
  /** Draws towards a frame, for one slice of time. */
  advance(frame: number, moves?: Moves): Promise<Reached>;
  picture(): Promise<Drawn>;
}

/** Where a run finds the picture of a parameter. */
export const picturePathOf = (name: string): string => `diptych/${name}.png`;

/** The global through which edited scripts name their controls. */
export const HOOKS = '$diptych';

export const CONTROL_MAKERS = [
  'createSlider',
  'createCheckbox',
  'createSelect',
  'createRadio',
  'createColorPicker',
] as const;
