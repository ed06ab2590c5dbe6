// The one schema behind types, controls, uniforms, links, flags, validation and sweeps.
import type { DeclaredUniform } from '../../glsl/passes/uniforms.ts';
import type { Table } from './define.ts';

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

/** A uniform of a shader that came without a sketch. Its value stays text, and is empty while nobody has set it. */
export interface UniformParam extends Described {
  type: 'uniform';
  uniform: DeclaredUniform;
  default: string;
  /** What sweeps choose from: a range for each of its numbers, or a list. Without it they leave it alone. */
  sweep?: { min: number; max: number } | { values: readonly string[] };
  /** A sampler's picture, once its file has been read. */
  picture?: Table;
}

export type Param =
  NumberParam | BooleanParam | ChoiceParam | ColourParam | PointParam | TextParam | UniformParam;
export type Params = Readonly<Record<string, Param>>;

export type Point = readonly [x: number, y: number];
export type Rgb = readonly [r: number, g: number, b: number];

/** A parameter's value as states, presets and links hold it. */
export type Value = number | boolean | string | Point;
export type Values = Readonly<Record<string, Value>>;

export type ValueOf<P extends Param> = P extends ChoiceParam
  ? P['options'][number]
  : P extends ColourParam | TextParam
    ? string
    : P extends PointParam
      ? Point
      : P extends BooleanParam
        ? boolean
        : number;

/** A parameter's value as `pixel` sees it. */
export type InputOf<P extends Param> = P extends ColourParam ? Rgb : ValueOf<P>;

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
