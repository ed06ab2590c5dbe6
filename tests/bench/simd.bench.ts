// The simd backend against FastNoiseLite and against the software GPUs, each pair in one browser run on the same cores.
// SHADERS names a folder of more .frag files, such as public Shadertoy shaders. DRIVERS picks the drivers.

import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ownPath } from '../../src/hosts/node/files/paths.ts';
import { bundleSketch } from '../../src/hosts/node/load/bundle.ts';
import { Session } from '../../src/hosts/node/session.ts';
import { FINISHED_SKETCHES } from '../support/catalogue.ts';
import { codeOf } from '../support/painter.ts';
import { bundleForBrowser, inBrowser } from './in-browser.ts';

const folder = process.env.SHADERS;
const files = folder ? readdirSync(folder).filter((file) => file.endsWith('.frag')) : [];
const scripts = {
  '/peer.js': (await bundleSketch(ownPath('tests/bench/peers/fastnoise-fbm.ts'))).code,
  '/worker.js': await bundleForBrowser('tests/bench/worker.ts'),
};

const session = new Session();
const all = [];
for (const target of [...FINISHED_SKETCHES.map(({ id }) => id), ...files.map((file) => join(folder, file))]) {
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
  console.log(
    `\nfBm on one thread: ${rounded(noise.simd)} ms, ${rounded(noise.peer / noise.simd)} times FastNoiseLite (goal 4)`,
  );

  for (const [title, isBare] of [
    ['catalogue', false],
    ['other shaders', true],
  ]) {
    const rows = shaders
      .filter((row) => row.isBare === isBare)
      .sort((a, b) => a.gpu / a.simd - b.gpu / b.simd);
    if (rows.length === 0) continue;
    const shown = ({ id, size, simd, gpu, compileMs }) => [
      id,
      {
        size,
        'simd, ms': rounded(simd),
        [`${driver}, ms`]: rounded(gpu),
        speed: rounded(gpu / simd),
        'compile, ms': rounded(compileMs),
      },
    ];
    console.table(Object.fromEntries(rows.slice(0, isBare ? 10 : undefined).map(shown)));
    const speed = rounded(geometricMean(rows.map(({ simd, gpu }) => gpu / simd)));
    const slowest = rounded(Math.max(...rows.map(({ compileMs }) => compileMs)));
    console.log(
      `${title} (${rows.length}): ${speed} times ${driver} in the geometric mean; the slowest compiles in ${slowest} ms`,
    );
  }
}
