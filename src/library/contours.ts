// Smooth steps and lines at the whole values of a field. `perPixel` is how much the field changes over a pixel.
import { clamp, fract, mix, smoothstep } from './built-ins.ts';

/** Where a field is flatter than this, rounding would decide on which side of a whole value a pixel lies. */
const FLATTEST = 0.002;

/** `floor(level)`, with each step a pixel wide. */
export function terrace(level: number, perPixel: number): number {
  const nearest = Math.floor(level + 0.5);
  const blur = clamp(0.75 * perPixel, FLATTEST, 0.5);
  return nearest - 1 + smoothstep(-blur, blur, level - nearest);
}

/** How much of a pixel lies under lines that take `share` (0..1) of the way from one to the next. Gives 0..1. */
export function contour(level: number, share: number, perPixel: number): number {
  const away = Math.abs(fract(level + 0.5) - 0.5);
  const blur = Math.max(0.75 * perPixel, FLATTEST);
  const line = smoothstep(-blur, blur, away + share / 2) - smoothstep(-blur, blur, away - share / 2);
  const next = smoothstep(-blur, blur, away + share / 2 - 1);
  // Lines too close to tell apart fade to their mean.
  return mix(line + next, share, smoothstep(0.3, 0.6, perPixel));
}
