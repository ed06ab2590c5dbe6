// What a long lesson leaves behind in one tab. Every figure is read after garbage collection, and must stay flat.
// DIPTYCH_SOAK=visits, openings, edits or frames runs only that part.
import { readdirSync } from 'node:fs';
import { ownPath } from '../../src/hosts/node/files/paths.ts';
import { attemptsFor, launchBrowser } from '../../src/hosts/node/remote/browser.ts';
import { buildSite } from '../../src/hosts/site/build.ts';
import { packDraft } from '../../src/tools/drafts/share-link.ts';
import { serveFolder } from '../support/serve-folder.ts';
import { countGlObjects, holdingsOf } from './holdings.ts';

const SIZE = 'size=48';
const READINGS = 5;
/** From the second reading, by which the caches are full, to the last. */
const mayReach = (early: number) => early * 1.15 + 2;

const ids = readdirSync(ownPath('sketches')).map((file) => file.replace(/\.[jt]s$/, ''));

await buildSite(ownPath(), ownPath('dist/soak'));
const server = await serveFolder(ownPath('dist/soak'));
const [{ flags, env }] = attemptsFor(process.env.DIPTYCH_TEST_DRIVER ?? 'auto');
const browser = await launchBrowser({
  flags: [...flags, '--js-flags=--expose-gc', '--disable-gpu-compositing'],
  env,
});
const page = await browser.newPage({ viewport: { width: 900, height: 500 }, reducedMotion: 'reduce' });
page.setDefaultTimeout(60_000);
await page.addInitScript(countGlObjects);
await page.goto(server.url);

// Not a locator, since waiting on one keeps hold of what it finds.
const status = (...words: string[]) =>
  page.waitForFunction(
    (words) => words.includes(document.querySelector('.verdict .badge')?.textContent),
    words,
  );
const AGREE = ['exact', 'match'];

async function open(path: string) {
  await page.evaluate((path) => {
    document.querySelector('.verdict').classList.remove('verdict');
    location.assign(`#/${path}`);
  }, `${path}?${SIZE}`);
  await status(...AGREE);
}

const loop = (blue: number) =>
  `function pixel(x, y, u) { return [valueNoise(x / 9, y / 9, u.seed), y / u.height, ${blue}]; }`;
const shader = (blue: number | string) => `#version 300 es
#include "value-noise.glsl"
uniform vec2 u_resolution; uniform int u_seed; out vec4 colour;
void main() { colour = vec4(valueNoise(gl_FragCoord.xy / 9.0, u_seed), gl_FragCoord.y / u_resolution.y, ${blue}, 1.0); }`;

/** Pastes, since the browser's own undo stack keeps the nodes that typing replaces. */
async function write(file: string, text: string) {
  await page.locator(`[data-file="${file}"]`).press('ControlOrMeta+a');
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    document.activeElement.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);
}

/** Five edits, of which no two have the same text, and each changes the verdict. */
async function fiveEdits(round: number) {
  const blue = 0.1 + round / 1000;
  for (const [file, text, expected] of [
    ['shader.frag', shader(blue + 0.5), ['mismatch']],
    ['shader.frag', shader(`missing${round}`), ['error']],
    ['sketch.ts', loop(blue + 0.25)],
    ['shader.frag', shader(blue), ['mismatch']],
    ['sketch.ts', loop(blue), AGREE],
  ]) {
    await write(file, text);
    // An edit to the loop leaves the shader's error standing, but ends the workers.
    await (expected ? status(...expected) : page.waitForEvent('worker'));
  }
}

async function soak(what: string, rounds: number, perRound: number, work: (round: number) => Promise<void>) {
  const rows = {};
  for (let round = 1; round <= rounds; round++) {
    await work(round);
    if (round % (rounds / READINGS) !== 0) continue;
    rows[`${round * perRound} ${what}`] = await holdingsOf(page);
    console.error(`${round * perRound} of ${rounds * perRound} ${what}`);
  }
  console.table(rows);
  const readings = Object.values(rows);
  for (const [name, early] of Object.entries(readings[1])) {
    if (readings.at(-1)[name] <= mayReach(early)) continue;
    console.error(`${name} grew with the ${what}, from ${early} to ${readings.at(-1)[name]}.`);
    process.exitCode = 1;
  }
}

const PARTS = {
  visits: () =>
    soak('visits', 10, ids.length, async () => {
      for (const id of ids) await open(`sketch/${id}`);
    }),

  // Of the editor, on a sketch that keeps grids on the GPU.
  openings: () =>
    soak('openings', 40, 1, async () => {
      await open('fork/maze-automaton');
      await open('sketch/fbm');
    }),

  // Of three buffers that feed each other on both sides, one with mipmaps and a loop.
  async frames() {
    const cpu = `const feedback = true;
      const turn = (name) => (x, y, u) => (cellAt(u[name], x | 0, y | 0) + 0.25) % 1;
      const buffers = { a: turn('c'), b: turn('a'), c: turn('b') };
      const pixel = turn('c');`;
    const turn = (name: string) => `uniform sampler2D u_${name};
      #pragma channel u_${name} buffer ${name} ${name === 'a' ? 'mipmap' : 'nearest'}
      void main() {
        float sum = texelFetch(u_${name}, ivec2(gl_FragCoord.xy), 0).x;
        for (int i = 0; i < 2; i++) sum += 0.125;
        gl_FragColor = vec4(vec3(fract(sum)), 1);
      }`;
    const code = { cpu, shader: turn('c'), passes: { a: turn('c'), b: turn('a'), c: turn('b') } };
    await page.goto(`${server.url}#/link/${packDraft({ title: 'Frames', code, query: 'size=128' })}`);
    await soak('frames', 5, 200, async (round) => {
      await page.getByRole('button', { name: 'Play frames' }).click();
      const reached = (frame) => Number(document.querySelector('[aria-label="Scrub frames"]').value) >= frame;
      await page.waitForFunction(reached, round * 200);
      await page.getByRole('button', { name: 'Pause frames' }).click();
      await status(...AGREE);
    });
  },

  async edits() {
    await open('fork/fbm');
    await write('sketch.ts', loop(0.1));
    await write('shader.frag', shader(0.1));
    await soak('edits', 100, 5, fiveEdits);
  },
};

try {
  await page.goto(`${server.url}#/sketch/fbm?${SIZE}`);
  await status(...AGREE);
  for (const name of process.env.DIPTYCH_SOAK?.split(',') ?? Object.keys(PARTS)) await PARTS[name]();
} catch (error) {
  console.error(await page.locator('.verdict, .remarks, .notices').allInnerTexts());
  throw error;
} finally {
  await browser.close();
  server.close();
}
