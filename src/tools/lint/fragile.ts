import type { Finding } from '../../common/problem.ts';
import type { Region } from '../../core/region.ts';
import { placeInProgram } from '../../glsl/passes/program.ts';
import type { ShaderSource } from '../../glsl/source/source.ts';
import { hash } from '../../library/hash.ts';
import { FRAGILE, type FragileKind } from '../probes/fragile-kinds.ts';
import type { Site } from '../probes/sites.ts';
import { type Pixel, type Subject, sitesOf, switchedOn } from '../probes/subject.ts';
import { sineHashAt, sineHashFix } from './hash-fix.ts';
import {
  type ChangedBy,
  type Culprit,
  changesAmong,
  culprits,
  halvesOf,
  percent,
  pixelIn,
  thinned,
  WITNESSES,
} from './trials.ts';

/** A share is measured on so many pixels, spread over the picture. */
const SAMPLES = 16_384;
/** Any error moves a few pixels across an edge. A picture is fragile when more than this share changes. */
const FRAGILE_SHARE = 0.05;
/** These, and a sine hash, are wrong wherever they show, be it only in a few grid lines, a corner or some stars. */
const GROSS = ['quotient', 'mediumpOverflow'];
const GROSS_SHARE = 0.001;
const MOST_LINES = 5;
const WHOLE_NUMBERS =
  'So mod(k * n, n) can be n, not 0. Add a half to a whole number first: floor(mod(x + 0.5, n)), or floor((x + 0.5) / n).';

function samplesOf(region: Region): Pixel[] {
  const { width, height } = region;
  const count = Math.min(width * height, SAMPLES);
  const stride = (width * height) / count;
  return Array.from({ length: count }, (_, index) => {
    // Jittered, or a pattern with the stride's period would be missed.
    return pixelIn(region, Math.floor(index * stride) + (hash(index) % Math.floor(stride)));
  });
}

/** The lines whose allowed error visibly changes the picture, worst first. Its pass has the variant that errs. */
export async function findFragile(subject: Subject, region: Region): Promise<Finding[]> {
  const { source } = subject;
  const sites = await sitesOf(subject);
  let own = [...sites.keys()].filter((site) => placeInProgram(source, sites[site].line).line);
  if (own.length === 0) return [];
  const changesIn = async (pixels: Pixel[]): Promise<ChangedBy> => {
    const changesBy = await changesAmong(subject, pixels);
    return (chosen) => changesBy(switchedOn(subject, chosen));
  };

  const samples = samplesOf(region);
  const changesInAll = await changesIn(samples);
  let changed = await changesInAll(own);
  let least = FRAGILE_SHARE;
  if (changed.length > 0 && changed.length <= least * samples.length) {
    own = own.filter((site) => GROSS.includes(sites[site].kind) || hashAt(sites[site], source) !== undefined);
    changed = own.length > 0 ? await changesInAll(own) : [];
    least = GROSS_SHARE;
  }
  const share = changed.length / samples.length;
  if (share <= least) return [];

  const witnesses = thinned(changed, WITNESSES).map((index) => samples[index]);
  const changedBy = await changesIn(witnesses);
  let guilty = await culprits(own, changedBy, (witnesses.length * least) / share);
  const isShared = guilty.length === 0;
  if (isShared) guilty = [await heaviest(own, changedBy)];

  // Errors along one chain of arithmetic all show the same pixels, so each line is named once, and the sine first.
  const weight = ({ site, changed }: Culprit) => changed.length * (sites[site].kind === 'sine' ? 1.25 : 1);
  const lines = new Map<number, Finding>();
  for (const { site, changed } of guilty.sort((a, b) => weight(b) - weight(a))) {
    const part = (share * changed.length) / witnesses.length;
    const others = isShared ? ` With the errors of all the other lines, ${percent(share)} change.` : '';
    const pixel = witnesses[changed[changed.length >> 1] ?? 0];
    if (!lines.has(sites[site].line))
      lines.set(sites[site].line, { ...describe(sites[site], part, others, source), pixel });
  }
  return [...lines.values()].slice(0, MOST_LINES);
}

/** Follows the half that changes more pixels, down to one site. */
async function heaviest(sites: readonly number[], changedBy: ChangedBy): Promise<Culprit> {
  if (sites.length === 1) return { site: sites[0], changed: await changedBy(sites) };
  const [first, second] = halvesOf(sites);
  const isInFirst = (await changedBy(first)).length >= (await changedBy(second)).length;
  return heaviest(isInFirst ? first : second, changedBy);
}

/** If a site is the sine of a sine hash, its call. */
const hashAt = ({ kind, name, line }: Site, source: ShaderSource) =>
  kind === 'sine' ? sineHashAt(source, placeInProgram(source, line).textLine, name) : undefined;

function describe(site: Site, share: number, others: string, source: ShaderSource): Finding {
  const { file, line } = placeInProgram(source, site.line);
  const cause = FRAGILE[site.kind as FragileKind](site.name);
  const effect = `${cause[0].toUpperCase()}${cause.slice(1)} visibly changes ${percent(share)} of the pixels.${others}`;
  const message = [effect, adviceFor(site, source)].filter(Boolean).join(' ');
  return { kind: site.kind.startsWith('mediump') ? 'note' : 'fragile', message, file, line, share };
}

function adviceFor(site: Site, source: ShaderSource): string | undefined {
  if (site.kind.startsWith('mediump')) return 'Compute this from variables that are declared highp.';
  if (site.kind === 'quotient') return WHOLE_NUMBERS;
  const call = hashAt(site, source);
  return call && `This is a sine hash, which differs from one GPU to the next.\n${sineHashFix(source, call)}`;
}
