// The catalogue's loops against the last release's, on one thread and in turn, in Node and in a page.
// SKETCHES names other sketch files to time in their place, which must run on both.
import { readdirSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { rolldown } from 'rolldown';
import { prepareScene } from '../../src/core/scene.ts';
import { defaultState } from '../../src/core/state/state.ts';
import { Session } from '../../src/hosts/node/session.ts';
import { urlOf } from '../../src/javascript/data-url.ts';
import { withInlinedRows } from '../../src/sides/loop/inline-rows.ts';
import { inBrowser } from './in-browser.ts';
import run, { replacer } from './loops.page.ts';
import { releasePath } from './release.ts';

/** A sketch with the release's library and pixel loop, as the release bundles it. */
async function releasedModule(file: string) {
  const entry = `import { hostOf } from ${JSON.stringify(releasePath('src/render/cpu/host.ts'))};
    import sketch from ${JSON.stringify(file)};
    export default hostOf(sketch);`;
  const isEntry = { id: /^entry$/ };
  const build = await rolldown({
    input: 'entry',
    platform: 'neutral',
    tsconfig: false,
    resolve: { alias: { diptych: releasePath('src/index.ts') } },
    plugins: [
      {
        name: 'entry',
        resolveId: { filter: isEntry, handler: (id) => id },
        load: { filter: isEntry, handler: () => entry },
      },
    ],
  });
  return (await build.generate({})).output[0].code;
}

const others = process.env.SKETCHES?.split(',').map((file) => resolve(file));
const files = others ?? readdirSync(releasePath('sketches')).map((file) => releasePath(`sketches/${file}`));
const texts = {};
const session = new Session();
for (const file of files) {
  const id = basename(file, '.ts');
  const sketch = await session.load(others ? file : id);
  const scene = await prepareScene(sketch, defaultState(sketch.info));
  const inputs = { ...scene.inputs, ...(await sketch.reference.buffers(scene)) };
  texts[`/${id}/inputs`] = JSON.stringify(inputs, replacer);
  texts[`/${id}/release`] = await releasedModule(file);
  texts[`/${id}/today`] = withInlinedRows(sketch.bundle);
}
await session.close();

const sketchesAt = (url: (path: string) => string) =>
  files
    .map((file) => basename(file, '.ts'))
    .map((id) => ({
      id,
      inputs: url(`/${id}/inputs`),
      modules: { release: url(`/${id}/release`), today: url(`/${id}/today`) },
    }));
const places = {
  Node: await run(sketchesAt((path) => urlOf(texts[path]))),
  page: await inBrowser('tests/bench/loops.page.ts', sketchesAt(String), texts),
};

const rows = {};
for (const [place, results] of Object.entries(places))
  for (const [id, { release, today }] of Object.entries(results))
    rows[id] = {
      ...rows[id],
      [`${place}, ns`]: Math.round(today),
      [`${place}, speed`]: +(release / today).toFixed(2),
    };
console.table(rows);
for (const [place, results] of Object.entries(places)) {
  const logs = Object.values(results).map(({ release, today }) => Math.log(release / today));
  const mean = Math.exp(logs.reduce((sum, log) => sum + log) / logs.length);
  console.log(
    `${place}: ${mean.toFixed(2)} times the release, by the geometric mean of ${logs.length} (goal 1.6)`,
  );
}
