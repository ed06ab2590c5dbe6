// Payne and Hanek's idea, in float64: the whole turns in a huge angle are dropped one piece of 1/2π at a time.

const DIGITS = '28be60d b939105 4a7f09d 5f47d4d 377036d 8a5664f 10e4107';

/** They add up to 1/2π. Each has 28 bits, so its product with any float32 is exact. */
export const TURN_PIECES = DIGITS.split(' ').map(
  (hex, index) => Number.parseInt(hex, 16) * 2 ** (-28 * (index + 1)),
);

function dropTurns(turns: number): number {
  const nearest = Math.round(turns);
  return turns - (nearest - turns === 0.5 && nearest % 2 !== 0 ? nearest - 1 : nearest);
}

/** The angle in -π/2..π/2 with the same sine as `x` plus `phase` turns. */
export function farAngle(x: number, phase: number): number {
  const turns = TURN_PIECES.reduce((sum, piece) => dropTurns(sum + dropTurns(x * piece)), phase);
  return Math.max(Math.min(turns, 0.5 - turns), -0.5 - turns) * (2 * Math.PI);
}
