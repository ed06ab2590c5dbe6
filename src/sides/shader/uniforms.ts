// Uniforms go straight to WebGL, because p5's setUniform silently drops several types.

import { Problem } from '../../common/problem.ts';
import type { Sampling } from '../../glsl/source/source.ts';
import type { Table } from '../../library/table.ts';
import { type HeldBuffer, isSampled, samplingKey, type Uniforms } from './device.ts';

type Gl = WebGL2RenderingContext;
type Setter = (location: WebGLUniformLocation, values: number[]) => void;

interface UniformType {
  name: string;
  /** How many numbers one value has. */
  length: number;
  set: Setter;
}

export interface Uniform {
  name: string;
  location: WebGLUniformLocation;
  /** The array's length, or 1. */
  count: number;
  /** Missing for a sampler. */
  type?: UniformType;
}

function uniformTypes(gl: Gl): Map<number, UniformType> {
  const types = new Map<number, UniformType>();
  const scalars = [
    ['FLOAT', 'f', ''],
    ['INT', 'i', 'i'],
    ['UNSIGNED_INT', 'ui', 'u'],
    ['BOOL', 'f', 'b'],
  ] as const;
  for (const [scalar, suffix, prefix] of scalars) {
    const name = scalar === 'UNSIGNED_INT' ? 'uint' : scalar.toLowerCase();
    types.set(gl[scalar], { name, length: 1, set: (at, values) => gl[`uniform1${suffix}v`](at, values) });
    for (const length of [2, 3, 4] as const) {
      const set: Setter = (at, values) => gl[`uniform${length}${suffix}v`](at, values);
      types.set(gl[`${scalar}_VEC${length}`], { name: `${prefix}vec${length}`, length, set });
    }
  }
  for (const shape of ['2', '3', '4', '2x3', '2x4', '3x2', '3x4', '4x2', '4x3'] as const) {
    const set: Setter = (at, values) => gl[`uniformMatrix${shape}fv`](at, false, values);
    types.set(gl[`FLOAT_MAT${shape}`], {
      name: `mat${shape}`,
      length: Number(shape[0]) * Number(shape.at(-1)),
      set,
    });
  }
  return types;
}

export function activeUniforms(gl: Gl, program: WebGLProgram): Uniform[] {
  const types = uniformTypes(gl);
  return Array.from({ length: gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS) }).flatMap((_, index) => {
    const info = gl.getActiveUniform(program, index);
    const location = info && gl.getUniformLocation(program, info.name);
    return location
      ? [{ name: info.name.replace(/\[0\]$/, ''), location, count: info.size, type: types.get(info.type) }]
      : [];
  });
}

/** Sets every uniform of the program in use. One without a value is zero, whatever an earlier pass gave it. */
export function setUniforms(
  gl: Gl,
  uniforms: readonly Uniform[],
  values: Uniforms,
  textures: { bind(unit: number, source?: Table | HeldBuffer, sampling?: Sampling): void },
): void {
  let unit = 0;
  for (const { name, location, count, type } of uniforms) {
    const value = values[name];
    if (type) {
      type.set(location, fit(name, type, count, value));
    } else {
      textures.bind(
        unit,
        isSampled(value) ? value : undefined,
        values[samplingKey(name)] as Sampling | undefined,
      );
      gl.uniform1i(location, unit++);
    }
  }
}

/** A value as all the numbers of a uniform. */
export function fit(
  name: string,
  type: Omit<UniformType, 'set'>,
  count: number,
  value: Uniforms[string] | undefined,
): number[] {
  const numbers = new Array<number>(type.length * count).fill(0);
  if (value === undefined) return numbers;
  if (isSampled(value))
    throw new Problem(
      'uniform',
      `${name} is a ${type.name} in the shader, but is given a table. Declare it as a sampler2D.`,
    );

  const given = typeof value === 'object' ? Array.from(value as ArrayLike<number>) : [Number(value)];
  // A colour in a vec4 is opaque.
  if (type.name === 'vec4' && count === 1 && given.length === 3) given.push(1);
  // A driver may shorten an array to the part that the shader reads, so any whole number of elements fits one.
  if (given.length % type.length !== 0) {
    throw new Problem(
      'uniform',
      `${name} is a ${type.name} in the shader, which takes ${type.length} numbers, but is given ${given.length}.`,
    );
  }
  return numbers.map((_, index) => given[index] ?? 0);
}
