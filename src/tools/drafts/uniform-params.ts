// A uniform that no parameter feeds gets a control of its own.

import type { ShaderCode } from '../../core/side.ts';
import { rangeIn, rgbOf } from '../../core/sketch/literals.ts';
import type { Param, Params } from '../../core/sketch/params.ts';
import { settableIn } from '../../core/sketch/shader-buffers.ts';
import { filledWith, keyOf, readUniform } from '../../core/sketch/uniform-values.ts';
import { GUESSED_ROLES } from '../../glsl/passes/supplied.ts';
import type { DeclaredUniform } from '../../glsl/passes/uniforms.ts';
import { sourcesOf } from '../../glsl/source/source.ts';
import { MOST_ENTRIES } from './limits.ts';

const COLOUR = /col(ou?r)?|tint|rgb|ink|paint/i;

const BUILT_IN = ['width', 'height', 'resolution', 'time', 'seed', 'mouse', 'grid', 'generation', 'pass'];

/** `inputs` are those that a loop has already. */
export function uniformParams(code: ShaderCode, inputs: readonly string[] = []): Params {
  const taken = [...BUILT_IN, ...inputs, ...Object.keys(code.passes ?? {})];
  const entries = sourcesOf(code).flatMap((shader) => {
    const lines = shader.text.split('\n');
    const uniforms = settableIn(shader);
    const isFree = ({ name }: DeclaredUniform) => !taken.includes(keyOf(name));
    // Beside a picture, these names mean what they do in a filter.
    const hasPicture = uniforms.some((each) => each.type === 'sampler2D' && isFree(each));
    const paramFor = (uniform: DeclaredUniform): Param =>
      hasPicture && (uniform.role === 'texelSize' || uniform.role === 'pictureSize') && !uniform.default
        ? { type: 'uniform', uniform, default: '', about: 'It is supplied, unless you give it a value.' }
        : paramOf(uniform, lines[(uniform.line ?? 0) - 1] ?? '');
    return uniforms
      .filter((uniform) => (!uniform.role || GUESSED_ROLES.includes(uniform.role)) && isFree(uniform))
      .slice(0, MOST_ENTRIES)
      .map((uniform) => [keyOf(uniform.name), paramFor(uniform)]);
  });
  return Object.fromEntries(entries);
}

/** For a shader's file, whose picture must stay: only the controls that hold the very value that it gives. */
export function faithfulParams(shader: ShaderCode): Params {
  const uniforms = sourcesOf(shader).flatMap((source) => settableIn(source));
  const entries = Object.entries(uniformParams(shader)).filter(([key, param]) => {
    const uniform = uniforms.find(({ name }) => keyOf(name) === key) as DeclaredUniform;
    if (uniform.default === undefined) return !uniform.role;
    const given = readUniform(uniform, uniform.default);
    return param.type === 'colour'
      ? String(given) === String(rgbOf(param.default).map(Math.fround))
      : given !== undefined;
  });
  return Object.fromEntries(entries);
}

function paramOf(uniform: DeclaredUniform, line: string): Param {
  const written = readUniform(uniform, uniform.default ?? '');
  const given = [written ?? []].flat().map((value) => Number(Number(value).toPrecision(7)));
  const about = `The shader's ${uniform.type} ${uniform.name}.`;
  const type = uniform.count ? 'array' : uniform.type;

  if (type === 'bool') return { type: 'boolean', default: given[0] === 1, about };
  if (type === 'vec3' && COLOUR.test(uniform.name) && given.every((value) => value >= 0 && value <= 1))
    return { type: 'colour', default: hexOf(written === undefined ? [0, 0, 0] : given), about };
  if (!['float', 'int', 'vec2'].includes(type)) {
    const text = written === undefined ? filledWith(uniform, () => 0) : (uniform.default as string);
    return { type: 'uniform', uniform, default: text, about };
  }

  const reach = Math.max(type === 'int' ? 10 : 1, ...given.map((value) => 2 * Math.abs(value)));
  const least = given.some((value) => value < 0) ? -reach : 0;
  const ends = rangeIn(line)?.map(Number) ?? [least, reach];
  const [low, high] = type === 'int' ? ends.map(Math.trunc) : ends;
  const range = { min: Math.min(low, high, ...given), max: Math.max(low, high, ...given), about };
  const [x = Math.min(Math.max(0, range.min), range.max), y = x] = given;
  if (type === 'vec2') return { type: 'point', default: [x, y], ...range };
  return { type: type === 'int' ? 'integer' : 'number', default: x, ...range };
}

function hexOf(rgb: number[]): string {
  const bytes = rgb.map((value) => Math.round(value * 255));
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}
