import { wordsOf } from '../preprocessor/tokens.ts';
import type { ShaderSource } from '../source/source.ts';
import { translate } from './translate.ts';

/** Whether a shader says that it is GLSL ES and nothing more: by its version, or else by a precision that no `GL_ES` guards. */
export function isPlainEs(source: ShaderSource): boolean {
  const { home, version, versionLine, nodes } = translate(source);
  if (home === 'qt' || home === 'shadertoy' || nodes.some(({ kind }) => kind === 'stage')) return false;
  if (versionLine) return version === 100 || version === 300;
  const setsPrecision = nodes.some((node) => node.kind === 'precision' && node.type.name === 'float');
  return setsPrecision && !wordsOf(source.text).includes('GL_ES');
}
