// Follows NaN and infinity back to the operation that made them.

import type { Finding } from '../../common/problem.ts';
import type { Region } from '../../core/region.ts';
import { ProgramFault } from '../../sides/simd/fault.ts';
import type { Site } from '../probes/sites.ts';
import { type Pixel, probedBy, recordsAt, type Subject, sitesOf, switchedOn } from '../probes/subject.ts';
import { STAND_IN } from '../probes/undefined-kinds.ts';
import { describe, type Sighting } from './sightings.ts';
import { coloursAt, pixelIn, thinned, WITNESSES } from './trials.ts';

const mended = (subject: Subject, sites: readonly number[]) => switchedOn(subject, sites, { [STAND_IN]: 1 });

/** Nothing, if watching all arithmetic takes the shader past a limit. */
async function following<T>(plain: Subject, follow: (subject: Subject, sites: Site[]) => Promise<T>) {
  const subject = probedBy(plain, { kind: 'non-finite' });
  try {
    return await follow(subject, await sitesOf(subject));
  } catch (error) {
    if (!(error instanceof ProgramFault)) throw error;
    return undefined;
  }
}

/** The sites that a pixel reaches, in order, and then those of the rest of its quad, which a derivative brings in. */
export async function reachedFrom(subject: Subject, [x, y]: Pixel): Promise<Sighting[]> {
  const reached = new Map<number, Sighting>();
  for (const lane of [0, 1, 2, 3]) {
    const pixel: Pixel = [x ^ (lane & 1), y ^ (lane >> 1)];
    for (const { site } of await recordsAt(subject, pixel))
      if (!reached.has(site)) reached.set(site, { site, pixel });
  }
  return [...reached.values()];
}

/**
 * A pixel may make many a NaN that does no harm. So all makers are mended, and then let be one after another, until
 * the harm is back. Gives nothing if it is there from the start, as when a uniform is NaN.
 */
function makerOf(
  plain: Subject,
  pixel: Pixel,
  isHarmed: (trial: Subject, sites: Site[]) => Promise<boolean>,
) {
  return following(plain, async (subject, sites) => {
    // An infinity comes before the NaN that is made of it, unless it was written as a constant.
    for (const spared of [['usesNaN', 'indeterminate'], ['usesNaN']]) {
      const makers = new Set([...sites.keys()].filter((site) => !spared.includes(sites[site].kind)));
      const isBack = () => isHarmed(mended(subject, [...makers]), sites);
      if (await isBack()) continue;
      for (const sighting of await reachedFrom(subject, pixel))
        if (makers.delete(sighting.site) && (await isBack())) return describe(subject, sighting);
    }
    return undefined;
  });
}

/** What first made the NaN or infinity in one channel of a pixel. */
export function makerOfColour(plain: Subject, pixel: Pixel, channel: number) {
  return makerOf(plain, pixel, async (trial) => !Number.isFinite((await coloursAt(trial, [pixel]))[channel]));
}

/** If a site is a use of NaN: what first made that in a pixel, or the infinity that it came of. */
export async function makerOfOperand(plain: Subject, use: Site, pixel: Pixel) {
  if (use.kind !== 'usesNaN') return undefined;
  const isUse = ({ kind, name, line }: Site) => kind === use.kind && name === use.name && line === use.line;
  return makerOf(plain, pixel, async (trial, sites) =>
    (await recordsAt(trial, pixel)).some(({ site }) => isUse(sites[site])),
  );
}

/** A NaN among a tile's `colours`, or else an overflow. */
export async function findInPicture(
  plain: Subject,
  tile: Region,
  colours: Float32Array,
): Promise<Finding | undefined> {
  const findingAt = async (subject: Subject, at: number): Promise<Finding> => {
    const pixel = pixelIn(tile, at >> 2);
    const message = `Pixel ${pixel.join(', ')} is ${colours[at]}. The line that makes it was not found.`;
    const maker = await makerOfColour(subject, pixel, at & 3);
    return { kind: 'undefined', message, file: subject.source.files[0], pixel, ...maker };
  };
  const lost: number[] = [];
  for (let at = 0; at < colours.length; at++) {
    if (Number.isNaN(colours[at])) return findingAt(plain, at);
    if (!Number.isFinite(colours[at])) lost.push(at);
  }
  if (lost.length === 0) return undefined;

  // A division by zero is defined, and its infinity is the same white on every screen.
  return following(plain, async (subject, sites) => {
    const poles = [...sites.keys()].filter((site) => sites[site].kind === 'pole');
    const trial = mended(subject, poles);
    const tried = thinned(lost, WITNESSES);
    const pixels = tried.map((at) => pixelIn(tile, at >> 2));
    const left = await coloursAt(trial, pixels);
    const at = tried.find((at, index) => !Number.isFinite(left[index * 4 + (at & 3)]));
    return at === undefined ? undefined : findingAt(trial, at);
  });
}
