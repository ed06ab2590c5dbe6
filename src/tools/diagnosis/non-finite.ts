import { type Finding, Problem } from '../../common/problem.ts';
import { hasPort, shaderOf, sideOf } from '../../core/pair.ts';
import { fromSharedState } from '../../core/parity/cells.ts';
import type { Comparison, Spot } from '../../core/parity/verdict.ts';
import type { Region } from '../../core/region.ts';
import type { Scene } from '../../core/scene.ts';
import type { Engine } from '../../sides/engine.ts';
import { makerOfColour, makerOfOperand, reachedFrom } from '../lint/non-finite.ts';
import { describe, sitesOf } from '../lint/sightings.ts';
import { centresOf, type Pixel, probedBy, type Subject, switchedOn, unlessEndless } from '../lint/trials.ts';
import { STAND_IN } from '../probes/undefined-kinds.ts';
import { windowOf } from './case.ts';

const WINDOW = 256;

const firstNonFinite = (colour: readonly number[]) => colour.findIndex((value) => !Number.isFinite(value));

/** Says which side has NaN or infinity in the pixel `worst`, and which line of the shader first made it. */
export async function explainNonFinite(
  engine: Engine,
  scene: Scene,
  { nonFinite, mismatches }: Comparison,
  worst: Spot,
  signal?: AbortSignal,
): Promise<Finding> {
  const [inReference, inShader] = [worst.reference, worst.candidate].map(firstNonFinite);
  const channel = inShader < 0 ? inReference : inShader;
  const sides = [
    inReference >= 0 && `the reference gives ${worst.reference[inReference]}`,
    inShader >= 0 && `the shader gives ${worst.candidate[inShader]}`,
  ];
  const others =
    nonFinite < mismatches ? `, and another ${mismatches - nonFinite} differ in their colour` : '';
  const seen = `${nonFinite} pixels are NaN or infinite${others}. One is at ${worst.x}, ${worst.y} from the bottom left, where ${sides.filter(Boolean).join(' and ')}.`;
  if (inShader < 0 && hasPort(scene.pair))
    return { kind: 'non-finite', message: `${seen} The shader is finite there, so the reference made it.` };

  try {
    const maker = await makerOf(engine, await fromSharedState(scene, signal), worst, channel, signal);
    const cause = maker?.message ?? 'The line that makes it was not found.';
    return { kind: 'non-finite', ...maker, message: `${seen} ${cause}` };
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return {
      kind: 'non-finite',
      message: `${seen} The shader could not be run on the CPU to find its line.`,
    };
  }
}

function makerOf(engine: Engine, scene: Scene, worst: Spot, channel: number, signal?: AbortSignal) {
  const simd = engine.simd(shaderOf(scene.pair));
  const pixel: Pixel = [worst.x, worst.y];
  return simd.withPass(
    scene,
    async (pass) => {
      const subject = { device: simd.device, pass, source: simd.shader.source, signal };
      const colour = await simd.device.sample(pass, centresOf([pixel]), signal);
      if (!Number.isFinite(colour[channel])) return makerOfColour(subject, pixel, channel);
      const window = windowOf({ size: scene.state, worst }, WINDOW);
      return makerOnGpu(
        subject,
        pixel,
        channel,
        window,
        await sideOf(scene.pair, 'candidate').open(scene).paint(window, signal),
      );
    },
    signal,
  );
}

/**
 * The CPU has a number where the GPU has none, as for pow(-2, 2). Each undefined operation of the pixel is made to
 * give NaN in turn. Of those that spoil the pixel, the maker is the one that spoils the fewest that the GPU does not.
 */
async function makerOnGpu(
  plain: Subject,
  pixel: Pixel,
  channel: number,
  window: Region,
  onGpu: Float32Array,
) {
  const subject = probedBy(plain, { kind: 'undefined', mayHaveMipmaps: false });
  const at = ((pixel[1] - window.y) * window.width + pixel[0] - window.x) * 4 + channel;
  const [sites, reached] = [await sitesOf(subject), await reachedFrom(subject, pixel)];
  // A GPU's min and max may hand a suspect's NaN on, where the CPU's drop it.
  const uses = [...sites.keys()].filter(
    (use) => sites[use].kind === 'usesNaN' && !reached.some(({ site }) => site === use),
  );
  const suspects = [];
  for (const sighting of reached) {
    const trial = switchedOn(subject.pass, [sighting.site, ...uses], { [STAND_IN]: Number.NaN });
    const colours = await unlessEndless(subject.device.paint(trial, window, subject.signal));
    if (!colours || !Number.isNaN(colours[at])) continue;
    const wrong = colours.filter((value, index) => Number.isNaN(value) && Number.isFinite(onGpu[index]));
    suspects.push({ sighting, wrong: wrong.length });
  }
  const best = suspects.sort((a, b) => a.wrong - b.wrong).at(0)?.sighting;
  return best && ((await makerOfOperand(plain, sites[best.site], best.pixel)) ?? describe(subject, best));
}
