// A worker runs one file after another with the same modules, so each leaves the globals as it found them.
import { afterAll, vi } from 'vitest';

afterAll(() => {
  vi.useRealTimers().restoreAllMocks().unstubAllGlobals().unstubAllEnvs();
});
