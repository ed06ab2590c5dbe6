// The simd backend against the last release, FastNoiseLite and the software GPUs, in one browser run on the same cores.
// SHADERS names a folder of .frag files, such as public Shadertoy shaders, to take the catalogue's place. DRIVERS picks the drivers.

import { readdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import { ownPath } from '../../src/hosts/node/files/paths.ts';
import { bundleSketch } from '../../src/hosts/node/load/bundle.ts';
import { Session } from '../../src/hosts/node/session.ts';
import { FINISHED_SKETCHES } from '../support/catalogue.ts';
import { codeOf } from '../support/painter.ts';
import { bundleForBrowser, inBrowser } from './in-browser.ts';
import { releasePath } from './release.ts';

/** A heavy shader is one that the release takes longer than this to paint. */
const HEAVY_MS = 15;

const folder = process.env.SHADERS;
const targets = folder
  ? readdirSync(folder).flatMap((file) => (file.endsWith('.frag') ? join(folder, file) : []))
  : FINISHED_SKETCHES.map(({ id }) => id);
const scripts = {
  '/peer.js': (await bundleSketch(ownPath('tests/bench/peers/fastnoise-fbm.ts'))).code,
  '/worker.js': await bundleForBrowser('tests/bench/worker.ts'),
  '/release-worker.js': await bundleForBrowser(relative(ownPath(), releasePath('tests/bench/worker.ts'))),
};

const session = new Session();
const all = [];
for (const target of targets) {
  try {
    const loaded = await session.load(target);
    scripts[`/${loaded.id}.js`] = loaded.bundle;
    all.push({ ...codeOf(loaded), module: loaded.bundle && `/${loaded.id}.js` });
  } catch (error) {
    console.log(`Left out: ${error.message}`);
  }
}
await session.close();

const rounded = (value: number) => Number(value.toPrecision(3));
const geometricMean = (values: number[]) =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

for (const driver of process.env.DRIVERS?.split(',') ?? ['swiftshader', 'llvmpipe']) {
  process.env.DIPTYCH_TEST_DRIVER = driver;
  const { noise, shaders } = await inBrowser('tests/bench/simd.page.ts', all, scripts);
  const rows = shaders.toSorted((a, b) => a.gpu / a.simd - b.gpu / b.simd);
  const shown = ({ id, size, simd, release, gpu, compileMs }) => [
    id,
    {
      size,
      'simd, ms': rounded(simd),
      'release, ms': rounded(release),
      [`${driver}, ms`]: rounded(gpu),
      speed: rounded(gpu / simd),
      'compile, ms': rounded(compileMs),
    },
  ];
  console.table(Object.fromEntries(rows.map(shown)));

  const heavy = rows.filter(({ release }) => release > HEAVY_MS);
  const summary = (ms: string, compileMs: string) => {
    const speeds = (some) => some.map((row) => row.gpu / row[ms]);
    const compiles = rows.map((row) => row[compileMs]);
    return {
      [`all ${rows.length}`]: rounded(geometricMean(speeds(rows))),
      [`the ${heavy.length} heavy`]: rounded(geometricMean(speeds(heavy))),
      worst: rounded(Math.min(...speeds(rows))),
      'compile, ms': rounded(geometricMean(compiles)),
      'slowest compile, ms': rounded(Math.max(...compiles)),
    };
  };
  console.log(`Times ${driver}, in the geometric mean (goals against SwiftShader: 4, 2 and 1)`);
  console.table({ simd: summary('simd', 'compileMs'), release: summary('release', 'releaseCompileMs') });
  if (noise)
    console.log(
      `fBm on one thread: ${rounded(noise.simd)} ms, ${rounded(noise.peer / noise.simd)} times FastNoiseLite (goal 4)`,
    );
}
