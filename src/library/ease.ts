/** Eases 0..1 onto itself, with no slope at either end. It is the curve of `smoothstep`. */
export const cubic = (t: number): number => t * t * (3 - 2 * t);

/** Ken Perlin's ease of 0..1: flat to the second derivative at both ends, so cell borders do not show. */
export const quintic = (t: number): number => t * t * t * (t * (t * 6 - 15) + 10);
