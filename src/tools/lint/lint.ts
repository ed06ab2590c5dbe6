// Will this look the same on other GPUs? The shader is run on the CPU to find out, so no GPU is needed.

import type { Finding } from '../../common/problem.ts';
import { atGeneration, foundByPasses, generationOf, hasBuffers, passScene } from '../../core/buffers.ts';
import { shaderOf } from '../../core/pair.ts';
import { type Region, wholeOf } from '../../core/region.ts';
import type { Scene } from '../../core/scene.ts';
import { hasMipmaps } from '../../glsl/passes/channels.ts';
import { buildProgram } from '../../glsl/passes/program.ts';
import { translate } from '../../glsl/passes/translate.ts';
import type { Engine } from '../../sides/engine.ts';
import type { SimdPass } from '../../sides/simd/device.ts';
import { probedBy, type Subject } from '../probes/subject.ts';
import { findFragile } from './fragile.ts';
import { findUndefined } from './undefined.ts';

/** Whether a finding of lint's is a failure. The others are notes. */
export const fails = ({ kind }: Finding): boolean => kind === 'undefined' || kind === 'fragile';

/** Findings of kind `undefined` and `fragile`, and then those of kind `note`. */
export async function lint(
  engine: Engine,
  scene: Scene,
  signal?: AbortSignal,
  region: Region = wholeOf(scene.state),
): Promise<Finding[]> {
  const { pair, state } = scene;
  const simd = engine.simd(shaderOf(pair));
  // A sketch's tables have no mipmaps. A picture that a host gives to a sampler may, unless its channel tells.
  const { source } = simd.shader;
  const mayHaveMipmaps = source.channels
    ? hasMipmaps(source)
    : Object.values(pair.info.params).some(({ type }) => type === 'uniform');
  const stages = state.stage === undefined ? undefined : Object.keys(pair.info.stages);
  const run = async (pass: SimdPass) => {
    const subject = { device: simd.device, pass, source, signal };
    return [
      ...(await findUndefined(subject, region, mayHaveMipmaps)),
      ...(await findFragile(probedBy(subject, { kind: 'fragile' }), region)),
      ...(await findMediump(subject, region, stages)),
    ];
  };
  const findings: Finding[] = [];
  if (hasBuffers(scene)) {
    // The next turn stands for them all.
    const next = atGeneration(scene, generationOf(scene) + 1);
    for (const { plan, found } of await foundByPasses(next, simd, signal))
      for (const finding of await lint(engine, passScene(next, plan, found), signal))
        findings.push({ ...finding, inStep: true, buffer: plan.name });
  }
  findings.push(...(await simd.withPass(scene, run, signal)));
  return [...findings.filter(fails), ...findings.filter((finding) => !fails(finding))];
}

/** The line that suffers most from 16-bit floats. */
async function findMediump(subject: Subject, region: Region, stages?: string[]): Promise<Finding[]> {
  const { source } = subject;
  const { tokens, version } = translate(source);
  if (!tokens.some(({ text }) => text === 'mediump' || text === 'lowp')) return [];
  const asWritten = { ...source, keepsPrecision: true, hasFreeStages: true };
  const program = buildProgram(asWritten, stages ?? [], stages !== undefined);
  const variant = { kind: 'mediump', isEs100: version === 100 } as const;
  return (await findFragile({ ...subject, pass: { ...subject.pass, program, variant } }, region)).slice(0, 1);
}
