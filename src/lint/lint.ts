// Will this look the same on other GPUs? The shader is run on the CPU to find out, so no GPU is needed.
import type { Finding } from '../problem.ts';
import type { Engine } from '../render/engine.ts';
import { hasGrid } from '../render/grid/generations.ts';
import type { Scene } from '../render/painter.ts';
import { type Region, wholeOf } from '../render/region.ts';
import type { SimdDevice, SimdPass } from '../render/simd/device.ts';
import { buildProgram } from '../shader/program.ts';
import type { ShaderSource } from '../shader/source.ts';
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
  const { twins, state } = scene;
  const painter = engine.simd(scene);
  const run = (source: ShaderSource, where: Region, stages?: string[]) => (pass: SimdPass) =>
    lintPass(painter.device, pass, source, where, stages, signal);
  const stages = state.stage === undefined ? undefined : Object.keys(twins.info.stages);
  const findings = await painter.withPass(run(twins.shader, region, stages), signal);

  if (hasGrid(scene) && twins.stepShader) {
    // The next step stands for them all.
    const step = run(twins.stepShader, wholeOf(scene.grid));
    for (const finding of await painter.withNextStep(step, signal))
      findings.push({ ...finding, inStep: true });
  }
  return [...findings.filter(fails), ...findings.filter((finding) => !fails(finding))];
}

async function lintPass(
  device: SimdDevice,
  pass: SimdPass,
  source: ShaderSource,
  region: Region,
  stages?: string[],
  signal?: AbortSignal,
): Promise<Finding[]> {
  const findings = await findUndefined(device, pass, source, region, signal);
  findings.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  findings.push(
    ...(await findFragile(device, { ...pass, variant: { kind: 'fragile' } }, source, region, signal)),
  );
  if (!/\b(medium|low)p\b/.test(source.text)) return findings;

  const program = buildProgram(
    { ...source, keepsPrecision: true, hasFreeStages: true },
    stages ?? [],
    stages !== undefined,
  );
  const [worst] = await findFragile(
    device,
    { ...pass, program, variant: { kind: 'mediump' } },
    source,
    region,
    signal,
  );
  return worst ? [...findings, worst] : findings;
}
