// The one schema behind types, controls, uniforms, links, flags, validation and sweeps.
import type { DeclaredUniform } from '../../glsl/passes/uniforms.ts';
import type { Table } from '../../library/table.ts';

interface Described {
  /** One sentence for a learner. */
  about?: string;
}

export interface NumberParam extends Described {
  type: 'number' | 'integer';
  default: number;
  min: number;
  max: number;
  /** The slider's step. Links and flags take any value in range. */
  step?: number;
  /** Sweeps stay at or below this value. */
  breaksParity?: { above: number };
}

export interface BooleanParam extends Described {
  type: 'boolean';
  default: boolean;
  breaksParity?: readonly boolean[];
}

/** The CPU twin gets the option's name, and the shader its index as an `int`. */
export interface ChoiceParam extends Described {
  type: 'choice';
  options: readonly string[];
  default: string;
  breaksParity?: readonly string[];
}

export interface ColourParam extends Described {
  type: 'colour';
  /** `#rrggbb` */
  default: string;
}

export interface PointParam extends Described {
  type: 'point';
  default: Point;
  /** The range of both coordinates. */
  min: number;
  max: number;
}

/** Only TypeScript gets the text. `prepare` turns it into numbers for the shader. */
export interface TextParam extends Described {
  type: 'text';
  default: string;
  /** A regular expression that the whole text must match, in either case of letters. */
  pattern: string;
  /** The pattern in words, to follow "NAME takes". */
  takes: string;
  /** The values that sweeps and shuffles choose from. */
  examples?: readonly string[];
}

/** The name of the picture that Diptych paints itself. */
export const SAMPLE_PICTURE = 'diptych-sample.png';

/** Its value is a picture's name: a path in Node, and on a page that of a file which the browser keeps. */
export interface ImageParam extends Described {
  type: 'image';
  /** The sample picture, unless a p5 sketch names a file of its project. */
  default: string;
}

/** A uniform of a shader that came without a sketch. Its value stays text, and is empty while nobody has set it. */
export interface UniformParam extends Described {
  type: 'uniform';
  uniform: DeclaredUniform;
  default: string;
  /** What sweeps choose from: a range for each of its numbers, or a list. Without it they leave it alone. */
  sweep?: { min: number; max: number } | { values: readonly string[] };
}

export type Param =
  NumberParam | BooleanParam | ChoiceParam | ColourParam | PointParam | TextParam | ImageParam | UniformParam;
export type Params = Readonly<Record<string, Param>>;

/** As a sketch declares them. */
export type DeclaredParam = Param | Omit<ImageParam, 'default'>;
export type DeclaredParams = Readonly<Record<string, DeclaredParam>>;

export type Point = readonly [x: number, y: number];
export type Rgb = readonly [r: number, g: number, b: number];

/** A parameter's value as states, presets and links hold it. */
export type Value = number | boolean | string | Point;
export type Values = Readonly<Record<string, Value>>;

export type ValueOf<P extends DeclaredParam> = P extends ChoiceParam
  ? P['options'][number]
  : P extends ColourParam | TextParam
    ? string
    : P extends PointParam
      ? Point
      : P extends BooleanParam
        ? boolean
        : number;

/** A parameter's value as `pixel` sees it. */
export type InputOf<P extends DeclaredParam> = P extends ColourParam
  ? Rgb
  : P extends { type: 'image' }
    ? Table
    : ValueOf<P>;

export const takesPicture = (param?: Param): boolean =>
  param?.type === 'image' || (param?.type === 'uniform' && param.uniform.type === 'sampler2D');

/** The name of each picture among the values, by its parameter. A sampler that nobody has set has none. */
export const picturesIn = (params: Params, values: Values): Record<string, string> =>
  Object.fromEntries(
    Object.entries(values).filter(([name, value]) => takesPicture(params[name]) && value !== ''),
  ) as Record<string, string>;

export function breaksParity(param: Param, value: Value): boolean {
  switch (param.type) {
    case 'number':
    case 'integer':
      return (value as number) > (param.breaksParity?.above ?? Infinity);
    case 'boolean':
    case 'choice':
      return param.breaksParity?.some((breaking) => breaking === value) ?? false;
    default:
      return false;
  }
}
