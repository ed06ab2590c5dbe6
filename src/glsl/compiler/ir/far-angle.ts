// Reduces an angle in float64. The emitted code does just this, step for step.

/** π in two parts. The first has 26 bits, so its product with any count of half turns below `HUGE` is exact. */
export const PI_HIGH = Math.round(Math.PI * 2 ** 24) / 2 ** 24;
/** With what Math.PI itself lacks. */
export const PI_LOW = Math.PI - PI_HIGH + 1.2246467991473532e-16;
export const HUGE = 2 ** 26;

/** A sum with this is a whole number, and has it in its low word. */
export const ROUNDER = 1.5 * 2 ** 52;

const DIGITS = '28be60d b939105 4a7f09d 5f47d4d 377036d 8a5664f 10e4107';

/** They add up to 1/2π. Each has 28 bits, so its product with any float32 is exact. */
export const TURN_PIECES = DIGITS.split(' ').map(
  (hex, index) => Number.parseInt(hex, 16) * 2 ** (-28 * (index + 1)),
);

function dropTurns(turns: number): number {
  const nearest = Math.round(turns);
  return turns - (nearest - turns === 0.5 && nearest % 2 !== 0 ? nearest - 1 : nearest);
}

/** The angle in -π/2..π/2 with the same sine as `x` plus `phase` times π. */
export function farAngle(x: number, phase: number): number {
  // Payne and Hanek's idea: the whole turns in a huge angle are dropped one piece of 1/2π at a time.
  const angle =
    Math.abs(x) < HUGE
      ? x
      : TURN_PIECES.reduce((sum, piece) => dropTurns(sum + dropTurns(x * piece)), 0) * (2 * Math.PI);
  const whole = angle * (1 / Math.PI) + phase + ROUNDER - ROUNDER;
  const rest = angle - (whole - phase) * PI_HIGH - (whole - phase) * PI_LOW;
  return whole % 2 ? -rest : rest;
}
