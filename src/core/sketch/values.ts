// Parameter values to and from the text of flags and links.
import { Problem } from '../../common/problem.ts';
import { isAmbiguous, parseColour, parseNumber, parseNumbers, parseSwitch } from './literals.ts';
import { type Param, type Point, takesPicture, type Value } from './params.ts';
import { A_PICTURE, describeUniform, readUniform } from './uniform-values.ts';

const LONGEST_TEXT = 200;

export const formatValue = (value: Value): string => String(value);

/** Throws a problem that names the parameter and what it takes. */
export function parseValue(name: string, param: Param, text: string): Value {
  const value = read(param, text.trim());
  if (value !== undefined) return value;
  throw refusal(name, describeParam(param), text, param.type === 'number' || param.type === 'integer');
}

export function refusal(name: string, takes: string, text: string, isNumber: boolean): Problem {
  const readings = ` The comma could mean ${text.replace(',', '')} or ${text.replace(',', '.')}.`;
  return new Problem(
    'usage',
    `${name} takes ${takes}, not "${text}".${isNumber && isAmbiguous(text) ? readings : ''}`,
  );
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
      return parseSwitch(text);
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
    case 'image':
      return text || undefined;
    case 'uniform':
      return (takesPicture(param) ? text : readUniform(param.uniform, text) !== undefined) ? text : undefined;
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
    case 'image':
      return A_PICTURE;
    case 'uniform':
      return describeUniform(param.uniform);
  }
}
