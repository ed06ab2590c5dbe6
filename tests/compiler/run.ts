import { compile } from '../../src/glsl/compiler/compile.ts';
import { Instance } from '../../src/glsl/compiler/instance.ts';

export const HEADER = '#version 300 es\nprecision highp float; precision highp int; out vec4 colour;\n';

const centres = (count: number) => Array.from({ length: count }, (_, index) => index + 0.5);

/** Compiles and paints a whole shader, with no wrapper. */
export function run(source: string, width = 2, height = 2, uniforms = {}) {
  const instance = new Instance(compile(source));
  for (const slot of instance.compiled.uniforms)
    if (slot.type.scalar && slot.name in uniforms) instance.setUniform(slot, uniforms[slot.name]);
  instance.setTextures(({ name }) => uniforms[name]);
  return instance.paintGrid(centres(width), centres(height)).slice();
}
