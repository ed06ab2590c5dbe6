// GLSL's built-in functions, for scalars. The rest are in `Math` under the same names.

/** What `x` has above the whole number below it: 0..1, for negative `x` too. */
export const fract = (x: number): number => x - Math.floor(x);

/** The remainder with the sign of `y`. JavaScript's `%` takes the sign of `x`. */
export const mod = (x: number, y: number): number => x - y * Math.floor(x / y);

/** `x`, held within `low`..`high`. */
export function clamp(x: number, low: number, high: number): number {
  // Faster than Math.min and Math.max, which take care over -0.
  if (x < low) return low;
  if (x > high) return high;
  return x;
}

/** `a` at `t` = 0, `b` at `t` = 1, and the straight line through them elsewhere. */
export const mix = (a: number, b: number, t: number): number => a + (b - a) * t;

/** 0 below `edge`, and 1 from it on. */
export const step = (edge: number, x: number): number => (x < edge ? 0 : 1);

/** Eases from 0 at `low` to 1 at `high`. Needs `low` < `high`. */
export function smoothstep(low: number, high: number, x: number): number {
  const t = clamp((x - low) / (high - low), 0, 1);
  return t * t * (3 - 2 * t);
}

/** The length of a vector. `Math.hypot` is many times slower. */
export const length = (x: number, y: number, z = 0): number => Math.sqrt(x * x + y * y + z * z);

/** An angle in degrees, as radians. */
export const radians = (angle: number): number => angle * (Math.PI / 180);

/** An angle in radians, as degrees. */
export const degrees = (angle: number): number => angle * (180 / Math.PI);

/** 2 to the power of `x`. */
export const exp2 = (x: number): number => 2 ** x;

/** 1 over the square root. Needs `x` > 0. */
export const inversesqrt = (x: number): number => 1 / Math.sqrt(x);

/** The nearest whole number, and of two the even one. `Math.round` takes the upper, and GLSL's `round` either. */
export function roundEven(x: number): number {
  return fract(x) === 0.5 ? 2 * Math.round(x / 2) : Math.round(x);
}
