// The GPU as the rest of the product sees it: in the same page, or in a browser that Node drives.

import { Untrusted } from '../../common/problem.ts';
import type { Region } from '../../core/region.ts';
import type { Prepared, Table } from '../../core/sketch/define.ts';
import type { Size } from '../../core/state/state.ts';
import type { GpuBench } from '../../core/timing/bench.ts';
import type { Timing } from '../../core/timing/measure.ts';

/** The name of a grid that a device made and holds. It serves as a `sampler2D`, as a table does. */
export interface HeldGrid {
  held: number;
}

export type Uniforms = Record<string, Prepared[string] | HeldGrid>;

export const isSampled = (value: Uniforms[string] | undefined): value is Table | HeldGrid =>
  typeof value === 'object' && ('data' in value || 'held' in value);

/** A built program, and the values of its uniforms. Values that it does not declare are passed over. */
export interface Pass {
  program: string;
  uniforms: Uniforms;
}

/** A pass that is drawn over a whole grid again and again. Each turn reads the last one's result as `u_grid`. */
export interface Run {
  pass: Pass;
  /** For each turn, the uniforms that are its own. */
  turns: Uniforms[];
  size: Size;
  /** What the first turn reads, which stays as it is. Zeros, if missing. */
  from?: Table | HeldGrid;
  /** The name under which the result is held. */
  to: HeldGrid;
  /** Grids to let go of first. */
  drop: HeldGrid[];
}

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

/** All that stepping a grid needs of one. */
export type GridDevice = Pick<Device, 'paint' | 'run' | 'endlessDraw'>;

export const GPU_TILE = 1024;

/** The driver refused a program. The message is its log. */
export class CompileError extends Error {
  override name = 'CompileError';
}

/** A pass reads a grid that the device does not hold, as after a lost context. */
export class MissingGrid extends Untrusted {
  override name = 'MissingGrid';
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
