import { type Finding, Problem } from '../../common/problem.ts';
import { hasPort, sideOf } from '../../core/pair.ts';
import { fromSharedState } from '../../core/parity/cells.ts';
import type { Comparison, Spot } from '../../core/parity/verdict.ts';
import type { Scene } from '../../core/scene.ts';
import type { Engine } from '../../sides/engine.ts';
import { makerOfColour, makerOfOperand, reachedFrom } from '../lint/non-finite.ts';
import { describe } from '../lint/sightings.ts';
import { coloursAt, unlessEndless } from '../lint/trials.ts';
import {
  type Pixel,
  paint,
  probedBy,
  type Subject,
  sitesOf,
  switchedOn,
  withSubject,
} from '../probes/subject.ts';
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
    const shared = await fromSharedState(scene, signal);
    const find = (plain: Subject) => makerOf(plain, shared, worst, channel);
    const maker = await withSubject(engine, shared, find, signal);
    const cause = maker?.message ?? 'The line that makes it was not found.';
    return { kind: 'non-finite', ...maker, message: `${seen} ${cause}` };
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    const message = `${seen} The shader could not be run on the CPU to find its line.`;
    return { kind: 'non-finite', message };
  }
}

/**
 * The CPU may have a number where the GPU has none, as for pow(-2, 2). Then each undefined operation of the pixel is made
 * to give NaN in turn. Of those that spoil the pixel, the maker is the one that spoils the fewest that the GPU does not.
 */
async function makerOf(plain: Subject, scene: Scene, worst: Spot, channel: number) {
  const pixel: Pixel = [worst.x, worst.y];
  if (!Number.isFinite((await coloursAt(plain, [pixel]))[channel]))
    return makerOfColour(plain, pixel, channel);

  const window = windowOf({ size: scene.state, worst }, WINDOW);
  const onGpu = await sideOf(scene.pair, 'candidate').open(scene).paint(window, plain.signal);
  const subject = probedBy(plain, { kind: 'undefined', mayHaveMipmaps: false });
  const at = ((pixel[1] - window.y) * window.width + pixel[0] - window.x) * 4 + channel;
  const [sites, reached] = [await sitesOf(subject), await reachedFrom(subject, pixel)];
  // A GPU's min and max may hand a suspect's NaN on, where the CPU's drop it.
  const uses = [...sites.keys()].filter(
    (use) => sites[use].kind === 'usesNaN' && !reached.some(({ site }) => site === use),
  );
  const suspects = [];
  for (const sighting of reached) {
    const trial = switchedOn(subject, [sighting.site, ...uses], { [STAND_IN]: Number.NaN });
    const colours = await unlessEndless(paint(trial, window));
    if (!colours || !Number.isNaN(colours[at])) continue;
    const wrong = colours.filter((value, index) => Number.isNaN(value) && Number.isFinite(onGpu[index]));
    suspects.push({ sighting, wrong: wrong.length });
  }
  const best = suspects.sort((a, b) => a.wrong - b.wrong).at(0)?.sighting;
  return best && ((await makerOfOperand(plain, sites[best.site], best.pixel)) ?? describe(subject, best));
}
