import { Problem } from '../../common/problem.ts';
import { passSourceOf, turnsOf, withBuffers } from '../../core/buffers.ts';
import type { BufferScene } from '../../core/scene.ts';
import type { ShaderCode } from '../../core/side.ts';
import { inputReadBy, samplersOf } from '../../core/sketch/shader-buffers.ts';
import { WRAPPER } from '../../glsl/passes/wrapper.ts';
import { placeOf, type ShaderSource } from '../../glsl/source/source.ts';
import type { Pass } from './device.ts';
import { programOf } from './programs.ts';
import { uniformsOf } from './scene-uniforms.ts';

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
