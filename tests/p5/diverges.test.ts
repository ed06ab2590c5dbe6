// A loop over `pixels` is traced in the turn that writes a wrong pixel.
import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { useSession } from '../support/session.ts';
import { jobWith, verifyJob } from '../support/shaders.ts';

const session = useSession();

const SHADER = `#version 300 es
precision highp float;
#include "p5.glsl"
uniform vec2 u_resolution; uniform float u_zoom, u_frameCount; out vec4 colour;
void main() {
  vec2 p = floor(vec2(gl_FragCoord.x, u_resolution.y - gl_FragCoord.y));
  float drift = u_frameCount * 0.13;
  float v = p.y * 0.07;
  float n = p5Noise(vec2(p.x / u_zoom + drift, v));
  colour = vec4(vec3(n * n + 0.11), 1);
}`;

const WRITES = {
  index:
    'const i = 4 * (y * width + x); pixels[i] = pixels[i + 1] = pixels[i + 2] = grey; pixels[i + 3] = 255;',
  'pixels.set': 'pixels.set([grey, grey, grey, 255], 4 * (y * width + x));',
  set: 'set(x, y, grey);',
};

const sketchOf = (write = WRITES.index, after = '') => `const params = { zoom: 9.5 };
function setup() { createCanvas(48, 32); }
function draw() {
  const drift = frameCount * 0.13;
  loadPixels();
  for (let y = 0; y < height; y++) {
    const v = y * 0.07;
    for (let x = 0; x < width; x++) {
      const n = noise(x / params.zoom + drift, v);
      const grey = 255 * (n * n + 0.11);
      ${write}
    }
  }
  updatePixels(); ${after}
}`;

const jobOf = (sketch: string) =>
  jobWith(
    { 'a.frag': SHADER, 'a.js': sketch },
    { reference: { file: 'a.js' }, size: undefined, frame: '3', set: { zoom: '12.5' }, sweep: 0 },
  );

test.for([
  ['the turn', 'index', ['n * n + 0.11', 'n + n + 0.11'], [10, 10]],
  ['its row', 'pixels.set', ['y * 0.07', 'y * 0.09'], [8, 7]],
  ['its frame', 'set', ['frameCount * 0.13', 'frameCount * 0.31'], [7, 4]],
])('a mistake in %s is named and cured, in a sketch that writes by %s', async ([, write, mistake, lines]) => {
  const right = sketchOf(WRITES[write]);
  const job = jobOf(right.replace(...mistake));
  const [{ kind, line, referenceFile, referenceLine, cures }] = (await verifyJob(session, job)).findings;
  expect([kind, line, referenceLine]).toEqual(['diverges', ...lines]);

  const cure = cures.find(({ role }) => role === 'reference');
  const text = readFileSync(referenceFile, 'utf8').replace(cure.before, cure.after);
  expect(text).toBe(right);
  writeFileSync(referenceFile, text);
  expect((await verifyJob(session, job)).verdict).toBe('match');
});

test('no line of the loop is blamed for a shape that is drawn over it', async () => {
  const { verdict, findings } = await verifyJob(session, jobOf(sketchOf(undefined, 'circle(20, 16, 20);')));
  expect([verdict, findings.map(({ kind }) => kind)]).toEqual(['mismatch', ['difference', 'port']]);
});
