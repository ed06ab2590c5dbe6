// Numbers, switches and colours as people type them.
import { Problem } from '../../common/problem.ts';
import type { Rgb } from './params.ts';

const DECIMAL = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;
const SWITCHES = new Map([
  ...['true', 'on', 'yes', '1'].map((word) => [word, true] as const),
  ...['false', 'off', 'no', '0'].map((word) => [word, false] as const),
]);

/** A thousand in one country, and one in another. */
export const isAmbiguous = (text: string): boolean => /^\D*[1-9]\d{0,2},\d{3}\s*$/.test(text);

/** NaN unless the text is one decimal number, with a point or a comma. `Number` alone would read "" as 0 and "0x10" as 16. */
export function parseNumber(text: string): number {
  // Word processors and web pages write a minus as U+2212.
  const plain = text.trim().replace('\u2212', '-').replace(',', '.');
  return DECIMAL.test(plain) && !isAmbiguous(text) ? Number(plain) : NaN;
}

/** Reads `1,2`, `1, 2`, `[1, 2]` or `(1 2)`. What is no number is NaN. */
export function parseNumbers(text: string): number[] {
  const bare = text.trim().replace(/^[[(](.*)[\])]$/s, '$1');
  return bare
    .trim()
    .split(/\s*,\s*|\s+/)
    .map(parseNumber);
}

/** Reads `#rrggbb` or `#rgb`. The `#` may be missing, since shells take it for a comment. */
export function parseColour(text: string): string | undefined {
  const digits = /^#?([\da-f]{6}|[\da-f]{3})$/.exec(text.trim().toLowerCase())?.[1];
  return digits && `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
}

export function rgbOf(colour: string): Rgb {
  const bytes = Number.parseInt(colour.slice(1), 16);
  return [(bytes >> 16) / 255, ((bytes >> 8) & 255) / 255, (bytes & 255) / 255];
}

export const parseSwitch = (text: string): boolean | undefined => SWITCHES.get(text.toLowerCase());

const RANGE = /\/\/\s*(-?\d{1,9}(?:\.\d{1,9})?)\s*(?:\.\.|to)\s*(-?\d{1,9}(?:\.\d{1,9})?)/;

/** The two ends in a comment such as `// 1..20`, as they are written. */
export const rangeIn = (line: string): string[] | undefined => RANGE.exec(line)?.slice(1);

/** Reads `0.004` or `1/255`. */
export function parseTolerance(text: string): number {
  const [top, bottom = 1, ...rest] = text.split('/').map(parseNumber);
  const value = top / bottom;
  if (rest.length === 0 && value >= 0 && value < 1) return value;
  const takes = 'a number from 0 to under 1, such as 0.004 or 1/255';
  throw new Problem('usage', `Colours run from 0 to 1, so tolerance takes ${takes}, not "${text}".`);
}
