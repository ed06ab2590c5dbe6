import type { BuiltIns, Sketch, Stage } from './define.ts';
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
  /** A side draws one frame after another, so time comes in whole frames and a late one is slow to reach. */
  hasFrames?: boolean;
  /** The latest time that a sweep tries, in place of the usual one. */
  latestTime?: number;
  /** In place of the usual defaults. */
  start?: Partial<BuiltIns> & { stage?: string };
  /** The defaults that its code has, where stored settings have taken their place. */
  asWritten?: Pick<SketchInfo, 'params' | 'start'>;
}
