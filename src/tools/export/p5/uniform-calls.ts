import type { Scene } from '../../../core/scene.ts';
import { keyOf } from '../../../core/sketch/uniform-values.ts';
import type { ShaderSource } from '../../../glsl/source/source.ts';
import { uniformsOf } from '../../../sides/shader/scene-uniforms.ts';
import { portable, roleIn, type Uniform } from '../glsl/portable.ts';

export const quote = (text: string): string => (/^[\w /-]*$/.test(text) ? `'${text}'` : JSON.stringify(text));

/**
 * The lines that hand `u` to a shader, one for each uniform that it declares and the sketch has a value for.
 * `own` has the code for values that are not in `u`.
 */
export function uniformCalls(
  scene: Scene,
  source: ShaderSource,
  shader: string,
  own: Record<string, string> = {},
): string[] {
  return portable(source).uniforms.flatMap((uniform) => {
    const value = Object.hasOwn(own, uniform.name)
      ? own[uniform.name]
      : expressionFor(scene, source, uniform);
    if (value === undefined) return [];
    const setter = otherSetter(uniform);
    return setter
      ? `setOtherUniform(gpu, ${shader}, '${setter}', '${uniform.word}', ${value});`
      : `${shader}.setUniform('${uniform.word}', ${value});`;
  });
}

function expressionFor(scene: Scene, source: ShaderSource, uniform: Uniform): string | undefined {
  const { name, location, type, count } = uniform;
  const role = roleIn(scene, uniform);
  const vector = (...parts: string[]) => `[${parts.slice(0, Number(type.at(-1))).join(', ')}]`;
  if (role === 'resolution') return vector('u.width', 'u.height', '1', '0');
  if (role === 'mouse') return vector('u.mouse[0]', 'u.mouse[1]', '0', '0');
  if (role === 'frame') return 'Math.round(60 * u.time)';

  const key = role ?? keyOf(name);
  // What is left is a default that the shader gives, or a constant of its home tool.
  if (!Object.hasOwn(scene.inputs, key)) return JSON.stringify(uniformsOf(scene, source)[location]);

  const param = scene.pair.info.params[key];
  const value = scene.inputs[key];
  if (param?.type === 'text') return undefined;
  if (type === 'sampler2D') return `asTexture(gpu, '${key}', u.${key})`;
  if (type === 'vec4' && !count && Array.isArray(value) && value.length === 3) return `[...u.${key}, 1]`;
  const plain =
    param?.type === 'choice' ? `[${param.options.map(quote).join(', ')}].indexOf(u.${key})` : `u.${key}`;
  // p5 takes nothing but `true` for true.
  return type === 'bool' && !count && typeof value !== 'boolean' ? `Boolean(${plain})` : plain;
}

/** WebGL's function for a uniform that p5's `setUniform` would ignore. */
function otherSetter({ type, count }: Uniform): string | undefined {
  const isKnown = /^(float|int|bool|i?vec\d|mat\d|sampler2D)$/.test(type);
  if (isKnown && (count === undefined || (count > 1 && type !== 'bool'))) return undefined;
  if (type.startsWith('mat')) return `uniformMatrix${type.slice(3).replace(/(\d)x\1/, '$1')}fv`;
  const suffix = { u: 'ui', i: 'i' }[type[0]] ?? 'f';
  return `uniform${/\d/.exec(type)?.[0] ?? 1}${suffix}v`;
}
