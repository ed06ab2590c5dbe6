import { type Endpoint, type Remote, releaseProxy, wrap } from 'comlink';
import { Problem } from '../../common/problem.ts';
import { watchdog } from '../../common/watchdog.ts';
import { unpackError } from './errors.ts';
import { SentTables } from './table-transfer.ts';

/** A worker, as a browser or Node starts it. `onCrash` is called if it dies by itself. No task is timed until `started`. */
export type Spawn = (onCrash: (error: Error) => void) => {
  endpoint: Endpoint;
  stop(): void;
  started?: Promise<void>;
  isRemote?: boolean;
};

export interface Thread<Api> {
  api: Remote<Api>;
  /** Whose task this worker last received. */
  task?: object;
  tables: SentTables;
  /** It is in another process, so a buffer that is handed over is copied, whole and both ways. */
  isRemote?: boolean;
}

export interface RunOptions {
  /** Drops the task if it has not started. */
  signal?: AbortSignal;
  /** Use only the first so many threads. */
  threads?: number;
  /** Go ahead of the waiting tasks. */
  urgent?: boolean;
  /** It is sure to end, however long it takes, so it is never stopped as endless. */
  isBounded?: boolean;
  /** It takes several times as long as most, so none should wait behind it. */
  isLong?: boolean;
  /** It hands its data over to the worker, so it cannot be run again if that is lost. */
  transfers?: boolean;
  /** The sketch's module, if the task has the worker import one. */
  module?: string;
}

interface Task<Api> extends RunOptions {
  work(thread: Thread<Api>): Promise<unknown>;
  resolve(value: unknown): void;
  reject(error: unknown): void;
}

interface Slot<Api> extends Thread<Api> {
  stop(): void;
  /** Oldest first. The first is the one that the worker is busy with. */
  running: Task<Api>[];
  isStarting: boolean;
  modules: Set<string>;
  stopWatching?(): void;
}

/** One task runs while the next waits in the worker, so that no thread idles for a round trip. */
const TASKS_PER_THREAD = 2;
const MAX_THREADS = 32;
/** Every save of a sketch is a new module, and only ending a worker frees those that it has imported. */
const MODULES_PER_THREAD = 64;
/** A task is a few thousand pixels, or a slice of `prepare` or of the steps. One that takes this long will never end. */
export const TASK_LIMIT_MS = 10_000;

/** Workers, started when first needed, and a queue of small tasks for them. */
export class Pool<Api> {
  readonly size: number;
  readonly #spawn: Spawn;
  readonly #limitMs: number;
  readonly #slots: (Slot<Api> | undefined)[] = [];
  #waiting: Task<Api>[] = [];

  constructor(spawn: Spawn, size: number, limitMs = TASK_LIMIT_MS) {
    this.size = Math.min(size, MAX_THREADS);
    this.#spawn = spawn;
    this.#limitMs = limitMs;
  }

  run<T>(work: (thread: Thread<Api>) => Promise<T>, options: RunOptions = {}): Promise<T> {
    return new Promise<unknown>((resolve, reject) => {
      this.#waiting[options.urgent ? 'unshift' : 'push']({ ...options, work, resolve, reject });
      this.#dispatch();
    }) as Promise<T>;
  }

  /** Starts the first worker ahead of its first task. */
  warmUp(): void {
    this.#freest(1);
  }

  /** How many of its threads a limit leaves. */
  threads(limit = this.size): number {
    return Math.min(limit, this.size);
  }

  close(): void {
    const closed = new DOMException('The workers were closed.', 'AbortError');
    for (const task of this.#waiting.splice(0)) task.reject(closed);
    for (const slot of this.#slots) if (slot) for (const task of this.#retire(slot)) task.reject(closed);
  }

  #dispatch(): void {
    while (this.#waiting.length > 0) {
      const [task] = this.#waiting;
      if (task.signal?.aborted) {
        task.reject(task.signal.reason);
        this.#waiting.shift();
        continue;
      }
      const slot = this.#freest(this.threads(task.threads));
      if (!slot) return;
      this.#waiting.shift();
      this.#start(slot, task);
    }
  }

  #freest(threads: number): Slot<Api> | undefined {
    const load = (index: number) => {
      const running = this.#slots[index]?.running ?? [];
      return running.at(-1)?.isLong ? TASKS_PER_THREAD : running.length;
    };
    let best = 0;
    for (let index = 1; index < threads; index++) if (load(index) < load(best)) best = index;
    if (load(best) >= TASKS_PER_THREAD) return undefined;
    this.#slots[best] ??= this.#open();
    return this.#slots[best];
  }

  #open(): Slot<Api> {
    const { endpoint, stop, started, isRemote } = this.#spawn((error) => this.#fail(slot, error));
    const slot: Slot<Api> = {
      api: wrap<Api>(endpoint),
      stop,
      running: [],
      tables: new SentTables(),
      modules: new Set(),
      isRemote,
      isStarting: started !== undefined,
    };
    started?.then(() => {
      slot.isStarting = false;
      this.#watch(slot);
    });
    return slot;
  }

  async #start(slot: Slot<Api>, task: Task<Api>): Promise<void> {
    if (slot.running.push(task) === 1) this.#watch(slot);
    if (task.module) slot.modules.add(task.module);
    try {
      task.resolve(await task.work(slot));
    } catch (error) {
      task.reject(unpackError(error));
    }
    slot.running = slot.running.filter((other) => other !== task);
    this.#watch(slot);
    if (slot.running.length === 0 && slot.modules.size >= MODULES_PER_THREAD) this.#retire(slot);
    this.#dispatch();
  }

  #watch(slot: Slot<Api>): void {
    slot.stopWatching?.();
    if (slot.running.length === 0 || slot.isStarting || slot.running[0].isBounded) return;
    const message = `The CPU side gave no answer within ${this.#limitMs / 1000} s, and was stopped. Does it have an endless loop?`;
    slot.stopWatching = watchdog(this.#limitMs, () => this.#fail(slot, new Problem('timeout', message)));
  }

  /** The task in hand takes the blame; the one behind it gets another worker. */
  #fail(slot: Slot<Api>, error: Error): void {
    const [guilty, ...innocent] = this.#retire(slot);
    guilty?.reject(error);
    for (const task of innocent) {
      if (task.transfers) task.reject(error);
      else this.#waiting.unshift(task);
    }
    // The caller learns of the failure first, and can withdraw its other tasks or close the pool.
    setTimeout(() => this.#dispatch());
  }

  #retire(slot: Slot<Api>): Task<Api>[] {
    const index = this.#slots.indexOf(slot);
    if (index < 0) return [];
    this.#slots[index] = undefined;
    // Or Comlink would keep the unanswered calls for ever, and with them all that their callers hold.
    slot.api[releaseProxy]();
    slot.stopWatching?.();
    slot.stop();
    return slot.running.splice(0);
  }
}
