// Node 20 cannot run TypeScript, so the command, the library and their workers are bundled into dist/.
import { readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const stamp = join(root, 'dist/compiled');

/** @param {string} id */
export const isPackage = (id) => /^[@a-z][^:]*$/.test(id) && id !== 'diptych';

export async function compile() {
  const { build } = await import('rolldown');
  const { p5Offline } = await import('../src/hosts/site/p5-offline.js');
  for (const folder of ['dist/node', 'dist/browser'])
    rmSync(join(root, folder), { recursive: true, force: true });
  await Promise.all([
    build({
      cwd: root,
      platform: 'node',
      input: {
        index: './src/index.ts',
        cli: './src/hosts/cli/main.ts',
        worker: './src/hosts/node/threads/worker.ts',
        verify: './src/hosts/node/api/verify.ts',
        vitest: './src/hosts/node/api/vitest.ts',
        'vitest-setup': './src/hosts/node/api/vitest-setup.ts',
      },
      external: isPackage,
      output: { dir: 'dist/node' },
    }),
    build({
      cwd: root,
      input: { 'gpu-page': 'src/hosts/node/remote/page.ts' },
      plugins: [p5Offline()],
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
  writeFileSync(stamp, '');
}

export async function compileIfStale() {
  const compiledAt = statSync(stamp, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const sources = readdirSync(join(root, 'src'), { recursive: true, encoding: 'utf8' }).map((name) =>
    join('src', name),
  );
  const isNewer = (/** @type {string} */ file) => statSync(join(root, file)).mtimeMs > compiledAt;
  if ([...sources, 'package.json', 'scripts/compile.js'].some(isNewer)) await compile();
}
