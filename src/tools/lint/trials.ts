// Lint believes only what it sees: it turns a change on, paints again, and looks for pixels that show it.

import type { Region } from '../../core/region.ts';
import { ProgramFault } from '../../sides/simd/fault.ts';
import { type Pixel, paint, type Subject } from '../probes/subject.ts';

/** The least change of a channel that counts as visible. */
const VISIBLE = 1.5 / 255;
/** Of the pixels that show something, so many are painted again to find its line. */
export const WITNESSES = 1024;

export const pixelIn = ({ x, y, width }: Region, index: number): Pixel => [
  x + (index % width),
  y + Math.floor(index / width),
];

const centresOf = (pixels: readonly Pixel[]): Float64Array =>
  Float64Array.from(pixels.flat(), (at) => at + 0.5);

export const coloursAt = ({ device, pass, signal }: Subject, pixels: readonly Pixel[]) =>
  device.sample(pass, centresOf(pixels), signal);

const shown = (value: number) => Math.min(Math.max(value, 0), 1);

/** The pixels in which a screen would show two frames differently. What it makes of NaN is anyone's guess. */
function visibleChanges(a: Float32Array, b: Float32Array): number[] {
  const changed: number[] = [];
  for (let at = 0; at < a.length; at++) {
    if (Object.is(a[at], b[at]) || Math.abs(shown(a[at]) - shown(b[at])) <= VISIBLE) continue;
    changed.push(at >> 2);
    at |= 3;
  }
  return changed;
}

/** Nothing, if a trial makes a loop endless. That is a change too, and no fault of the shader as it stands. */
export const unlessEndless = (painting: Promise<Float32Array>) =>
  painting.catch((error) => {
    if (!(error instanceof ProgramFault && error.isEndless)) throw error;
  });

/** A way to ask which of these pixels a trial changes, by their places in the list. */
export async function changesAmong({ device, pass, signal }: Subject, pixels: readonly Pixel[]) {
  const points = centresOf(pixels);
  const colours = await device.sample(pass, points, signal);
  return async (trial: Subject): Promise<number[]> => {
    const tried = await unlessEndless(device.sample(trial.pass, points, signal));
    return tried ? visibleChanges(colours, tried) : [...pixels.keys()];
  };
}

/** Some of the pixels of a tile that a trial changes from its `colours`. */
export async function witnessesOf(subject: Subject, trial: Subject, tile: Region, colours: Float32Array) {
  const tried = await unlessEndless(paint(trial, tile));
  if (tried) return thinned(visibleChanges(colours, tried), WITNESSES).map((index) => pixelIn(tile, index));

  // There is no picture to compare, so one pixel is found by halving.
  let pixels = Array.from({ length: tile.width * tile.height }, (_, index) => pixelIn(tile, index));
  while (pixels.length > 1) {
    const [first, second] = halvesOf(pixels);
    pixels = (await (await changesAmong(subject, first))(trial)).length > 0 ? first : second;
  }
  return pixels;
}

export const halvesOf = <T>(list: readonly T[]): T[][] => [
  list.slice(0, list.length >> 1),
  list.slice(list.length >> 1),
];

/** At most so many of a list, evenly spread. */
export function thinned<T>(list: readonly T[], most: number): T[] {
  const stride = Math.max(list.length / most, 1);
  return Array.from({ length: Math.min(most, list.length) }, (_, index) => list[Math.floor(index * stride)]);
}

export interface Culprit {
  site: number;
  changed: number[];
}

export type ChangedBy = (sites: readonly number[]) => Promise<number[]>;

/** The sites that change enough pixels by themselves, found by halving the list. */
export async function culprits(
  sites: readonly number[],
  changedBy: ChangedBy,
  least: number,
): Promise<Culprit[]> {
  const changed = sites.length > 0 ? await changedBy(sites) : [];
  if (changed.length < Math.max(least, 1)) return [];
  if (sites.length === 1) return [{ site: sites[0], changed }];
  const [first, second] = halvesOf(sites);
  return [...(await culprits(first, changedBy, least)), ...(await culprits(second, changedBy, least))];
}

export const percent = (share: number): string =>
  share < 0.001 ? 'under 0.1%' : `${Number((share * 100).toPrecision(2))}%`;
