import { onTestFinished, vi } from 'vitest';

/** For the rest of this test, the product's time limits run out only as far as `vi` puts the clock forward. */
export function stopClock(timers = ['setInterval', 'clearInterval', 'setTimeout', 'clearTimeout']) {
  vi.useFakeTimers({ toFake: timers });
  onTestFinished(() => void vi.useRealTimers());
}
