// Large pictures and a video, in the page and by the command line, beside the last release.
// ONLY is a pattern for the rows to run. ROUNDS=1 suits a machine with few cores.
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { decode } from 'fast-png';
import { clocked, summarise } from '../../src/core/timing/measure.ts';
import { ownPath } from '../../src/hosts/node/files/paths.ts';
import { attemptsFor, launchBrowser } from '../../src/hosts/node/remote/browser.ts';
import { serveFolder } from '../support/serve-folder.ts';
import { isChosen } from './command-runs.ts';
import { releasePath } from './release.ts';

const { SKETCH = 'voronoi', SIZE = '4096', ROUNDS = '3' } = process.env;
const { DIPTYCH_TEST_DRIVER: DRIVER = 'auto' } = process.env;
const VIDEO = 'export clouds --to video --size 1280x720 --duration 1 --out a.mp4';
const COMMANDS = {
  // The release makes no spot checks.
  verify: `verify ${SKETCH} --size ${SIZE} --sweep 0 --json`,
  'render, cpu': `render ${SKETCH} --size ${SIZE} --out a.png`,
  'render, simd': `render ${SKETCH} --size ${SIZE} --out a.png --backend simd`,
  'render, gpu': `render ${SKETCH} --size ${SIZE} --out a.png --backend gpu`,
  'video, cpu': VIDEO,
  'video, simd': `${VIDEO} --backend simd`,
};

const folder = mkdtempSync(join(tmpdir(), 'diptych-'));
const versions = Object.entries({ release: releasePath, today: ownPath }).map(([name, path]) => {
  // A sketchbook of one is soon built.
  const cwd = join(folder, name);
  for (const file of [`sketches/${SKETCH}.ts`, `shaders/${SKETCH}.frag`]) cpSync(path(file), join(cwd, file));
  const env = { ...process.env, DIPTYCH_DRIVER: DRIVER };
  const run = (command: string) =>
    promisify(execFile)(process.execPath, [path('dist/node/cli.js'), ...command.split(' ')], { cwd, env });
  return { name, cwd, run };
});

const results = {};

/** `work` gives a file's path or a text. What it gave first is kept, to be set beside the other version's. */
async function time(row: string, version: string, work: () => Promise<{ file?: string; text?: string }>) {
  let made: Awaited<ReturnType<typeof work>>;
  const ms = await clocked(async () => (made = await work()));
  results[row] ??= {};
  results[row][version] ??= {
    times: [],
    content: made.file?.endsWith('.mp4') ? undefined : (made.text ?? pixelsIn(made.file)),
    bytes: made.file && statSync(made.file).size,
  };
  results[row][version].times.push(ms);
}

const pixelsIn = (file: string) =>
  createHash('sha256')
    .update(decode(readFileSync(file)).data)
    .digest('hex');

function figuresIn(json: string) {
  const [{ verdict, mismatches, edges, maxError, meanError, worst }] = JSON.parse(json).results;
  return JSON.stringify([verdict, mismatches, edges, maxError, meanError, worst]);
}

async function visit(browser, url: string, version: string) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: 'block' });
  page.setDefaultTimeout(300_000);
  const press = (name) => page.getByRole('button', { name, exact: true }).dispatchEvent('click');
  // Checked at every frame, which Playwright's own waiting is too slow for.
  const verdict = async () => {
    await page.waitForFunction(() => document.querySelector('[data-status=match], [data-status=exact]'));
    return { text: await page.evaluate(() => document.querySelector('.verdict .figures').textContent) };
  };
  await page.goto(`${url}#/sketch/${SKETCH}?size=${SIZE}`);
  await verdict();

  const seed = page.locator('.tweakpane').getByLabel('seed', { exact: true });
  await seed.fill('31');
  await time('page: a change, to the verdict', version, async () => {
    await seed.dispatchEvent('change');
    return verdict();
  });
  for (const side of ['CPU', 'GPU']) {
    await press('Save');
    await time(`page: PNG from the ${side}`, version, async () => {
      const [download] = await Promise.all([page.waitForEvent('download'), press(`PNG from the ${side}`)]);
      return { file: await download.path() };
    });
  }
  await page.close();
}

if (isChosen('page')) {
  for (const { run } of versions) await run('build');
  const servers = await Promise.all(versions.map(({ cwd }) => serveFolder(join(cwd, 'site'))));
  const browser = await launchBrowser(attemptsFor(DRIVER)[0]);
  for (let round = 0; round < Number(ROUNDS); round++)
    for (const [index, { name }] of versions.entries()) await visit(browser, servers[index].url, name);
  await browser.close();
  for (const server of servers) server.close();
}

for (const [row, command] of Object.entries(COMMANDS).filter(([row]) => isChosen(row))) {
  const [, out] = /--out (\S+)/.exec(command) ?? [];
  for (let round = 0; round < Number(ROUNDS); round++) {
    for (const { name, cwd, run } of versions) {
      await time(row, name, async () => {
        const { stdout } = await run(command);
        return out ? { file: join(cwd, out) } : { text: figuresIn(stdout) };
      });
    }
  }
}

const rows = Object.entries(results).map(([row, { release, today }]) => {
  const [before, now] = [release, today].map(({ times }) => summarise(times).medianMs);
  const figures = {
    'release, ms': Math.round(before),
    'today, ms': Math.round(now),
    'times as fast': +(before / now).toFixed(2),
    ...(today.content && { 'same pixels or figures': today.content === release.content }),
    ...(today.bytes && { "size, over the release's": +(today.bytes / release.bytes).toFixed(2) }),
  };
  return [row, figures];
});
console.table(Object.fromEntries(rows));
rmSync(folder, { recursive: true });
