// An undefined result is a fault only where a pixel shows it.

import type { Finding } from '../../common/problem.ts';
import type { Region } from '../../core/region.ts';
import { numberOf } from '../../glsl/compiler/ir/operations.ts';
import { writtenNames } from '../../glsl/passes/names.ts';
import { placeInProgram } from '../../glsl/passes/program.ts';
import { type Pixel, recordsAt, type Subject, sitesOf, switchedOn } from '../probes/subject.ts';
import { LEFT_OVER, STAND_IN, UNDEFINED, type UndefinedSite } from '../probes/undefined-kinds.ts';
import { type ChangedBy, type Culprit, changesAmong, culprits, witnessesOf } from './trials.ts';

/** What GPUs are seen to make of an undefined float, each with something to find in an unwritten variable. */
const GUESSES = [
  { [STAND_IN]: Number.NaN, [LEFT_OVER]: 0.625 },
  { [STAND_IN]: 0, [LEFT_OVER]: 1000 },
  { [STAND_IN]: 1, [LEFT_OVER]: -100 },
];

/** A site, and a pixel in which it matters. */
export interface Sighting {
  site: number;
  pixel: Pixel;
}

/** The suspects for which another result visibly changes a pixel of the tile from its `colours`. */
export async function sightingsOf(
  subject: Subject,
  suspects: readonly number[],
  tile: Region,
  colours: Float32Array,
): Promise<Sighting[]> {
  const seen: Sighting[] = [];
  for (const guess of GUESSES) {
    const open = suspects.filter((suspect) => !seen.some(({ site }) => site === suspect));
    if (open.length === 0) break;
    const trial = (chosen: readonly number[]) => switchedOn(subject, chosen, guess);
    const witnesses = await witnessesOf(subject, trial(open), tile, colours);
    if (witnesses.length === 0) continue;
    const changesBy = await changesAmong(subject, witnesses);
    const changedBy: ChangedBy = (chosen) => changesBy(trial(chosen));
    const alone = await culprits(open, changedBy, 1);
    for (const { site, changed } of alone.length > 0 ? alone : await accomplice(open, changedBy))
      seen.push({ site, pixel: witnesses[changed[changed.length >> 1]] });
  }
  return seen;
}

/** Two NaNs in one sum hide each other. This is the site that, with those before it, changes a pixel. */
async function accomplice(sites: readonly number[], changedBy: ChangedBy): Promise<Culprit[]> {
  for (const [index, site] of sites.entries()) {
    const changed = await changedBy(sites.slice(0, index + 1));
    if (changed.length > 0) return [{ site, changed }];
  }
  return [];
}

function briefly(value: number): string {
  const short = Number(value.toPrecision(6));
  // A hair past 1 is what puts acos out of its domain.
  const rounded = Math.abs(short) === 1 ? Number(value.toPrecision(8)) : short;
  return Math.abs(rounded) < 1e9 ? String(rounded) : rounded.toExponential();
}

/** What a site does in a pixel, with its operands there, and what to do about it. */
export async function describe(subject: Subject, { site, pixel }: Sighting): Promise<Omit<Finding, 'kind'>> {
  const { kind, name, line, scalar } = (await sitesOf<UndefinedSite>(subject))[site];
  const bits = (await recordsAt(subject, pixel)).find((entry) => entry.site === site)?.bits ?? [];
  const operands = bits.map((each) => numberOf(each, scalar));
  const texts = operands.map((value) => (scalar === 'float' ? briefly(value) : String(value)));
  const message = `At pixel ${pixel.join(', ')}: ${UNDEFINED[kind](texts, writtenNames(name))}`;
  const place = placeInProgram(subject.source, line);
  return { message, file: place.file, line: place.line, pixel, operands };
}
