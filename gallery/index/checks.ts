import { signal } from '@preact/signals';
import type { DeviceInfo } from '../../src/render/gpu/device.ts';
import type { Entry } from '../../src/site/catalogue.ts';
import type { Status } from '../parts/badge.tsx';

export interface Check {
  status: Status;
  maxError?: number;
  cpuMs?: number;
  gpuMs?: number;
  message?: string;
}

/** What "Check every sketch" has found on this device. It lasts until the site is left. */
export class Checks {
  readonly isRunning = signal(false);
  readonly device = signal<DeviceInfo | undefined>(undefined);
  /** Why nothing could be checked. */
  readonly problem = signal<string | undefined>(undefined);
  /** By path, so that a sketch that is saved anew loses its verdict. */
  readonly #results = signal<ReadonlyMap<string, Check>>(new Map());

  of({ id, path = id }: Entry): Check | undefined {
    return this.#results.value.get(path);
  }

  set({ id, path = id }: Entry, check: Check): void {
    this.#results.value = new Map(this.#results.value).set(path, check);
  }

  clear(): void {
    this.#results.value = new Map();
    this.problem.value = undefined;
  }
}

export const checks = new Checks();
