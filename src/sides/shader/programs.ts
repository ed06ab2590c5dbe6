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
export function programOf(
  source: ShaderSource,
  ...choices: [readonly string[], boolean, boolean | 'step']
): string {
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

/** Whether a GPU is to run this text of a shader on a budget. */
export const needsBudget = ({ mayNotEnd }: ShaderCode, source: ShaderSource): boolean =>
  mayNotEnd === true && hasLoops(translate(source).tokens);
