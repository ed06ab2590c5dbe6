// The text of `--set` as the value of a uniform of any type.

import type { DeclaredUniform } from '../../glsl/passes/uniforms.ts';
import { builtInType, type Scalar } from '../../glsl/types/type.ts';
import { parseColour, parseNumber, parseSwitch, rgbOf } from './literals.ts';

const RANGES: Record<Scalar, [min: number, max: number]> = {
  float: [-3.4028235e38, 3.4028235e38],
  int: [-(2 ** 31), 2 ** 31 - 1],
  uint: [0, 2 ** 32 - 1],
  bool: [0, 1],
};

/** The name by which a reference reads a uniform: `u_gain` is `u.gain`. */
export const keyOf = (name: string): string => name.replace(/^u_(?=.)/, '');

/** Of a whole uniform, arrays included. Missing for a sampler. */
function wholeShapeOf({ type, count = 1 }: DeclaredUniform): { scalar: Scalar; length: number } | undefined {
  const shape = builtInType(type);
  return shape?.scalar && { scalar: shape.scalar, length: shape.size * count };
}

/** Undefined unless the text has just the numbers that the uniform takes. A lone colour stays `[r, g, b]`. */
export function readUniform(uniform: DeclaredUniform, text: string): number | boolean | number[] | undefined {
  const shape = wholeShapeOf(uniform);
  if (!shape) return undefined;
  const takesColours = /^vec[34]$/.test(uniform.type);
  const words = text
    .replace(/\b[iub]?(vec|mat)\d(x\d)?(?=\s*\()|[[\]()]/g, ' ')
    .trim()
    .split(/\s*,\s*|\s+/);
  const numbers = words.flatMap((word) => {
    const colour = takesColours && (word.startsWith('#') || words.length === 1) ? colourOf(word) : undefined;
    if (colour) return uniform.type === 'vec4' && uniform.count ? [...colour, 1].slice(0, 4) : colour;
    return Number(parseSwitch(word) ?? parseNumber(word.replace(/(?<=[\d.])f$/, '')));
  });

  const [min, max] = RANGES[shape.scalar];
  const isLoneColour = takesColours && !uniform.count && words.length === 1 && numbers.length === 3;
  if (numbers.length !== shape.length && !isLoneColour) return undefined;
  if (!numbers.every((n) => n >= min && n <= max && (shape.scalar === 'float' || Number.isInteger(n))))
    return undefined;
  const values = shape.scalar === 'float' ? numbers.map(Math.fround) : numbers;
  if (shape.length > 1 || uniform.count) return values;
  return shape.scalar === 'bool' ? values[0] === 1 : values[0];
}

function colourOf(word: string): number[] | undefined {
  // Without its # a colour must not pass for a number.
  if (!word.startsWith('#') && !Number.isNaN(parseNumber(word))) return undefined;
  const [, rgb = word, alpha] = /^(#[\da-f]{6})([\da-f]{2})$/i.exec(word) ?? [];
  const colour = parseColour(rgb);
  return colour ? [...rgbOf(colour), ...(alpha ? [Number.parseInt(alpha, 16) / 255] : [])] : undefined;
}

/** A mouse or a resolution is declared with two, three or four numbers. */
export function fitted(
  uniform: DeclaredUniform,
  value: number | readonly number[],
): number | boolean | number[] {
  if (typeof value === 'number') return uniform.type === 'bool' ? value !== 0 : value;
  return Array.from({ length: wholeShapeOf(uniform)?.length ?? 0 }, (_, index) => value[index] ?? 0);
}

/** Every number of a uniform the same, as text. */
export const filledWith = (uniform: DeclaredUniform, number: () => number): string =>
  Array.from({ length: wholeShapeOf(uniform)?.length ?? 0 }, number).join();

export const A_PICTURE = 'the path of a PNG, JPEG or PFM picture';

export function describeUniform(uniform: DeclaredUniform): string {
  const shape = wholeShapeOf(uniform);
  if (!shape) return A_PICTURE;
  const { type, count } = uniform;
  const [one, several] = {
    float: ['a number', 'numbers'],
    int: ['a whole number', 'whole numbers'],
    uint: ['a whole number from 0', 'whole numbers from 0'],
    bool: ['true or false', 'times true or false'],
  }[shape.scalar];
  const extra =
    /^vec[34]$/.test(type) && !count
      ? ', or a colour such as #8b4513'
      : type.startsWith('mat')
        ? ', column by column'
        : '';
  return `${shape.length === 1 ? one : `${shape.length} ${several} with commas between`}${extra} (${type}${count ? `[${count}]` : ''})`;
}
