import type { Finding } from '../../common/problem.ts';
import type { Scene } from '../../core/painter.ts';
import type { Point } from '../../core/sketch/params.ts';
import { fitted, keyOf, readUniform } from '../../core/sketch/uniform-values.ts';
import { WRAPPER } from '../../glsl/passes/program.ts';
import { supply } from '../../glsl/passes/supplied.ts';
import { translate } from '../../glsl/passes/translate.ts';
import type { DeclaredUniform } from '../../glsl/passes/uniforms.ts';
import { placeOf } from '../../glsl/source/source.ts';
import type { Uniforms } from './device.ts';

type UniformValue = Uniforms[string];

export function uniformsOf(scene: Scene): Uniforms {
  const { twins, state, inputs } = scene;
  const { info } = twins;
  const uniforms: Uniforms = { [WRAPPER.size]: sizeOf(scene) };
  // Whether or not the picture's shader declares them, since a step's shader may.
  if (!info.isBare) {
    const { width, height, ...named } = inputs;
    uniforms.u_resolution = [width, height];
    for (const name of Object.keys(named)) {
      const value = inputFor(scene, name);
      if (value !== undefined) uniforms[`u_${name}`] = value;
    }
  }
  for (const uniform of translate(twins.shader).uniforms) {
    const value = valueFor(scene, uniform);
    if (value !== undefined) uniforms[uniform.location] = value;
  }
  if (state.stage !== undefined) {
    uniforms[WRAPPER.stage] = Object.keys(info.stages).indexOf(state.stage);
    uniforms[WRAPPER.range] = scene.stageRange ?? info.stages[state.stage].range;
  }
  return uniforms;
}

/** Names each uniform that the shader declares and nothing gives a value. */
export function unsetUniforms(scene: Scene): Finding[] {
  const { shader, info } = scene.twins;
  return translate(shader)
    .uniforms.filter(
      (uniform) => valueFor(scene, uniform) === undefined && !(info.hasGrid && uniform.name === 'u_grid'),
    )
    .map(({ name, type, line = 0 }) => {
      const [reads, example] = type === 'sampler2D' ? ['black', 'PICTURE.png'] : ['0', 'VALUE'];
      const fix = info.isBare
        ? `Set it with --set ${keyOf(name)}=${example}.`
        : `Give the sketch a parameter "${keyOf(name)}".`;
      return {
        kind: 'unset-uniform',
        message: `Nobody set the uniform ${name}, so it is ${reads}. ${fix}`,
        ...placeOf(shader, line),
      };
    });
}

/** A bare shader may have a `width` of its own, which is not the picture's. */
function sizeOf({ twins, state, inputs }: Scene): [number, number] {
  const { width, height } = twins.info.isBare ? state : inputs;
  return [width, height];
}

function valueFor(scene: Scene, uniform: DeclaredUniform): UniformValue | undefined {
  const given = givenTo(scene, uniform);
  const { role } = uniform;
  if (!role)
    return given ?? (uniform.default === undefined ? undefined : readUniform(uniform, uniform.default));
  if (given !== undefined && role !== 'mouse') return given;
  const [width, height] = sizeOf(scene);
  // A mouse that is given may be the place alone, which leaves the button to be supplied.
  const mouse = (given ?? scene.inputs.mouse) as Point;
  return fitted(uniform, supply(role, uniform.name, { ...scene.inputs, width, height, mouse }));
}

/** An input `k` reaches the uniform `u_k`, or else `k`. */
function givenTo(scene: Scene, { name }: DeclaredUniform): UniformValue | undefined {
  const { twins, state } = scene;
  const key = keyOf(name);
  const param = Object.hasOwn(twins.info.params, key) ? twins.info.params[key] : undefined;
  if (param?.type === 'uniform')
    return param.uniform.name === name && state.values[key] !== '' ? inputFor(scene, key) : undefined;
  const isTaken =
    key === name && translate(twins.shader).uniforms.some((other) => other.name === `u_${name}`);
  return isTaken || !Object.hasOwn(scene.inputs, key) ? undefined : inputFor(scene, key);
}

function inputFor({ twins, inputs }: Scene, name: string): UniformValue | undefined {
  const value = inputs[name];
  const param = twins.info.params[name];
  if (typeof value !== 'string') return value;
  return param?.type === 'choice' ? param.options.indexOf(value) : undefined;
}
