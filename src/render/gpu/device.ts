// The GPU as the rest of the product sees it: in the same page, or in a browser that Node drives.
import type { Prepared } from '../../sketch/define.ts';
import type { Size } from '../../sketch/state.ts';
import type { Timing } from '../../timing/measure.ts';
import type { Region } from '../region.ts';

export type Uniforms = Record<string, Prepared[string]>;

/** A built program, and the values of its uniforms. Values that it does not declare are passed over. */
export interface Pass {
  program: string;
  uniforms: Uniforms;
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
  /** What timed the draw. A timer query counts only where it agrees with synchronised wall time. */
  clock: 'timer query' | 'wall';
}

export interface Device {
  info(): Promise<DeviceInfo>;
  /** Takes a region of at most `GPU_TILE` a side. */
  paint(pass: Pass, region: Region, signal?: AbortSignal): Promise<Float32Array>;
  time(pass: Pass, size: Size, signal?: AbortSignal): Promise<GpuTiming>;
}

export const GPU_TILE = 1024;

/** The driver refused a program. The message is its log. */
export class CompileError extends Error {
  override name = 'CompileError';
}

/** There is no WebGL2 here. */
export class NoGpu extends Error {
  override name = 'NoGpu';
}
