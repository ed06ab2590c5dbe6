// Every clock that a sketch can read follows the frame, and its timers go off between frames.

interface Timer {
  at: number;
  run(): void;
  every?: number;
}

export const FRAME_MS = 1000 / 60;
export const realNow = performance.now.bind(performance);
const realTimeout = setTimeout.bind(self);

/** Since the first frame. */
let now = 0;
let lastId = 0;
const timers = new Map<number, Timer>();
const loading = new Set<Promise<unknown>>();

export const hasTimers = (): boolean => timers.size > 0;

export function standInForClocks(): void {
  const add = (timer: Timer) => {
    timers.set(++lastId, timer);
    return lastId;
  };
  const timeout =
    (repeats: boolean) =>
    (run: (...args: unknown[]) => void, ms = 0, ...args: unknown[]) => {
      const delay = Math.max(Number(ms) || 0, 1);
      return add({ at: now + delay, run: () => run(...args), every: repeats ? delay : undefined });
    };
  const clear = (id: number) => void timers.delete(id);
  // Midnight where the machine is, so that hour() is the same everywhere.
  const start = new Date(2000, 0, 1).getTime();
  const date = () => start + Math.floor(now);

  performance.now = () => now;
  Date.now = date;
  Object.assign(self, {
    Date: new Proxy(Date, {
      construct: (Real, args, target) => Reflect.construct(Real, args.length > 0 ? args : [date()], target),
    }),
    setTimeout: timeout(false),
    setInterval: timeout(true),
    requestAnimationFrame: (run: (ms: number) => void) =>
      add({ at: now + FRAME_MS / 2, run: () => run(now) }),
    ...{ clearTimeout: clear, clearInterval: clear, cancelAnimationFrame: clear },
  });
}

/** Sets off the next timer, if it is due by then. */
function fireNext(until: number): boolean {
  const [id, timer] = [...timers].sort(([, a], [, b]) => a.at - b.at)[0] ?? [];
  if (!timer || timer.at > until) return false;
  now = Math.max(now, timer.at);
  if (timer.every) timer.at += timer.every;
  else timers.delete(id);
  timer.run();
  return true;
}

export function setClock(ms: number): void {
  while (fireNext(ms));
  now = ms;
}

/** No frame is drawn until this has ended, so a picture never depends on how long a file took. */
export function waitFor<T>(work: Promise<T>): Promise<T> {
  const ended: Promise<unknown> = work.catch(() => {}).then(() => loading.delete(ended));
  loading.add(ended);
  return work;
}

export async function loaded(): Promise<void> {
  while (loading.size > 0) await Promise.all(loading);
}

/** Awaits a sketch's own function. If that waits for a timer, the timer goes off at once, and no time passes. */
export async function finished<T>(work: T | Promise<T>): Promise<T> {
  let hasEnded = false;
  const nudge = () => {
    if (hasEnded) return;
    const before = now;
    if (loading.size === 0) fireNext(Infinity);
    now = before;
    realTimeout(nudge);
  };
  realTimeout(nudge);
  try {
    return await work;
  } finally {
    hasEnded = true;
  }
}
