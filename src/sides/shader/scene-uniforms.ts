import { type Finding, Problem } from '../../common/problem.ts';
import { shaderOf } from '../../core/pair.ts';
import type { Scene } from '../../core/scene.ts';
import type { Point } from '../../core/sketch/params.ts';
import { inputReadBy } from '../../core/sketch/shader-buffers.ts';
import { fitted, keyOf, readUniform } from '../../core/sketch/uniform-values.ts';
import { supply } from '../../glsl/passes/supplied.ts';
import { translate } from '../../glsl/passes/translate.ts';
import type { DeclaredUniform } from '../../glsl/passes/uniforms.ts';
import { WRAPPER } from '../../glsl/passes/wrapper.ts';
import { placeOf, type ShaderSource } from '../../glsl/source/source.ts';
import { channelSizes, channelValue } from './channels.ts';
import { samplingKey, type Uniforms } from './device.ts';

type UniformValue = Uniforms[string];

const CELL_BY_CELL = { filter: 'nearest', wrap: 'clamp' } as const;

/** The values of the uniforms that a shader declares, and of its wrapper's. */
export function uniformsOf(scene: Scene, source = shaderOf(scene.pair).source): Uniforms {
  const { state } = scene;
  const { info } = scene.pair;
  const { width, height } = scene.pass?.picture ?? state;
  const uniforms: Uniforms = { [WRAPPER.size]: [width, height] };
  for (const uniform of translate(source).uniforms) {
    const value = valueFor(scene, source, uniform);
    if (value !== undefined) uniforms[uniform.location] = value;
    const sampling = uniform.channel ?? (readsBuffer(scene, uniform) && CELL_BY_CELL);
    if (sampling) uniforms[samplingKey(uniform.location)] = { filter: sampling.filter, wrap: sampling.wrap };
  }
  if (state.stage !== undefined) {
    uniforms[WRAPPER.stage] = Object.keys(info.stages).indexOf(state.stage);
    uniforms[WRAPPER.range] = scene.stageRange ?? info.stages[state.stage].range;
  }
  return uniforms;
}

const readsBuffer = ({ pair }: Scene, uniform: DeclaredUniform): boolean =>
  uniform.type === 'sampler2D' && !!pair.info.buffers?.names.includes(inputReadBy(uniform));

/** Names each uniform that the shader or one of its passes declares and nothing gives a value. */
export function unsetUniforms(scene: Scene): Finding[] {
  const { info, candidate } = scene.pair;
  if (!candidate?.shader) return [];
  const { source, passes } = candidate.shader;
  const inPasses = (info.buffers?.names ?? []).flatMap((name) =>
    passes?.[name] ? unsetIn(scene, passes[name], ['u_generation', 'u_pass']) : [],
  );
  return [...inPasses, ...unsetIn(scene, source, [])];
}

function unsetIn(scene: Scene, shader: ShaderSource, builtIn: string[]): Finding[] {
  const { info } = scene.pair;
  return translate(shader)
    .uniforms.filter(
      (uniform) =>
        valueFor(scene, shader, uniform) === undefined &&
        !readsBuffer(scene, uniform) &&
        !builtIn.includes(uniform.name),
    )
    .map(({ name, type, line = 0 }) => {
      const [reads, example] = type === 'sampler2D' ? ['black', 'PICTURE.png'] : ['0', 'VALUE'];
      const key = keyOf(name);
      const buffers = type === 'sampler2D' ? info.buffers?.names : undefined;
      const fix =
        info.params[key]?.type === 'uniform'
          ? `${type === 'sampler2D' ? 'On a page, choose or drop a picture. In a command, set' : 'Set'} it with --set ${key}=${example}.`
          : `${buffers ? 'Mend its name, or give' : 'Give'} the sketch a parameter "${key}".`;
      const missing = buffers
        ? `There is no buffer "${key}" (only ${buffers.join(', ')}), and no picture. `
        : '';
      return {
        kind: 'unset-uniform',
        message: `${missing}Nobody set the uniform ${name}, so it is ${reads}. ${fix}`,
        ...placeOf(shader, line),
      };
    });
}

function valueFor(scene: Scene, source: ShaderSource, uniform: DeclaredUniform): UniformValue | undefined {
  if (uniform.channel) return channelValue(scene, source, uniform.name, uniform.channel);
  const given = givenTo(scene, source, uniform);
  const { role } = uniform;
  if (!role) return given ?? defaultOf(source, uniform);
  if (given !== undefined && role !== 'mouse') return given;
  // A shader may have a `width` of its own among the inputs, which is not the picture's.
  const { width, height } = scene.pass?.picture ?? scene.state;
  // A mouse that is given may be the place alone, which leaves the button to be supplied.
  const mouse = (given ?? scene.inputs.mouse) as Point;
  return fitted(
    uniform,
    supply(role, uniform.name, { ...scene.inputs, ...channelSizes(scene, source), width, height, mouse }),
  );
}

/** A value that the file gives, and that cannot be read for certain, must not pass for 0. */
function defaultOf(source: ShaderSource, uniform: DeclaredUniform): UniformValue | undefined {
  const { name, type, line = 0 } = uniform;
  if (uniform.default === undefined || type === 'sampler2D') return undefined;
  const value = readUniform(uniform, uniform.default);
  if (value !== undefined) return value;
  const message = `The file gives the uniform ${name} a value that is not a constant ${type}. Write it out, or set it with --set ${keyOf(name)}=VALUE.`;
  throw new Problem('unsupported', message, placeOf(source, line));
}

/** An input `k` reaches the uniform `u_k`, or else `k`. */
function givenTo(scene: Scene, source: ShaderSource, { name }: DeclaredUniform): UniformValue | undefined {
  const { pair, state } = scene;
  const key = keyOf(name);
  const param = Object.hasOwn(pair.info.params, key) ? pair.info.params[key] : undefined;
  if (param?.type === 'uniform')
    return param.uniform.name === name && state.values[key] !== '' ? inputFor(scene, key) : undefined;
  const isTaken = key === name && translate(source).uniforms.some((other) => other.name === `u_${name}`);
  return isTaken || !Object.hasOwn(scene.inputs, key) ? undefined : inputFor(scene, key);
}

function inputFor({ pair, inputs }: Scene, name: string): UniformValue | undefined {
  const value = inputs[name];
  const param = pair.info.params[name];
  if (typeof value !== 'string') return value;
  return param?.type === 'choice' ? param.options.indexOf(value) : undefined;
}
