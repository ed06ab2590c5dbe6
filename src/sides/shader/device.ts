// The GPU as the rest of the product sees it: in the same page, or in a browser that Node drives.

import { Untrusted } from '../../common/problem.ts';
import { blankOf } from '../../core/buffers.ts';
import type { Region } from '../../core/region.ts';
import type { Prepared, Table } from '../../core/sketch/define.ts';
import type { Size } from '../../core/state/state.ts';
import type { GpuBench } from '../../core/timing/bench.ts';
import type { Timing } from '../../core/timing/measure.ts';
import type { Sampling } from '../../glsl/source/source.ts';

/** The name of a buffer that a device made and holds. It serves as a `sampler2D`, as a table does. */
export interface HeldBuffer extends Size {
  held: number;
}

/** In a run, it stands for a buffer as that is when a pass is drawn. */
export interface NamedBuffer extends Size {
  buffer: string;
}

export type Uniforms = Record<string, Prepared[string] | HeldBuffer | NamedBuffer | Sampling>;

export const isSampled = (value: Uniforms[string] | undefined): value is Table | HeldBuffer =>
  typeof value === 'object' && ('data' in value || 'held' in value);

/** Among the uniforms: how a sampler reads, if not as its table says. No uniform has a space in its name. */
export const samplingKey = (sampler: string): string => `${sampler} sampling`;

/** A built program, and the values of its uniforms. Values that it does not declare are passed over. */
export interface Pass {
  program: string;
  uniforms: Uniforms;
}

/** Passes that are each drawn over the whole of a buffer, again and again. */
export interface Run {
  /** By the buffer that each paints. */
  passes: Record<string, Pass>;
  /** In order: the buffer, and the uniforms that are this draw's own. */
  draws: [buffer: string, own: Uniforms][];
  /** What the buffers hold at the start, which stays as it is. Zeros, for those that are missing. */
  from: Record<string, Table | HeldBuffer>;
  /** The names under which those that are drawn are held. */
  to: Record<string, HeldBuffer>;
  /** Buffers to let go of first. */
  drop: HeldBuffer[];
}

/** The buffers before the first draw. Zeros are made where they are needed, which spares sending them. */
export const startOf = ({ from, to }: Pick<Run, 'from' | 'to'>): Run['from'] => ({
  ...Object.fromEntries(
    Object.entries(to).flatMap(([name, size]) => (Object.hasOwn(from, name) ? [] : [[name, blankOf(size)]])),
  ),
  ...from,
});

/** One draw's uniforms, with the buffers as they are `now`. */
export function uniformsAt({ uniforms }: Pick<Pass, 'uniforms'>, own: Uniforms, now: Run['from']): Uniforms {
  const all = { ...uniforms, ...own };
  for (const name in uniforms) {
    const value = uniforms[name];
    if (typeof value === 'object' && 'buffer' in value && typeof value.buffer === 'string')
      all[name] = now[value.buffer];
  }
  return all;
}

/** Marks an error with the buffer whose pass it came from. */
export const inPass = (error: unknown, buffer: string): unknown => Object.assign(error as object, { buffer });
export const bufferOf = (error: unknown): string | undefined => Object(error).buffer;

export interface DeviceInfo {
  renderer: string;
  /** The "GPU" is a program on the CPU. */
  software: boolean;
  /** `packed` where there are no float targets: each channel then comes back as four bytes. */
  readBack: 'float' | 'packed';
}

export interface GpuTiming {
  compile: Timing;
  draw: Timing;
  readBack: Timing;
  clock: GpuBench['clock'];
}

export interface Device {
  /** What becomes of a draw that never ends: a page hangs, Node ends its browser, and compiled loops count their turns. */
  readonly endlessDraw: 'hangs' | 'is ended' | 'cannot be';
  info(): Promise<DeviceInfo>;
  /** Takes a region of at most `GPU_TILE` a side. */
  paint(pass: Pass, region: Region, signal?: AbortSignal): Promise<Float32Array>;
  time(pass: Pass, size: Size, signal?: AbortSignal): Promise<GpuTiming>;
  timeDraw(pass: Pass, size: Size, signal?: AbortSignal): Promise<Pick<GpuTiming, 'draw'>>;
  /** Gives the milliseconds that the run took. */
  run(run: Run, signal?: AbortSignal): Promise<number>;
}

/** All that painting buffers needs of one. */
export type BufferDevice = Pick<Device, 'paint' | 'run' | 'endlessDraw'>;

export const GPU_TILE = 1024;

/** The driver refused a program. The message is its log. */
export class CompileError extends Error {
  override name = 'CompileError';
}

/** A pass reads a buffer that the device does not hold, as after a lost context. */
export class MissingBuffer extends Untrusted {
  override name = 'MissingBuffer';
}

export class AlteredPixels extends Untrusted {
  override message =
    'This browser alters pixels that are read back from the GPU, perhaps to hinder fingerprinting.';
}

/** The GPU crashed or was reset, and the work that it had is not done. */
export class GpuLost extends Untrusted {
  override name = 'GpuLost';
}

/** There is no WebGL2 here, or none that is safe to use. */
export class NoGpu extends Error {
  override name = 'NoGpu';
}
