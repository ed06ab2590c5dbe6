// A p5 sketch's `draw` as `bench` times it, against the same sketch in a plain page. Then how long a run takes to start.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { summarise } from '../../src/core/timing/measure.ts';
import { p5Path } from '../../src/hosts/node/files/paths.ts';
import { RemoteDevice } from '../../src/hosts/node/remote/device.ts';
import { readProject } from '../../src/sides/p5/read/project.ts';

const ROUNDS = 7;
/** Long enough for a spare worker to have loaded p5. */
const REST_MS = 500;

const SKETCHES = {
  'noise in pixels[]': `function setup() { createCanvas(400, 400); }
    function draw() {
      loadPixels();
      for (let y = 0; y < height; y++)
        for (let x = 0; x < width; x++) {
          const at = 4 * (y * width + x);
          pixels[at] = pixels[at + 1] = pixels[at + 2] = 255 * noise(x / 50, y / 50, frameCount / 50);
          pixels[at + 3] = 255;
        }
      updatePixels();
    }`,
  '2,000 shapes': `function setup() { createCanvas(400, 400); }
    function draw() {
      background(255);
      for (let i = 0; i < 1000; i++) {
        fill(random(255), 100, 200);
        circle(random(width), random(height), 20);
        line(random(width), random(height), width / 2, height / 2);
      }
    }`,
  'WEBGL, 100 lit boxes': `function setup() { createCanvas(400, 400, WEBGL); noStroke(); }
    function draw() {
      background(0);
      lights();
      for (let i = 0; i < 100; i++) {
        push();
        translate(36 * (i % 10) - 162, 36 * floor(i / 10) - 162);
        rotateY(i + frameCount / 20);
        box(24);
        pop();
      }
    }`,
};

/** Samples p5's own loop as the runner samples its own: for half a second, to the reading of a pixel, the later half. */
const TIMED_LOOP = `new Promise((resolve) => {
  const times = [];
  let first;
  const { redraw } = p5.prototype;
  p5.prototype.redraw = async function () {
    const [begun, context] = [performance.now(), this.drawingContext];
    first ??= begun;
    await redraw.call(this);
    if (context.getImageData) context.getImageData(0, 0, 1, 1);
    else context.readPixels(0, 0, 1, 1, context.RGBA, context.UNSIGNED_BYTE, new Uint8Array(4));
    times.push(performance.now() - begun);
    if (times.length < 4 || (times.length < 60 && performance.now() - first < 500)) return;
    this.noLoop();
    resolve(times.slice(times.length >> 1));
  };
  new p5();
})`;

let ours: Page;
const device = new RemoteDevice(process.env.DIPTYCH_TEST_DRIVER, async (page) => {
  ours = page;
});
const { renderer } = await device.info();

const projectOf = (code: string) =>
  readProject({ texts: { 'sketch.js': code }, binaries: {} }, { title: 'Bench', script: 'sketch.js' }).code
    .project;
const settingFor = (seed: number) => ({ seed, mouseIsPressed: false, values: {} });
const median = (samples: number[]) => +summarise(samples).medianMs.toFixed(1);

async function inPlainPage(code: string) {
  const page = await ours.context().browser().newPage({ offline: true });
  for (const content of [readFileSync(p5Path('lib/p5.min.js'), 'utf8'), code])
    await page.addScriptTag({ content });
  await sleep(REST_MS);
  const times = await page.evaluate(TIMED_LOOP);
  await page.close();
  return summarise(times).medianMs;
}

const rows = {};
for (const [name, code] of Object.entries(SKETCHES)) {
  const [page, here] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    page.push(await inPlainPage(code));
    // As in `bench`, the first frame has been drawn already, and the next worker is ready.
    await device.draw(projectOf(code), settingFor(round), 1);
    await sleep(REST_MS);
    here.push((await device.timeSketch(projectOf(code), settingFor(round), 1)).medianMs);
  }
  const ratios = here.map((ms, round) => ms / page[round]);
  rows[name] = { page: median(page), here: median(here), ratio: +summarise(ratios).medianMs.toFixed(2) };
}
console.log(`Milliseconds a draw, on ${renderer}. Medians of ${ROUNDS} rounds, taken in turn:`);
console.table(rows);
console.log('Each ratio must be from 0.9 to 1.1.');

const small = projectOf('function setup() { createCanvas(400, 400); } function draw() { circle(9, 9, 9); }');
let seed = 0;
const starts = {};
for (const [name, restMs] of Object.entries({ 'after a pause': REST_MS, 'one after another': 0 })) {
  const times = [];
  for (let round = 0; round < 2 * ROUNDS; round++) {
    await sleep(restMs);
    // Timed in the page, as the gallery has it, and so without the picture's way to Node.
    const timed = async (args) => {
      const begun = performance.now();
      await globalThis.answer('draw', args);
      return performance.now() - begun;
    };
    times.push(await ours.evaluate(timed, [small, settingFor(seed++), 1]));
  }
  starts[name] = median(times);
}
console.log('\nMilliseconds from a new setting to its first frame:');
console.table(starts);
await device.close();
