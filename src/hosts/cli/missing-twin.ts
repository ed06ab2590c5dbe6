// The twin that a sketch lacks, to port the other into. It is handed all that the other is, and paints a ramp.

import { inspect } from 'node:util';
import type { SketchInfo } from '../../core/sketch/info.ts';
import type { Param } from '../../core/sketch/params.ts';

const UNIFORM_TYPES: Partial<Record<Param['type'], string>> = {
  number: 'float',
  integer: 'int',
  boolean: 'bool',
  choice: 'int',
  colour: 'vec3',
  point: 'vec2',
};

export function shaderFor({ params, still, hasGrid }: SketchInfo): string {
  const uniforms = Object.entries(params).flatMap(([name, { type }]) =>
    UNIFORM_TYPES[type] ? `${UNIFORM_TYPES[type]} u_${name}` : [],
  );
  const all = [
    'vec2 u_resolution',
    ...(still ? [] : ['float u_time']),
    ...uniforms,
    ...(hasGrid ? ['sampler2D u_grid'] : []),
  ];
  return `#version 300 es
precision highp float;

${all.map((uniform) => `uniform ${uniform};`).join('\n')}

out vec4 fragColor;

// gl_FragCoord counts pixels from the bottom left. Colours go from 0 to 1.
void main() {
  vec2 uv = gl_FragCoord.xy / u_resolution;
  fragColor = vec4(uv.x, uv.y, 0.5, 1.0);
}
`;
}

/** It declares the controls and stages that the shader has had until now, so that the shader's picture stays. */
export function loopFor({ title, params, stages }: SketchInfo): string {
  const literal = (value: unknown) =>
    inspect(value, { depth: null, breakLength: 110 }).replaceAll('\n', '\n  ');
  const declared = Object.entries(params).filter(([, { type }]) => type !== 'uniform');
  const marked = Object.keys(stages).length > 0 ? `  stages: ${literal(stages)},\n` : '';
  return `import { defineSketch } from 'diptych';

export default defineSketch({
  title: ${literal(title)},
  summary: '',
  params: ${literal(Object.fromEntries(declared))},
${marked}
  // x and y count pixels from the bottom left. Colours go from 0 to 1.
  pixel(x, y, u) {
    return [x / u.width, y / u.height, 0.5];
  },
});
`;
}
