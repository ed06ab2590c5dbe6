// Runs one pixel in a worker, and keeps a bounded log of what a probe records there.

import { ShaderError } from '../../glsl/source/error.ts';
import { laneOf, type Runner } from '../../sides/simd/runner.ts';
import type { Site } from './sites.ts';

/** A call, or one turn of a loop, and those around it. */
export interface Frame {
  site: number;
  /** How many records came before it. */
  start: number;
  iteration?: number;
  outer?: Frame;
}

export interface Entry {
  site: number;
  /** How often the site had been reached before. */
  occurrence: number;
  bits: number[];
  frame?: Frame;
}

/** Each site keeps so many of its first records, and its last. Once the log is full it keeps only its first and last. */
const FIRST_OF_A_SITE = 256;
const MOST_ENTRIES = 20_000;

export function watchPixel(runner: Runner, sites: readonly Site[], x: number, y: number): Entry[] {
  const lane = laneOf(x, y);
  const kept: (Entry & { time: number })[] = [];
  const latest = new Map<number, Entry & { time: number }>();
  const frames: Frame[] = [];
  let time = 0;

  runner.instance.onRecord = ({ site, lanes, bits }) => {
    if (!lanes[lane]) return;
    const { kind, size = 0 } = sites[site];
    const depth = bits[lane];
    if (kind === 'iteration')
      frames[depth] = { ...frames[depth], iteration: (frames[depth].iteration ?? -1) + 1 };
    else if (kind === 'call' || kind === 'loop')
      frames[depth] = { site, start: time, outer: frames[depth - 1] };
    else {
      const occurrence = (latest.get(site)?.occurrence ?? -1) + 1;
      const own: number[] = [];
      for (let index = 0; index < size; index++) own.push(bits[index * 4 + lane]);
      const frame = kind === 'assignment' ? frames[depth - 1] : undefined;
      const entry = { site, occurrence, bits: own, frame, time: time++ };
      latest.set(site, entry);
      if (occurrence < (kept.length < MOST_ENTRIES ? FIRST_OF_A_SITE : 1)) kept.push(entry);
    }
  };
  try {
    runner.sample(Float64Array.of(x + 0.5, y + 0.5));
  } catch (error) {
    // How a loop ran out of its budget is just what someone would want to see.
    if (!(error instanceof ShaderError)) throw error;
  }
  return [...new Set([...kept, ...latest.values()])].sort((a, b) => a.time - b.time);
}
