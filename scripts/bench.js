// Runs the benchmarks in tests/bench one after another: all of them, or those named.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './files.js';
import { installBrowser, installForBenchmarks } from './install.js';
import { node } from './run.js';

installForBenchmarks();
await installBrowser();
const { compileIfStale, isPackage } = await import('./compile.js');
const { build } = await import('rolldown');
await compileIfStale();

const all = readdirSync(join(root, 'tests/bench')).flatMap(
  (file) => /^(.*)\.bench\.ts$/.exec(file)?.[1] ?? [],
);
const named = process.argv.slice(2);
for (const name of named.length > 0 ? named : all) {
  if (!all.includes(name)) throw new Error(`Unknown benchmark "${name}". Choose from: ${all.join(', ')}.`);
  const file = `dist/bench/${name}.js`;
  await build({
    cwd: root,
    input: `./tests/bench/${name}.bench.ts`,
    platform: 'node',
    external: isPackage,
    output: { file, codeSplitting: false },
  });
  console.log(`\n== ${name}`);
  node(file);
}
