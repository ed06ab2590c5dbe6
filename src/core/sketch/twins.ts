import type { Finding } from '../../common/problem.ts';
import type { ShaderSource } from '../../glsl/source/source.ts';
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
  hasCaveats?: boolean;
  /** It has `grid` and `step`. */
  hasGrid: boolean;
  /** It is a shader that came without a sketch, and its parameters are its uniforms. */
  isBare?: boolean;
  /** In place of the usual defaults. */
  start?: { width?: number; height?: number; time?: number };
}

/** A loaded sketch. It is plain data: the sketch's own code only ever runs in workers. */
export interface Twins {
  id: string;
  info: SketchInfo;
  /** The URL of the CPU twin, bundled with its pixel loop. */
  module: string;
  /** The module whose `prepare` runs, if that is another: an exercise's own, under a learner's `pixel`. */
  preparedBy?: string;
  shader: ShaderSource;
  /** The twin of `step`. */
  stepShader?: ShaderSource;
  /** The shader is not one of ours, so it paints with a loop budget. */
  budgeted?: boolean;
  /** The shader's home ignores alpha and clamps colours, so the same is done to the CPU side. */
  opaque?: boolean;
  /** The shader's home multiplies colours by their alpha, which a picture file does not. */
  premultiplies?: boolean;
  /** The CPU side is the shader itself, run by the `simd` backend. */
  isSelf?: boolean;
  /** Its code is being typed, or is a stranger's, so its step shader has a loop budget too. */
  isDraft?: boolean;
  /** Only in a draft: why a side is not to be painted. */
  idle?: { cpu?: Finding; gpu?: Finding };
  /** The reference is one picture, in steps of this size. Unless that is 0, it cannot hold values outside 0..1. */
  picture?: { step: number };
}
