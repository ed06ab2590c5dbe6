import type { ShaderSource } from '../shader/source.ts';
import type { Sketch, Stage } from './define.ts';
import type { Params, Values } from './params.ts';

/** Everything about a sketch that is data, checked and with defaults filled in. */
export interface SketchInfo extends Pick<Sketch, 'title' | 'summary' | 'lesson' | 'order' | 'tolerance'> {
  tags: readonly string[];
  still: boolean;
  params: Params;
  presets: Record<string, Values>;
  stages: Record<string, Stage>;
  prepares: boolean;
  /** It has `grid` and `step`. */
  hasGrid: boolean;
}

/** A loaded sketch. It is plain data: the sketch's own code only ever runs in workers. */
export interface Twins {
  id: string;
  info: SketchInfo;
  /** The URL of the CPU twin, bundled with its pixel loop. */
  module: string;
  shader: ShaderSource;
  /** The twin of `step`. */
  stepShader?: ShaderSource;
}
