import { signal } from '@preact/signals';
import type { DeviceInfo } from '../../src/sides/shader/device.ts';
import type { Entry } from '../../src/tools/catalogue/catalogue.ts';
import type { Status } from '../parts/badge.tsx';

export interface Check {
  status: Status;
  maxError?: number;
  cpuMs?: number;
  gpuMs?: number;
  /** The sketch has a grid, whose stepping is in neither time. */
  withoutSteps?: true;
  message?: string;
}

/** Only a pair that has a verdict is. */
export const isTimed = ({ status }: Check): boolean =>
  !['error', 'unchecked', 'not ported yet'].includes(status);

/** What "Check every sketch" has found on this device. It lasts until the site is left. */
export class Checks {
  readonly isRunning = signal(false);
  readonly device = signal<DeviceInfo>();
  /** What stopped the check, or cost it a verdict or a time. */
  readonly problem = signal<string>();
  /** By path, so that a sketch that is saved anew loses its verdict. */
  readonly #results = signal<ReadonlyMap<string, Check>>(new Map());

  of({ id, path = id }: Entry): Check | undefined {
    return this.#results.value.get(path);
  }

  set({ id, path = id }: Entry, check: Check): void {
    this.#results.value = new Map(this.#results.value).set(path, check);
  }

  /** A sketch that has not had its turn neither agrees nor fails to. */
  tally(entries: readonly Entry[]) {
    const checked = entries
      .flatMap((entry) => this.of(entry) ?? [])
      .filter(({ status }) => status !== 'checking' && status !== 'unchecked');
    return {
      checked: checked.length,
      agreeing: checked.filter(({ status }) => status === 'exact' || status === 'match').length,
      unchecked: entries.length - checked.length,
      untimed: checked.filter((check) => isTimed(check) && check.gpuMs === undefined).length,
    };
  }

  clear(): void {
    this.#results.value = new Map();
    this.problem.value = undefined;
  }
}

export const checks = new Checks();
