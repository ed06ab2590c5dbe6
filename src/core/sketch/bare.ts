// A shader that came without a sketch is described as one, with its uniforms for parameters.

import { stageCallsIn } from '../../glsl/passes/stage-calls.ts';
import { translate } from '../../glsl/passes/translate.ts';
import { type Shaders, sourcesOf } from '../../glsl/source/source.ts';
import type { Stage } from './define.ts';
import type { SketchInfo } from './info.ts';
import type { UniformParam } from './params.ts';
import { settableIn, withShaderBuffers } from './shader-buffers.ts';
import { keyOf, readUniform } from './uniform-values.ts';

export const bareStages = (names: readonly string[]): Record<string, Stage> =>
  Object.fromEntries(names.map((name) => [name, { about: '', range: [0, 1] }]));

/** A sketch that has no loop to describe it. */
export const describeUnported = (title: string): SketchInfo => ({
  title,
  summary: '',
  tags: [],
  still: true,
  params: {},
  presets: {},
  stages: {},
  prepares: false,
});

/** Throws a problem if the shader is of a kind that is not supported. */
export function describeBareShader(title: string, shader: Shaders): SketchInfo {
  const info = withShaderBuffers(describeUnported(title), shader);
  const { nodes } = translate(shader.source);
  const painted = info.buffers ? sourcesOf(shader) : [shader.source];
  const builtIn = info.buffers ? [...info.buffers.names, 'generation', 'pass'] : [];
  const uniforms = painted.flatMap(settableIn).filter(({ name }) => !builtIn.includes(keyOf(name)));
  const params = new Map<string, UniformParam>();
  let time: number | undefined;
  for (const uniform of uniforms) {
    const key = keyOf(uniform.name);
    // Of `u_k` and `k`, the name `k` reaches the first.
    if (params.has(key) && key === uniform.name) continue;
    const given = uniform.default === undefined ? undefined : readUniform(uniform, uniform.default);
    // As a default it leaves --time free to choose another.
    if (uniform.role === 'time' && given !== undefined) time = Number(given);
    const text = given === undefined || uniform.role === 'time' ? '' : uniform.default;
    params.set(key, { type: 'uniform', uniform, default: text ?? '' });
  }
  return {
    ...info,
    still: info.still && !uniforms.some(({ role }) => role === 'time' || role === 'frame' || role === 'date'),
    params: Object.fromEntries(params),
    stages: bareStages(stageCallsIn(nodes).map(({ name }) => name)),
    // Someone's own shader was not written to keep float32 exact for an hour.
    latestTime: 20,
    start: time === undefined ? {} : { time },
  };
}
