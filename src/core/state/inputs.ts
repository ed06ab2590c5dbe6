import { supply } from '../../glsl/passes/supplied.ts';
import type { BuiltIns, Prepared, Table } from '../sketch/define.ts';
import { rgbOf } from '../sketch/literals.ts';
import type { Param, Params, UniformParam, Value } from '../sketch/params.ts';
import { filledWith, fitted, readUniform } from '../sketch/uniform-values.ts';
import type { State } from './state.ts';

export type Input = Prepared[string] | string;

/** The `u` of `pixel(x, y, u)`. */
export type Inputs = Readonly<BuiltIns & Record<string, Input>>;

export const isTable = (value: unknown): value is Table =>
  typeof value === 'object' && value !== null && 'data' in value;

/** Whether two sets of inputs agree in those named. A table is only ever the same as itself. */
export function sameInputs<T>(a: T, b: T, names: readonly (keyof T)[]): boolean {
  return names.every(
    (name) => a[name] === b[name] || (!isTable(a[name]) && String(a[name]) === String(b[name])),
  );
}

/** Rounds numbers to float32, as a uniform would, so that both sides start from the same values. */
export function rounded(value: Input): Input {
  if (typeof value === 'number') return Math.fround(value);
  return Array.isArray(value) ? value.map(Math.fround) : value;
}

/** `pictures` are by their parameters. One that is not among them is left out. */
export function inputsOf(
  params: Params,
  state: State,
  pictures: Readonly<Record<string, Table>> = {},
): Inputs {
  const { width, height, time, seed, mouse, mouseIsPressed, values } = state;
  const builtIns = {
    width,
    height,
    time: rounded(time),
    seed,
    mouse: rounded(mouse),
    mouseIsPressed,
  } as Inputs;
  const own = Object.entries(values).flatMap(([name, value]) => {
    const param = params[name];
    if (param?.type === 'image') return [];
    return param?.type === 'uniform'
      ? uniformInputs(name, param, value as string, builtIns, pictures)
      : [[name, inputOf(param, value)]];
  });
  return { ...builtIns, ...pictures, ...Object.fromEntries(own) };
}

/** A reference sees what the shader does, set or not, and may read it by the shader's own name too. */
function uniformInputs(
  name: string,
  { uniform }: UniformParam,
  text: string,
  builtIns: Inputs,
  pictures: Record<string, Table>,
): [string, Input][] {
  const names = [name, uniform.name, ...(uniform.role === 'time' ? ['time'] : [])];
  if (text !== '') {
    const given = Object.hasOwn(pictures, name) ? pictures[name] : readUniform(uniform, text);
    return given === undefined ? [] : names.map((each) => [each, given]);
  }
  const value = uniform.role
    ? rounded(fitted(uniform, supply(uniform.role, uniform.name, { ...builtIns, ...pictures })))
    : readUniform(
        uniform,
        filledWith(uniform, () => 0),
      );
  return value === undefined ? [] : names.filter((each) => !(each in builtIns)).map((each) => [each, value]);
}

function inputOf(param: Param | undefined, value: Value): Input {
  if (param?.type === 'integer') return value;
  return rounded(param?.type === 'colour' ? rgbOf(value as string) : value);
}
