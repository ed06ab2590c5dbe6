// Parameter values to and from the text of flags and links.
import { Problem } from '../problem.ts';
import type { Param, Point, Rgb, Value } from './params.ts';

const DECIMAL = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;
const LONGEST_TEXT = 200;
const SWITCHES = new Map([
  ...['true', 'on', 'yes', '1'].map((word) => [word, true] as const),
  ...['false', 'off', 'no', '0'].map((word) => [word, false] as const),
]);

/** NaN unless the text is one decimal number. `Number` alone would read "" as 0 and "0x10" as 16. */
export function parseNumber(text: string): number {
  // Word processors and web pages write a minus as U+2212.
  const plain = text.trim().replace('\u2212', '-');
  return DECIMAL.test(plain) ? Number(plain) : NaN;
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

export const formatValue = (value: Value): string => String(value);

/** Throws a problem that names the parameter and what it takes. */
export function parseValue(name: string, param: Param, text: string): Value {
  const value = read(param, text.trim());
  if (value !== undefined) return value;
  throw new Problem('usage', `${name} takes ${describeParam(param)}, not "${text}".`);
}

function read(param: Param, text: string): Value | undefined {
  switch (param.type) {
    case 'number':
    case 'integer': {
      const value = parseNumber(text);
      const fits = value >= param.min && value <= param.max;
      return fits && (param.type === 'number' || Number.isInteger(value)) ? value : undefined;
    }
    case 'boolean':
      return SWITCHES.get(text.toLowerCase());
    case 'choice':
      return (
        param.options.find((option) => option === text) ??
        param.options.find((option) => option.toLowerCase() === text.toLowerCase())
      );
    case 'colour':
      return parseColour(text);
    case 'point': {
      const values = parseNumbers(text);
      const fits = values.length === 2 && values.every((value) => value >= param.min && value <= param.max);
      return fits ? ([values[0], values[1]] satisfies Point) : undefined;
    }
    case 'text':
      return text.length <= LONGEST_TEXT && new RegExp(`^(?:${param.pattern})$`, 'i').test(text)
        ? text
        : undefined;
  }
}

export function describeParam(param: Param): string {
  switch (param.type) {
    case 'number':
      return `a number from ${param.min} to ${param.max}`;
    case 'integer':
      return `a whole number from ${param.min} to ${param.max}`;
    case 'boolean':
      return 'true or false';
    case 'choice':
      return `one of ${param.options.join(', ')}`;
    case 'colour':
      return 'a colour such as #8b4513';
    case 'point':
      return `a point x,y with each from ${param.min} to ${param.max}`;
    case 'text':
      return param.takes;
  }
}
