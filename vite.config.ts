import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { siteConfig } from './src/hosts/site/config.ts';

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig(({ mode }) => ({
  // The gallery, as `diptych dev` and `diptych build` set it up.
  ...(mode === 'test' ? {} : siteConfig(here('.'))),
  test: {
    root: here('.'),
    include: ['tests/**/*.test.ts'],
    alias: [{ find: /^diptych$/, replacement: here('src/index.ts') }],
    globalSetup: 'tests/support/setup.ts',
    // Generous, since a shader may be running on the CPU of a busy machine. No test measures time by these.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // A worker keeps its modules, threads and browsers from one file to the next.
    isolate: false,
    setupFiles: 'tests/support/after-file.ts',
    server: { deps: { external: [/dist.node/] } },
    maxWorkers: 2,
  },
}));
