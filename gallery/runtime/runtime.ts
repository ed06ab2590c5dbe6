// The one pool of workers and the one WebGL context that all pages share. Importing this loads p5.
import { type ReadonlySignal, signal } from '@preact/signals';
import { Pool, type Spawn } from '../../src/render/cpu/pool.ts';
import { Engine } from '../../src/render/engine.ts';
import { LocalDevice } from '../../src/render/gpu/local-device.ts';
import type { Progress } from '../../src/render/progress.ts';
import { Quiet } from './quiet.ts';

export interface Runtime {
  engine: Engine;
  device: LocalDevice;
  quiet: Quiet;
  /** Counts the WebGL contexts that were lost. */
  losses: ReadonlySignal<number>;
  /** The slow sequential work that is going on. */
  progress: ReadonlySignal<readonly Progress[]>;
}

const spawn: Spawn = (onCrash) => {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  worker.onerror = ({ message }) => onCrash(new Error(message ?? 'A worker did not start.'));
  return { endpoint: worker, stop: () => worker.terminate() };
};

const device = new LocalDevice();
const losses = signal(0);
device.onLost = () => losses.value++;

const quiet = new Quiet();
// A hidden tab's timers are slowed, which would spoil any timing.
function waitOutHiding(): void {
  if (document.hidden)
    quiet.busy(
      () => new Promise((shown) => document.addEventListener('visibilitychange', shown, { once: true })),
    );
}
document.addEventListener('visibilitychange', waitOutHiding);
waitOutHiding();

export const THREADS = navigator.hardwareConcurrency || 2;

const shared = new Pool(spawn, THREADS);

/** An edited loop has workers of its own, and shares the rest. A compiled shader can reach nothing, and needs none. */
export function runtimeOn(pool: Pool): Runtime {
  const engine = new Engine(pool, device, shared);
  const progress = signal<readonly Progress[]>([]);
  engine.onProgress = (report) => {
    const others = progress.value.filter(({ task }) => task !== report.task);
    progress.value = report.share < 1 ? [...others, report] : others;
  };
  return { engine, device, quiet, losses, progress };
}

export const runtime = runtimeOn(shared);
