// Where no loop declares buffers, a shader has those that its picture reads, itself or by way of another.

import { Problem } from '../../common/problem.ts';
import { translate } from '../../glsl/passes/translate.ts';
import type { DeclaredUniform } from '../../glsl/passes/uniforms.ts';
import type { ShaderSource, Shaders } from '../../glsl/source/source.ts';
import { MOST_BUFFERS, type SketchInfo } from './info.ts';
import { keyOf } from './uniform-values.ts';

export const samplersOf = (source: ShaderSource): DeclaredUniform[] =>
  translate(source).uniforms.filter(({ type }) => type === 'sampler2D');

/** The name of the buffer or picture that a sampler reads. */
export const inputReadBy = ({ name, channel }: DeclaredUniform): string => channel?.name ?? keyOf(name);

/** The uniforms that a person may set. A channel's picture goes by its own name, which the passes share. */
export const settableIn = (source: ShaderSource): DeclaredUniform[] =>
  translate(source).uniforms.flatMap(({ channel, ...uniform }) =>
    !channel ? uniform : channel.kind === 'picture' ? { ...uniform, name: channel.name } : [],
  );

/** Such buffers are painted in the order of their names. */
export function withShaderBuffers(info: SketchInfo, { source, passes = {} }: Shaders): SketchInfo {
  if (info.buffers || Object.keys(passes).length === 0) return info;
  const isBuffer = (name: string) => Object.hasOwn(passes, name) && !Object.hasOwn(info.params, name);
  const readBy = (pass: ShaderSource) => samplersOf(pass).map(inputReadBy).filter(isBuffer);
  const reached = new Set(readBy(source));
  for (const name of reached) for (const other of readBy(passes[name])) reached.add(other);
  if (reached.size === 0) return info;
  if (reached.size > MOST_BUFFERS) {
    const message = `It reads ${reached.size} buffers, past the limit of ${MOST_BUFFERS}.`;
    throw new Problem('limit', message, { file: source.files[0] });
  }

  const names = [...reached].sort();
  const feedsBack = names.some((name) => readBy(passes[name]).some((other) => other >= name));
  const buffers = { names, turns: feedsBack ? 'frames' : 'once', inLoop: false } as const;
  return { ...info, buffers, ...(feedsBack && { hasFrames: true, still: false }) };
}
