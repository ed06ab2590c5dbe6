import { Problem } from '../../common/problem.ts';
import { shaderOf } from '../../core/pair.ts';
import type { Scene } from '../../core/scene.ts';
import type { ShaderCode } from '../../core/side.ts';
import { hasLoops } from '../../glsl/passes/loop-budget.ts';
import { buildProgram } from '../../glsl/passes/program.ts';
import { translate } from '../../glsl/passes/translate.ts';
import type { ShaderSource } from '../../glsl/source/source.ts';
import type { Pass } from './device.ts';
import { uniformsOf } from './scene-uniforms.ts';

const built = new WeakMap<ShaderSource, Map<string, string>>();

/** `buildProgram`, once for each source and choice. */
function programOf(source: ShaderSource, ...choices: [readonly string[], boolean, boolean | 'step']): string {
  const programs = built.get(source) ?? new Map<string, string>();
  const key = JSON.stringify(choices);
  const program = programs.get(key) ?? buildProgram(source, ...choices);
  built.set(source, programs.set(key, program));
  return program;
}

export function picturePass(scene: Scene, { source }: ShaderCode, withBudget = false): Pass {
  const stages = Object.keys(scene.pair.info.stages);
  const program = programOf(source, stages, scene.state.stage !== undefined, withBudget);
  return { program, uniforms: uniformsOf(scene, source) };
}

export function stepPass(scene: Scene, shader: ShaderCode, withBudget = false): Pass {
  const source = stepShaderOf(scene, shader);
  return { program: programOf(source, [], false, withBudget && 'step'), uniforms: uniformsOf(scene, source) };
}

export function stepShaderOf({ pair }: Scene, { step }: ShaderCode = shaderOf(pair)): ShaderSource {
  if (step) return step;
  const { id } = pair;
  throw new Problem('usage', `${id} has a step, so it needs the shader ${id}.step.frag beside ${id}.frag.`);
}

/** Whether a GPU is to run this text of a shader on a budget. */
export const needsBudget = ({ mayNotEnd }: ShaderCode, source: ShaderSource): boolean =>
  mayNotEnd === true && hasLoops(translate(source).tokens);
