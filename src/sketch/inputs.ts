import type { BuiltIns, Prepared, Table } from './define.ts';
import type { Param, Params, UniformParam, Value } from './params.ts';
import type { State } from './state.ts';
import { filledWith, readUniform } from './uniform-values.ts';
import { rgbOf } from './values.ts';

export type Input = Prepared[string] | string;

/** The `u` of `pixel(x, y, u)`. */
export type Inputs = Readonly<BuiltIns & Record<string, Input>>;

const BUILT_IN = ['width', 'height', 'time', 'seed', 'mouse'];

export const isTable = (value: unknown): value is Table =>
  typeof value === 'object' && value !== null && 'data' in value;

/** Whether two sets of inputs agree in those named. A table is only ever the same as itself. */
export function sameInputs(
  a: Readonly<Record<string, unknown>>,
  b: Readonly<Record<string, unknown>>,
  names: readonly string[],
): boolean {
  return names.every(
    (name) => a[name] === b[name] || (!isTable(a[name]) && String(a[name]) === String(b[name])),
  );
}

/** Rounds numbers to float32, as a uniform would, so that both sides start from the same values. */
export function rounded(value: Input): Input {
  if (typeof value === 'number') return Math.fround(value);
  return Array.isArray(value) ? value.map(Math.fround) : value;
}

export function inputsOf(params: Params, { width, height, time, seed, mouse, values }: State): Inputs {
  const own = Object.entries(values).flatMap(([name, value]) => {
    const param = params[name];
    return param?.type === 'uniform'
      ? uniformInputs(name, param, value as string)
      : [[name, inputOf(param, value)]];
  });
  return { width, height, time: rounded(time), seed, mouse: rounded(mouse), ...Object.fromEntries(own) };
}

/** A reference may read a uniform by the name that the shader gives it, too. One that nobody set is 0 on both sides. */
function uniformInputs(name: string, { uniform, picture }: UniformParam, text: string): [string, Input][] {
  if (text === '' && (uniform.role || BUILT_IN.includes(name))) return [];
  const value = picture ?? readUniform(uniform, text || filledWith(uniform, () => 0));
  if (value === undefined) return [];
  const names = [name, uniform.name, ...(uniform.role === 'time' ? ['time'] : [])];
  return names.map((each) => [each, value]);
}

function inputOf(param: Param | undefined, value: Value): Input {
  if (param?.type === 'integer') return value;
  return rounded(param?.type === 'colour' ? rgbOf(value as string) : value);
}
