import { isPlainEs } from '../../glsl/passes/plain-es.ts';
import type { ShaderSource } from '../../glsl/source/source.ts';

/**
 * Translating a dialect forgives much that GLSL ES does not. A shader file that says that it is plain GLSL ES,
 * by its version or else by its precision, is held to the language as it is written: this gives that text.
 */
export function strictTextOf(shader: ShaderSource): string | undefined {
  return isPlainEs(shader) ? shader.text : undefined;
}
