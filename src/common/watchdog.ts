const TICKS = 10;

/**
 * Calls `bark` once the limit has passed, and gives the way to call it off. Time is counted in ticks, so that a
 * frozen tab, a sleeping laptop or Ctrl-Z, which hold up the watched work too, use up only one of them.
 */
export function watchdog(limitMs: number, bark: () => void): () => void {
  let ticks = 0;
  const timer = setInterval(() => {
    if (++ticks < TICKS) return;
    clearInterval(timer);
    bark();
  }, limitMs / TICKS);
  return () => clearInterval(timer);
}
