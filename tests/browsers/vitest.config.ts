import { defineConfig } from 'vitest/config';
import { ownPath } from '../../src/hosts/node/files/paths.ts';

export default defineConfig({
  test: {
    root: ownPath(),
    include: ['tests/browsers/*.browser.ts'],
    globalSetup: ['tests/support/setup.ts', 'tests/browsers/setup.ts'],
    testTimeout: 900_000,
    hookTimeout: 180_000,
    fileParallelism: false,
    reporters: 'verbose',
  },
});
