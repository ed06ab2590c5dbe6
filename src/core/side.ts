import type { Shaders } from '../glsl/source/source.ts';
import type { Table } from '../library/table.ts';
import type { Painter } from './painter.ts';
import type { BufferScene, Scene } from './scene.ts';
import type { Logs, Rewrite } from './script.ts';
import type { Point } from './sketch/params.ts';
import type { Bench } from './timing/bench.ts';
import type { Timing } from './timing/measure.ts';

/** One way to paint a pattern. All but `open` says what it can do, and callers ask that, never what kind it is. */
export interface Side {
  open(scene: Scene, threads?: number): Painter;
  /** It paints the stage that a state names, in place of the picture. */
  showsStages?: boolean;
  /** It has one picture, whatever the state. */
  showsOneState?: boolean;
  /** Its values are whole steps of this size, within 0..1. Missing for floats. */
  rounding?: number;
  /** It draws on a canvas, so it has no colours between its pixels. Shapes there have anti-aliased outlines. */
  canvas?: { hasOutlines(scene: Scene, signal?: AbortSignal): Promise<boolean> };
  /** The same side with its floats rounded another way, which shows the pixels that hang on a tie. */
  rerounded?(way: Rerounding): Side;
  /** Its time is the same however many threads there are. */
  hasOneThread?: boolean;
  /** The shader that it runs, which can be traced, linted and exported. */
  shader?: ShaderCode;
  /** The JavaScript that it runs, which can be traced and cured. */
  script?: {
    rewritten(rewrite: Rewrite): Promise<Side>;
    /** What the code reports at some pixels, once it has been instrumented. Nothing, if it does not paint them one by one. */
    trace(
      scene: Scene,
      instrument: Rewrite,
      pixels: Point[],
      signal?: AbortSignal,
    ): Promise<Logs | undefined>;
  };
  /** Paints the scene's buffers, turn by turn up to its own. */
  buffers?(scene: BufferScene, signal?: AbortSignal): Promise<Record<string, Table>>;
  /** The sides share cores, memory and heat, so nothing else may be painted meanwhile. */
  bench?(scene: Scene, threads?: number, signal?: AbortSignal): Promise<Bench>;
  /** The times of the picture and of the buffers that it waits for, where those are quicker to get than `bench`. */
  timePicture?(scene: Scene, signal?: AbortSignal): Promise<Timing & Pick<Bench, 'step'>>;
  /** Ends its work. Its answers stand only if this does not throw. */
  finish?(): Promise<void>;
  /** Gives up its work at once. */
  stop?(): void;
}

export interface Rerounding {
  /** Chooses which operations round up, and which down. 0 leaves them as they are. */
  trial: number;
  /** It also errs where a GPU may and exact arithmetic would not, as in 6 / 2. */
  asGpu: boolean;
}

export interface ShaderSide extends Side {
  shader: ShaderCode;
  /** The same side with another text, to try a guess about a mismatch. */
  withShader(shader: ShaderCode): ShaderSide;
}

/** What a driver or the compiler is given to run. */
export interface ShaderCode extends Shaders {
  /** Nobody has vouched for its loops, so a GPU runs them on a budget. */
  mayNotEnd?: boolean;
  /** The text as it is written, if that is to be held to GLSL ES. Translating a dialect forgives much. */
  strictText?: string;
  /** What its home does with alpha, if it does not leave it straight. */
  alpha?: 'ignored' | 'premultiplied';
}

/** The sides that a person can choose by name: the reference, the shader on the CPU, and the shader on the GPU. */
export const BACKENDS = ['cpu', 'simd', 'gpu'] as const;
export type Backend = (typeof BACKENDS)[number];
