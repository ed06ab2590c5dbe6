import type { TraceStep } from '../../../src/tools/debugger/trace.ts';
import type { Scope } from './run.ts';

/** Nine digits name any float32. */
const EXACT_DIGITS = 9;

/** The shortest decimal that is this float32, so that 0.1 reads as it was typed. */
export function exactly(value: number | boolean): string {
  if (typeof value === 'boolean' || Number.isSafeInteger(value)) return String(value);
  for (let digits = 1; digits < EXACT_DIGITS; digits++) {
    const shorter = Number(value.toPrecision(digits));
    if (Math.fround(shorter) === value) return String(shorter);
  }
  return String(Number(value.toPrecision(EXACT_DIGITS)));
}

export function briefly(value: number | boolean): string {
  if (typeof value === 'boolean' || Number.isSafeInteger(value)) return String(value);
  const rounded = Number(value.toPrecision(4));
  return Math.abs(rounded) < 1e-4 || Math.abs(rounded) >= 1e9 ? rounded.toExponential() : String(rounded);
}

export function valuesOf(values: TraceStep['values'], write = briefly, most = Infinity): string {
  const written = [...values.slice(0, most).map(write), ...(values.length > most ? ['…'] : [])];
  return values.length === 1 ? written[0] : `(${written.join(', ')})`;
}

export const nameOf = ({ name, index }: TraceStep): string =>
  index === undefined ? name : `${name}[${index}]`;

/** The calls and turns around a scope, outermost first. */
export function wayTo({ frame, outer }: Scope): string[] {
  if (!frame || !outer) return [];
  return [...wayTo(outer), frame.kind === 'loop' ? `turn ${frame.iteration + 1}` : `${frame.name}()`];
}
