import { hash } from '../lib/hash.ts';
import type { Finding } from '../problem.ts';
import { FRAGILE, type FragileKind } from '../render/probes/fragile-kinds.ts';
import type { Region } from '../render/region.ts';
import type { SimdDevice, SimdPass } from '../render/simd/device.ts';
import type { Site } from '../render/simd/sites.ts';
import { placeInProgram } from '../shader/program.ts';
import type { ShaderSource } from '../shader/source.ts';
import { sineHashFix } from './hash-fix.ts';
import { culprits, percent, pixelsAt, switchedOn, thinned, visibleChanges } from './trials.ts';

/** A share is measured on so many pixels, spread over the picture. */
const SAMPLES = 16_384;
const WITNESSES = 1024;
/** Any error moves a few pixels across an edge. A picture is fragile when more than this share changes. */
const FRAGILE_SHARE = 0.02;
const MOST_LINES = 5;

function samplesOf({ x, y, width, height }: Region): number[][] {
  const count = Math.min(width * height, SAMPLES);
  const stride = (width * height) / count;
  return Array.from({ length: count }, (_, index) => {
    // Jittered, or a pattern with the stride's period would be missed.
    const pixel = Math.floor(index * stride) + (hash(index) % Math.floor(stride));
    return [x + (pixel % width) + 0.5, y + Math.floor(pixel / width) + 0.5];
  });
}

/** The lines whose allowed error visibly changes the picture, worst first. `pass` has the variant that errs. */
export async function findFragile(
  device: SimdDevice,
  pass: SimdPass,
  source: ShaderSource,
  region: Region,
  signal?: AbortSignal,
): Promise<Finding[]> {
  const { sites } = await device.build(pass);
  const own = [...sites.keys()].filter((site) => placeInProgram(source, sites[site].line).line);
  if (own.length === 0) return [];
  const changesAmong = async (centres: number[][]) => {
    const { points, colours } = await pixelsAt(device, pass, centres, signal);
    return async (chosen: readonly number[]) =>
      visibleChanges(colours, await device.sample(switchedOn(pass, chosen), points, signal));
  };

  const samples = samplesOf(region);
  const changed = await (await changesAmong(samples))(own);
  const share = changed.length / samples.length;
  if (share <= FRAGILE_SHARE) return [];

  const witnesses = thinned(changed, WITNESSES).map((index) => samples[index]);
  const changedBy = await changesAmong(witnesses);
  let guilty = await culprits(own, changedBy, (witnesses.length * FRAGILE_SHARE) / share);
  const isShared = guilty.length === 0;
  if (isShared) guilty = [await heaviest(own, changedBy)];

  // Errors along one chain of arithmetic all show the same pixels, so each line is named once, and the sine first.
  const weight = ({ site, changed }: (typeof guilty)[number]) =>
    changed.length * (sites[site].kind === 'sine' ? 1.25 : 1);
  const lines = new Map<number, Finding>();
  for (const { site, changed } of guilty.sort((a, b) => weight(b) - weight(a))) {
    const own = (share * changed.length) / witnesses.length;
    const others = isShared ? ` With the errors of all the other lines, ${percent(share)} change.` : '';
    if (!lines.has(sites[site].line)) lines.set(sites[site].line, describe(sites[site], own, others, source));
  }
  return [...lines.values()].slice(0, MOST_LINES);
}

/** Follows the half that changes more pixels, down to one site. */
async function heaviest(
  sites: readonly number[],
  changedBy: (sites: readonly number[]) => Promise<number[]>,
): Promise<{ site: number; changed: number[] }> {
  if (sites.length === 1) return { site: sites[0], changed: await changedBy(sites) };
  const [first, second] = [sites.slice(0, sites.length >> 1), sites.slice(sites.length >> 1)];
  return heaviest(
    (await changedBy(first)).length >= (await changedBy(second)).length ? first : second,
    changedBy,
  );
}

function describe(
  { kind, name, line: programLine }: Site,
  share: number,
  others: string,
  source: ShaderSource,
): Finding {
  const { file, line, textLine } = placeInProgram(source, programLine);
  const cause = FRAGILE[kind as FragileKind](name);
  const effect = `${cause[0].toUpperCase()}${cause.slice(1)} visibly changes ${percent(share)} of the pixels.${others}`;
  if (kind === 'mediump')
    return { kind: 'note', message: `${effect} Declare this highp.`, file, line, share };

  const lines = source.text.split('\n');
  const isHash =
    kind === 'sine' &&
    /\b(fract|mod)\s*\(/.test(lines.slice(textLine - 1, textLine + 1).join()) &&
    /\d{3}|\de\+?[3-9]/.test(lines.slice(textLine - 1, textLine + 1).join());
  const start =
    lines.slice(0, textLine - 1).join('\n').length + 1 + Math.max(lines[textLine - 1].lastIndexOf(name), 0);
  const advice = isHash
    ? ` This is a sine hash, which differs from one GPU to the next.\n${sineHashFix(source, start)}`
    : '';
  return { kind: 'fragile', message: effect + advice, file, line, share };
}
