// The twin that a sketch lacks, to port the other into. It is handed all that the other is, and paints a ramp.

import { inspect } from 'node:util';
import { PARAM_NAME } from '../../core/check-info.ts';
import { type Pair, shaderOf } from '../../core/pair.ts';
import type { Scene } from '../../core/scene.ts';
import { type Param, takesPicture } from '../../core/sketch/params.ts';
import { readUniform } from '../../core/sketch/uniform-values.ts';
import { type Input, isTable } from '../../core/state/inputs.ts';
import { faithfulParams } from '../../tools/drafts/uniform-params.ts';
import { floatLiteral } from '../../tools/export/glsl/literals.ts';
import { oneLine } from '../../tools/export/shared/text.ts';

/** Missing for a text, which only a loop can read. */
function declarationOf(name: string, value: Input, param?: Param): string | undefined {
  if (param?.type === 'choice')
    return `int u_${name}; // ${param.options.map((option, index) => `${index} ${oneLine(option)}`).join(', ')}`;
  if (typeof value === 'string') return undefined;
  if (typeof value === 'boolean') return `bool u_${name};`;
  if (typeof value === 'number') return `${param?.type === 'integer' ? 'int' : 'float'} u_${name};`;
  if (isTable(value)) return `sampler2D u_${name};`;
  if (Array.isArray(value) && [2, 3, 4].includes(value.length)) return `vec${value.length} u_${name};`;
  return `${value instanceof Int32Array ? 'int' : 'float'} u_${name}[${value.length}];`;
}

/** The picture's shader, or that of a buffer. */
export function shaderFor({ pair: { info }, inputs, buffers = [] }: Scene, buffer?: string): string {
  const { width, height, time, seed, mouse, mouseIsPressed, ...own } = inputs;
  const names = buffers.map(({ name }) => name);
  const [at, feedsBack] = [names.indexOf(buffer ?? ''), info.buffers?.turns !== 'once'];
  const all = [
    'vec2 u_resolution;',
    ...(info.still ? [] : ['float u_time;']),
    ...Object.entries(own).flatMap(([name, value]) => declarationOf(name, value, info.params[name]) ?? []),
    ...(feedsBack || at < 0 ? names : names.slice(0, at)).map((name) => `sampler2D u_${name};`),
    ...(feedsBack && at >= 0 ? ['int u_generation;'] : []),
  ];
  return `#version 300 es
precision highp float;

${all.map((uniform) => `uniform ${uniform}`).join('\n')}

out vec4 fragColor;

// gl_FragCoord counts pixels from the bottom left. Colours go from 0 to 1.
void main() {
  vec2 uv = gl_FragCoord.xy / u_resolution;
  fragColor = vec4(uv.x, uv.y, 0.5, 1.0);
}
`;
}

/** It has the shader's controls and stages. The values that get no control are prepared, so that the loop can read them too. */
export function loopFor(pair: Pair): string {
  const { title, stages } = pair.info;
  const literal = (value: unknown) =>
    inspect(value, { depth: null, breakLength: 110 }).replaceAll('\n', '\n  ');
  const declared = Object.entries(faithfulParams(shaderOf(pair)))
    .map(([name, param]) => [name, takesPicture(param) ? { type: 'image' } : param] as const)
    .filter(([name, { type }]) => type !== 'uniform' && PARAM_NAME.test(name));
  const constants = Object.entries(pair.info.params).flatMap(([name, param]) => {
    if (param.type !== 'uniform' || param.default === '' || declared.some(([other]) => other === name))
      return [];
    const value = readUniform(param.uniform, param.default);
    return [[name, Array.isArray(value) ? value.map((each) => Number(floatLiteral(each))) : value]];
  });
  const more = [
    Object.keys(stages).length > 0 && `  stages: ${literal(stages)},\n`,
    constants.length > 0 && `  prepare: () => (${literal(Object.fromEntries(constants))}),\n`,
  ];
  return `import { defineSketch } from 'diptych';

export default defineSketch({
  title: ${literal(title)},
  summary: '',
  params: ${literal(Object.fromEntries(declared))},
${more.filter(Boolean).join('')}
  // x and y count pixels from the bottom left. Colours go from 0 to 1.
  pixel(x, y, u) {
    return [x / u.width, y / u.height, 0.5];
  },
});
`;
}
