// The one pool of workers and the one WebGL context that all pages share. Importing this loads p5.

import { type ReadonlySignal, signal } from '@preact/signals';
import type { Progress } from '../../src/core/progress.ts';
import { Engine } from '../../src/sides/engine.ts';
import type { LoopApi } from '../../src/sides/loop/worker-api.ts';
import type { PictureFiles } from '../../src/sides/picture/picture.ts';
import type { SimdApi } from '../../src/sides/simd/worker-api.ts';
import { LocalDevice } from '../../src/sides/webgl/local-device.ts';
import { Pool, type Spawn } from '../../src/sides/workers/pool.ts';
import { LazyRunner } from './p5-runner.ts';
import { Scheduler } from './scheduler.ts';

export interface Runtime {
  engine: Engine;
  device: LocalDevice;
  p5: LazyRunner;
  scheduler: Scheduler;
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

const scheduler = new Scheduler();
// A hidden tab's timers are slowed, which would spoil any timing.
function waitOutHiding(): void {
  if (document.hidden)
    scheduler.busy(
      () => new Promise((shown) => document.addEventListener('visibilitychange', shown, { once: true })),
    );
}
document.addEventListener('visibilitychange', waitOutHiding);
waitOutHiding();

export const THREADS = navigator.hardwareConcurrency || 2;

const shared = new Pool<LoopApi & SimdApi>(spawn, THREADS);

const pictures = () => import('../storage/pictures.ts');
const PICTURE_FILES: PictureFiles = {
  read: async (name) => (await pictures()).readPicture(name),
  decode: async (bytes, name) => (await pictures()).decodePicture(bytes, name),
};

/** An edited loop has workers of its own, and shares the rest. A compiled shader can reach nothing, and needs none. */
export function runtimeOn(pool: Pool<LoopApi>): Runtime {
  const p5 = new LazyRunner();
  const engine = new Engine(pool, device, p5, PICTURE_FILES, shared);
  const progress = signal<readonly Progress[]>([]);
  engine.onProgress = (report) => {
    const others = progress.value.filter(({ task }) => task !== report.task);
    progress.value = report.share < 1 ? [...others, report] : others;
  };
  return { engine, device, p5, scheduler, losses, progress };
}

export const runtime = runtimeOn(shared);
