import { Problem } from '../../common/problem.ts';
import { passSourceOf, turnsOf, withBuffers } from '../../core/buffers.ts';
import type { BufferScene, Scene } from '../../core/scene.ts';
import type { ShaderCode } from '../../core/side.ts';
import { inputReadBy, samplersOf } from '../../core/sketch/shader-buffers.ts';
import { hasLoops } from '../../glsl/passes/loop-budget.ts';
import { buildProgram } from '../../glsl/passes/program.ts';
import { translate } from '../../glsl/passes/translate.ts';
import { WRAPPER } from '../../glsl/passes/wrapper.ts';
import { placeOf, type ShaderSource } from '../../glsl/source/source.ts';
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

/** The pass that paints a buffer, as a run takes it. */
export function bufferPass(scene: BufferScene, shader: ShaderCode, name: string, withBudget = false): Pass {
  const source = passSourceOf(scene, shader, name);
  if (turnsOf(scene) === 'once') refuseFeedback(scene, source, name);
  const named = Object.fromEntries(
    scene.buffers.map(({ name: buffer, width, height }) => [buffer, { buffer, width, height }]),
  );
  const uniforms = uniformsOf(withBuffers(scene, named), source);
  if (withBudget) uniforms[WRAPPER.last] = named[name];
  return { program: programOf(source, [], false, withBudget && 'step'), uniforms };
}

function refuseFeedback({ buffers }: BufferScene, source: ShaderSource, name: string): void {
  const names = buffers.map((plan) => plan.name);
  const early = samplersOf(source).find((each) => names.includes(inputReadBy(each), names.indexOf(name)));
  if (!early) return;
  const message = `${early.name} is read before it is painted. To read it from the last frame, give the sketch feedback: true.`;
  throw new Problem('buffer', message, placeOf(source, early.line ?? 0));
}

/** Whether a GPU is to run this text of a shader on a budget. */
export const needsBudget = ({ mayNotEnd }: ShaderCode, source: ShaderSource): boolean =>
  mayNotEnd === true && hasLoops(translate(source).tokens);
