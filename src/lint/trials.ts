// Lint believes only what it sees: it turns a change on, paints again, and looks for pixels that show it.
import type { Uniforms } from '../render/gpu/device.ts';
import type { SimdDevice, SimdPass } from '../render/simd/device.ts';
import { switchOf } from '../render/simd/sites.ts';

/** The least change of a channel that counts as visible. */
const VISIBLE = 1.5 / 255;

/** Pixel centres as x, y pairs, and their colours with nothing turned on. */
export interface Pixels {
  points: Float64Array;
  colours: Float32Array;
}

export const switchedOn = (pass: SimdPass, sites: readonly number[], more: Uniforms = {}): SimdPass => ({
  ...pass,
  uniforms: { ...pass.uniforms, ...more, ...Object.fromEntries(sites.map((site) => [switchOf(site), true])) },
});

const shown = (value: number) => Math.min(Math.max(value, 0), 1);

/** The pixels in which a screen would show two frames differently. What it makes of NaN is anyone's guess. */
export function visibleChanges(a: Float32Array, b: Float32Array): number[] {
  const changed: number[] = [];
  for (let at = 0; at < a.length; at++) {
    if (Object.is(a[at], b[at]) || Math.abs(shown(a[at]) - shown(b[at])) <= VISIBLE) continue;
    changed.push(at >> 2);
    at |= 3;
  }
  return changed;
}

/** At most so many of a list, evenly spread. */
export function thinned<T>(list: readonly T[], most: number): T[] {
  return Array.from(
    { length: Math.min(most, list.length) },
    (_, index) => list[Math.floor(index * Math.max(list.length / most, 1))],
  );
}

export async function pixelsAt(
  device: SimdDevice,
  pass: SimdPass,
  centres: readonly number[][],
  signal?: AbortSignal,
): Promise<Pixels> {
  const points = Float64Array.from(centres.flat());
  return { points, colours: await device.sample(pass, points, signal) };
}

/** The sites that change enough pixels by themselves, found by halving the list. */
export async function culprits(
  sites: readonly number[],
  changedBy: (sites: readonly number[]) => Promise<number[]>,
  least: number,
): Promise<{ site: number; changed: number[] }[]> {
  const changed = sites.length > 0 ? await changedBy(sites) : [];
  if (changed.length < Math.max(least, 1)) return [];
  if (sites.length === 1) return [{ site: sites[0], changed }];
  const halves = [sites.slice(0, sites.length >> 1), sites.slice(sites.length >> 1)];
  return [...(await culprits(halves[0], changedBy, least)), ...(await culprits(halves[1], changedBy, least))];
}

export const percent = (share: number): string =>
  share < 0.001 ? 'under 0.1%' : `${Number((share * 100).toPrecision(2))}%`;
