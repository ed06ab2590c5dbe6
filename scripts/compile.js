// Node 20 cannot run TypeScript, so the command, the library and their workers are bundled into dist/.
import { cpSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { filesIn, root } from './files.js';

const stamp = join(root, 'dist/compiled');

/** @param {string} id */
export const isPackage = (id) => /^[@a-z][^:]*$/.test(id) && id !== 'diptych';

/** These come with programs or WebAssembly of their own, or are the user's. Bundled, all others load sooner. */
const NOT_BUNDLED = /^(rolldown|vite|vitest|playwright-core|@jsquash)(\/|$)/;

/**
 * Node takes a millisecond over each file, so what a command starts with is two, and not one for each part that it
 * shares with another. A program that imports only `diptych` needs only the first.
 * @type {import('rolldown').CodeSplittingGroup[]}
 */
const FEW_FILES = [
  { name: 'library', test: /src.index\.ts$/, priority: 1 },
  { name: 'start', test: (id) => !/src.hosts.(cli|node.api)\b/.test(id), tags: ['$initial'] },
];

/** For p5 sketches and exported projects. */
const WHOLE_P5 = ['lib/p5.min.js', 'license.txt', 'package.json'];

export async function compile() {
  const { build } = await import('rolldown');
  const { noticesFor } = await import('./notices.js');
  const { leanP5, p5Offline } = await import('./p5-plugins.js');
  const { modulesIn, vendor } = await import('./vendor.js');
  for (const folder of ['node', 'browser', 'vendor', 'p5'])
    rmSync(join(root, 'dist', folder), { recursive: true, force: true });
  const { dependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const vendored = await vendor((id) => isPackage(id) && !(id in dependencies));
  const bundles = await Promise.all([
    build({
      cwd: root,
      platform: 'node',
      input: {
        index: './src/index.ts',
        cli: './src/hosts/cli/main.ts',
        verify: './src/hosts/node/api/verify.ts',
        vitest: './src/hosts/node/api/vitest.ts',
        'vitest-setup': './src/hosts/node/api/vitest-setup.ts',
      },
      external: NOT_BUNDLED,
      // Some imports are dynamic only for the page's sake.
      checks: { ineffectiveDynamicImport: false },
      output: { dir: 'dist/node', codeSplitting: { groups: FEW_FILES } },
    }),
    build({
      cwd: root,
      platform: 'node',
      input: { worker: './src/hosts/node/threads/worker.ts' },
      external: NOT_BUNDLED,
      output: { dir: 'dist/node', chunkFileNames: 'worker-[name]-[hash].js' },
    }),
    build({
      cwd: root,
      input: { 'gpu-page': 'src/hosts/node/remote/page.ts' },
      plugins: [p5Offline(), leanP5()],
      output: { dir: 'dist/browser', minify: true, codeSplitting: false },
    }),
    build({
      cwd: root,
      input: { 'sandbox-page': 'src/hosts/node/remote/sandbox-page.ts' },
      output: { dir: 'dist/browser', minify: true, codeSplitting: false },
    }),
    build({
      cwd: root,
      input: { 'export-page': 'src/tools/export/page.ts' },
      output: { dir: 'dist/browser', minify: true, codeSplitting: false },
    }),
    build({
      cwd: root,
      input: { 'p5-addon': 'src/sides/p5/worker/addon.ts' },
      output: { dir: 'dist/browser', format: 'iife', minify: true },
    }),
    build({
      cwd: root,
      input: { 'p5-worker': 'src/sides/p5/worker/main.ts' },
      resolve: {
        alias: {
          'cssomnom/parse': join(root, 'src/sides/p5/worker/no-sheets.ts'),
          // Or linkedom would take Node's package of this name, where one is installed.
          canvas: './canvas-shim.cjs',
        },
      },
      output: { dir: 'dist/browser', format: 'iife', minify: true, codeSplitting: false },
    }),
  ]);
  for (const file of WHOLE_P5) cpSync(join(root, 'node_modules/p5', file), join(root, 'dist/p5', file));
  writeFileSync(join(root, 'dist/notices.txt'), noticesFor([...vendored, ...bundles.flatMap(modulesIn)]));
  writeFileSync(stamp, '');
}

export async function compileIfStale() {
  const compiledAt = statSync(stamp, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const isNewer = (/** @type {string} */ file) => statSync(join(root, file)).mtimeMs > compiledAt;
  if (['package.json', ...filesIn('src', 'gallery', 'scripts')].some(isNewer)) await compile();
}
