import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';
import { siteConfig } from './src/hosts/site/config.ts';

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

const QUICK = 'tests/**/*.quick.test.ts';

/** Files that install, build or drive a whole site. They take longest, so they go first, and the quick ones fill the end. */
const LONG = /tests\/(package|journey|site|exercise|gallery|manual)\b/;

class LongFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const rank = ({ project, moduleId }: TestSpecification) =>
      project.name === 'quick' ? 2 : Number(!LONG.test(moduleId));
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}

const everyTest = {
  root: here('.'),
  alias: [{ find: /^diptych$/, replacement: here('src/index.ts') }],
  // A worker keeps its modules, threads and browsers from one file to the next.
  isolate: false,
  setupFiles: 'tests/support/after-file.ts',
  server: { deps: { external: [/dist.node/] } },
  // Generous, since a shader may be running on the CPU of a busy machine. No test measures time by these.
  testTimeout: 180_000,
  hookTimeout: 180_000,
};

export default defineConfig(({ mode }) => ({
  // The gallery, as `diptych dev` and `diptych build` set it up.
  ...(mode === 'test' ? {} : siteConfig(here('.'))),
  test: {
    root: here('.'),
    globalSetup: 'tests/support/setup.ts',
    // One more than two cores, since a page often waits for a pause in the typing.
    maxWorkers: 3,
    sequence: { sequencer: LongFirst },
    projects: [
      { test: { ...everyTest, name: 'full', include: ['tests/**/*.test.ts'], exclude: [QUICK] } },
      // A quick test that asked for a browser would fail, since the one that is named is not there.
      { test: { ...everyTest, name: 'quick', include: [QUICK], env: { DIPTYCH_BROWSER: '/no/browser' } } },
    ],
  },
}));
