import type { Scene } from '../../render/painter.ts';
import { type DeclaredUniform, declaredUniforms } from '../glsl/uniforms.ts';

export const quote = (text: string): string => (/^[\w -]*$/.test(text) ? `'${text}'` : JSON.stringify(text));

/**
 * The lines that hand `u` to a shader, one for each uniform that it declares and the sketch has a value for.
 * `own` has the code for values that are not in `u`.
 */
export function uniformCalls(
  scene: Scene,
  glsl: string,
  shader: string,
  own: Record<string, string> = {},
): string[] {
  return declaredUniforms(glsl).flatMap((uniform) => {
    const value = own[uniform.name] ?? expressionFor(scene, uniform);
    if (value === undefined) return [];
    const setter = otherSetter(uniform);
    return setter
      ? `setOtherUniform(gpu, ${shader}, '${setter}', '${uniform.name}', ${value});`
      : `${shader}.setUniform('${uniform.name}', ${value});`;
  });
}

function expressionFor(
  { twins, inputs }: Scene,
  { name, type, length }: DeclaredUniform,
): string | undefined {
  if (name === 'u_resolution') return '[u.width, u.height]';
  const key = name.slice(2);
  if (!name.startsWith('u_') || !Object.hasOwn(inputs, key) || key === 'width' || key === 'height')
    return undefined;

  const param = twins.info.params[key];
  const value = inputs[key];
  if (param?.type === 'text') return undefined;
  if (type === 'sampler2D') return `asTexture(gpu, '${key}', u.${key})`;
  if (type === 'vec4' && !length && Array.isArray(value) && value.length === 3) return `[...u.${key}, 1]`;
  const plain =
    param?.type === 'choice' ? `[${param.options.map(quote).join(', ')}].indexOf(u.${key})` : `u.${key}`;
  // p5 takes nothing but `true` for true.
  return type === 'bool' && !length && typeof value !== 'boolean' ? `Boolean(${plain})` : plain;
}

/** WebGL's function for a uniform that p5's `setUniform` would ignore. */
function otherSetter({ type, length }: DeclaredUniform): string | undefined {
  const isLongArray = Number(length) > 1 && type !== 'bool';
  const isKnown = /^(float|int|bool|i?vec\d|mat\d|sampler2D)$/.test(type);
  // An array whose length is a name might have one element.
  if (isKnown && (length === undefined || isLongArray)) return undefined;
  if (type.startsWith('mat')) return `uniformMatrix${type.slice(3).replace(/(\d)x\1/, '$1')}fv`;
  const suffix = { u: 'ui', i: 'i' }[type[0]] ?? 'f';
  return `uniform${/\d/.exec(type)?.[0] ?? 1}${suffix}v`;
}
