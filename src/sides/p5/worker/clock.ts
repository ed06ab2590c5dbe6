// Every clock that a sketch can read follows the frame, and its timers go off between frames.
import { isLoading, loaded, pause } from './loading.ts';

interface Timer {
  at: number;
  run(): void;
  every?: number;
}

export const FRAME_MS = 1000 / 60;
export const realNow = performance.now.bind(performance);
export const realTimeout = setTimeout.bind(self);
/** A sum of delays may come out a little past the frame that it should equal. */
const ROUNDING_MS = 1e-6;

/** Since the first frame. */
let now = 0;
let lastId = 0;
const timers = new Map<number, Timer>();

export const hasTimers = (): boolean => timers.size > 0;

export function standInForClocks(): void {
  const add = (timer: Timer) => {
    timers.set(++lastId, timer);
    return lastId;
  };
  const timeout =
    (repeats: boolean) =>
    (run: unknown, ms = 0, ...args: unknown[]) => {
      const delay = Math.max(Number(ms) || 0, 1);
      // A page takes `setTimeout(step(), 100)` for code, which does nothing.
      const call = typeof run === 'function' ? run : Function(String(run));
      return add({ at: now + delay, run: () => call(...args), every: repeats ? delay : undefined });
    };
  const nextFrame = () => (Math.floor((now + ROUNDING_MS) / FRAME_MS) + 1) * FRAME_MS;
  const clear = (id: number) => void timers.delete(id);
  // Midnight where the machine is, so that hour() is the same everywhere.
  const start = new Date(2000, 0, 1).getTime();
  const date = () => start + Math.floor(now);

  performance.now = () => now;
  Date.now = date;
  Object.assign(self, {
    Date: new Proxy(Date, {
      apply: (Real) => String(new Real(date())),
      construct: (Real, args, target) => Reflect.construct(Real, args.length > 0 ? args : [date()], target),
    }),
    setTimeout: timeout(false),
    setInterval: timeout(true),
    requestAnimationFrame: (run: (ms: number) => void) => add({ at: nextFrame(), run: () => run(now) }),
    ...{ clearTimeout: clear, clearInterval: clear, cancelAnimationFrame: clear },
  });
}

const nextTimer = (): [number, Timer] | undefined => [...timers].sort(([, a], [, b]) => a.at - b.at)[0];

function fire([id, timer]: [number, Timer]): void {
  if (timer.every) timer.at += timer.every;
  else timers.delete(id);
  timer.run();
}

export async function setClock(ms: number): Promise<void> {
  for (let next = nextTimer(); next && next[1].at <= ms + ROUNDING_MS; next = nextTimer()) {
    now = Math.max(now, next[1].at);
    fire(next);
    await pause();
    await loaded();
  }
  now = ms;
}

/** Awaits a sketch's own function. If that waits for a timer, time passes for the timers alone. */
export function finished<T>(work: T | Promise<T>): Promise<T> {
  let hasEnded = false;
  const hurry = async (): Promise<void> => {
    for (await pause(); !hasEnded; await pause()) {
      const next = nextTimer();
      if (isLoading()) await loaded();
      else if (next) {
        const wait = next[1].at - now;
        for (const timer of timers.values()) timer.at -= wait;
        fire(next);
      }
    }
  };
  hurry();
  return Promise.resolve(work).finally(() => {
    hasEnded = true;
  });
}
