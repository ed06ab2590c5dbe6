// The names in a link that say how a state is looked at. None of them changes a pixel.
import type { Params, Point } from '../sketch/params.ts';
import { MAX_PAGE_SIDE } from './state.ts';

/** `auto` is the wipe on a narrow screen, and else side by side. */
export const MODES = ['auto', 'pair', 'wipe', 'difference'] as const;
export const PANELS = ['none', 'twins', 'debug', 'lint', 'p5', 'timing'] as const;

/** At the deepest zoom this many pixels fill the longer side. */
export const FEWEST_PIXELS = 8;
export const NO_PIXEL: Point = [-1, -1];

export const VIEW_PARAMS = {
  view: { type: 'choice', options: MODES, default: 'auto' },
  wipe: { type: 'number', default: 0.5, min: 0, max: 1 },
  zoom: { type: 'number', default: 1, min: 1, max: MAX_PAGE_SIDE / FEWEST_PIXELS },
  centre: { type: 'point', default: [0.5, 0.5], min: 0, max: 1 },
  pixel: { type: 'point', default: NO_PIXEL, min: -1, max: MAX_PAGE_SIDE },
  panel: { type: 'choice', options: PANELS, default: 'none' },
} as const satisfies Params;
