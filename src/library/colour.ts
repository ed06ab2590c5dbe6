// What GLSL does to a vec3 at once, for `[r, g, b]`. These have names of their own, since a `mix` that
// also took colours would be too long for the JavaScript compiler to inline it everywhere.
import { clamp } from './built-ins.ts';

type Rgb = readonly number[];

/** `mix` for two `[r, g, b]` colours: `a` at `t` = 0, and `b` at `t` = 1. */
export function mixColours(a: Rgb, b: Rgb, t: number): Rgb {
  const red = a[0];
  const green = a[1];
  const blue = a[2];
  return [red + (b[0] - red) * t, green + (b[1] - green) * t, blue + (b[2] - blue) * t];
}

/** `ramp` for four `[r, g, b]` colours, from `a` at `t` = 0 to `d` at 1. Past either end it stays at that end. */
export function rampColours(a: Rgb, b: Rgb, c: Rgb, d: Rgb, t: number): Rgb {
  const at = 3 * clamp(t, 0, 1);
  const from = at < 1 ? a : at < 2 ? b : c;
  const to = at < 1 ? b : at < 2 ? c : d;
  return mixColours(from, to, at < 1 ? at : at < 2 ? at - 1 : at - 2);
}

/** `[r, g, b]` times `factor`, as GLSL's `colour * factor`. */
export function scaleColour(colour: Rgb, factor: number): Rgb {
  return [colour[0] * factor, colour[1] * factor, colour[2] * factor];
}

/** `[r, g, b]` with each channel held within 0..1. */
export function clampColour(colour: Rgb): Rgb {
  return [clamp(colour[0], 0, 1), clamp(colour[1], 0, 1), clamp(colour[2], 0, 1)];
}
