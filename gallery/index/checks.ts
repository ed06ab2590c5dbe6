import { signal } from '@preact/signals';
import type { DeviceInfo } from '../../src/sides/shader/device.ts';
import type { Entry } from '../../src/tools/catalogue/catalogue.ts';
import { patterns } from '../common/catalogue.ts';
import type { Status } from '../parts/badge.tsx';
import { Task } from '../runtime/task.ts';

export interface Check {
  status: Status;
  maxError?: number;
  cpuMs?: number;
  gpuMs?: number;
  /** The sketch has a grid, whose stepping is in neither time. */
  withoutSteps?: true;
  message?: string;
}

/** Only a pair that has a verdict is timed. */
export const isTimed = ({ status }: Check): boolean =>
  !['error', 'unchecked', 'not ported yet'].includes(status);

/** What "Check every sketch" has found on this device. It lasts until the site is left. */
export class Checks extends Task {
  readonly device = signal<DeviceInfo>();
  /** By path, so that a sketch that is saved anew loses its verdict. */
  readonly #results = signal<ReadonlyMap<string, Check>>(new Map());

  of({ id, path = id }: Entry): Check | undefined {
    return this.#results.value.get(path);
  }

  set({ id, path = id }: Entry, check: Check): void {
    this.#results.value = new Map(this.#results.value).set(path, check);
  }

  /** A sketch that has not had its turn neither agrees nor fails to. */
  tally() {
    const checked = patterns.value
      .flatMap((entry) => this.of(entry) ?? [])
      .filter(({ status }) => status !== 'checking' && status !== 'unchecked');
    return {
      checked: checked.length,
      unported: checked.filter(({ status }) => status === 'not ported yet').length,
      agreeing: checked.filter(({ status }) => status === 'exact' || status === 'match').length,
      unchecked: patterns.value.length - checked.length,
      untimed: checked.filter((check) => isTimed(check) && check.gpuMs === undefined).length,
    };
  }

  override run(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.#results.value = new Map();
    return super.run(work);
  }
}

export const checks = new Checks();
