import type { BuiltIns, Sketch, Stage } from './define.ts';
import type { Params, Values } from './params.ts';

export interface BuffersInfo {
  /** In the order of their passes. A sketch's `step` paints the one named `grid`. */
  names: readonly string[];
  /** Buffers that build on the last turn take one for each frame, or as many as the parameter `steps` says. */
  turns: 'once' | 'frames' | 'steps';
  /** Those that a `step` fills whole. */
  stepped?: readonly string[];
  /** The loop declares and paints them. Otherwise they are the shader's alone. */
  inLoop: boolean;
}

export const MOST_BUFFERS = 8;

/** A buffer's shader is `NAME.BUFFER.frag`, and that of the grid `NAME.step.frag`. */
export const passFileOf = (buffer: string): string => (buffer === 'grid' ? 'step' : buffer);
export const bufferOfFile = (part: string): string => (part === 'step' ? 'grid' : part);

/** Everything about a sketch that is data, checked and with defaults filled in. */
export interface SketchInfo extends Pick<Sketch, 'title' | 'summary' | 'lesson' | 'order' | 'tolerance'> {
  tags: readonly string[];
  still: boolean;
  params: Params;
  presets: Record<string, Values>;
  stages: Record<string, Stage>;
  prepares: boolean;
  hasCaveats?: boolean;
  buffers?: BuffersInfo;
  /** A side draws one frame after another, so time comes in whole frames and a late one is slow to reach. */
  hasFrames?: boolean;
  /** The latest time that a sweep tries, in place of the usual one. */
  latestTime?: number;
  /** In place of the usual defaults. */
  start?: Partial<BuiltIns> & { stage?: string };
  /** The defaults that its code has, where stored settings have taken their place. */
  asWritten?: Pick<SketchInfo, 'params' | 'start'>;
}
