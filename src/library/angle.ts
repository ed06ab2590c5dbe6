// Angles in turns: 1 is a full circle, anticlockwise from the x axis.

/** The unit vector at any angle, for `prepare`: a shader's own `sin` and `cos` may be off by 1/2048. */
export function directionAt(turns: number): [x: number, y: number] {
  return [Math.cos(2 * Math.PI * turns), Math.sin(2 * Math.PI * turns)];
}

/** A point's x along axes that are turned to a unit vector. Takes any point. The shader's `turned` gives x and y. */
export function turnedX(x: number, y: number, direction: readonly number[]): number {
  return x * direction[0] + y * direction[1];
}

/** The same for y. */
export function turnedY(x: number, y: number, direction: readonly number[]): number {
  return y * direction[0] - x * direction[1];
}

/** The angle of any point: -0.5..0.5, and 0 at the origin. */
export function angleOf(x: number, y: number): number {
  // Adding 0 turns -0 into 0, which GLSL does not tell apart.
  return Math.atan2(y + 0, x + 0) / (2 * Math.PI);
}
