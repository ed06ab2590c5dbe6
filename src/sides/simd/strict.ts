import { translate } from '../../glsl/passes/translate.ts';
import type { ShaderSource } from '../../glsl/source/source.ts';
import { blankComments } from '../../glsl/source/source.ts';

/**
 * Translating a dialect forgives much that GLSL ES does not. A shader file that says that it is plain GLSL ES,
 * by its version or else by its precision, is held to the language as it is written: this gives that text.
 */
export function strictTextOf(shader: ShaderSource): string | undefined {
  if (!['glsl', 'p5'].includes(translate(shader).home)) return undefined;
  const code = blankComments(shader.text);
  const version = /^[ \t]*#[ \t]*version\b(.*)/m.exec(code)?.[1];
  const isPlain =
    version === undefined
      ? /\bprecision\s+\w+p\s+float\b/.test(code) && !/#\s*if.*\bGL_ES\b/.test(code)
      : !/^\s*(1[1-5]0|3[1-3]0|4[0-6]0)\b/.test(version);
  return isPlain && !/\bstage\s*\(\s*["']/.test(code) ? shader.text : undefined;
}
