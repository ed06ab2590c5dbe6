// A canvas is judged by what the other side covers and how it rounds. Real p5 draws, and a real GPU paints.

import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { check } from '../../src/core/parity/check.ts';
import { prepareScene } from '../../src/core/scene.ts';
import { applyChoices } from '../../src/core/state/choices.ts';
import { examine } from '../../src/tools/verify/examine.ts';
import { folderWith } from '../support/files.ts';
import { useSession } from '../support/session.ts';

const session = useSession();

const sketchOf = (draw: string) =>
  `function setup() { createCanvas(96, 64); noLoop(); }\nfunction draw() { ${draw} }`;
const loopOf = (grey: string, before = '') =>
  sketchOf(`${before}; loadPixels();
    for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) {
      const grey = 255 * (${grey});
      pixels.set([grey, grey, grey, 255], 4 * (x + y * width));
    }
    updatePixels();`);

/** `p` is the place as p5's shapes count it, and `x, y` as its pixels do. */
const shaderOf = (colour: string) => `#version 300 es
precision highp float;
#include "p5.glsl"
uniform vec2 u_resolution;
uniform float zero;
out vec4 fragColor;
vec4 grey(float v) { return vec4(v, v, v, 1); }
vec4 ink(bool isOn) { return grey(isOn ? 0.0 : 1.0); }
float away(vec2 p, vec2 a, vec2 b) { return distance(p, mix(a, b, clamp(dot(p - a, b - a) / dot(b - a, b - a), 0.0, 1.0))); }
void main() {
  vec2 p = vec2(gl_FragCoord.x, u_resolution.y - gl_FragCoord.y);
  float x = floor(p.x), y = floor(p.y);
  fragColor = ${colour};
}`;

async function sceneOf(sketch: string, colour: string, choices = {}) {
  const folder = folderWith({ 'a.js': sketch, 'a.frag': shaderOf(colour) });
  const pair = await session.load(join(folder, 'a.frag'), { reference: { file: join(folder, 'a.js') } });
  return prepareScene(pair, applyChoices(pair.info, choices));
}
const checked = async (...args) => check(await sceneOf(...args));

const DISC = sketchOf('background(255); noStroke(); fill(0); circle(40.3, 30.6, 41);');
const disc = (radius: number, x = 40.3) => `ink(distance(p, vec2(${x}, 30.6)) < ${radius.toFixed(2)})`;
const LINES = sketchOf('background(255); line(20, 0, 20, 64); line(30, 5, 80, 55); line(50.5, 2, 90, 20);');
const lines = (upright = 'abs(p.x - 20.0) < 0.5') =>
  `ink(${upright} || away(p, vec2(30, 5), vec2(80, 55)) < 0.5 || away(p, vec2(50.5, 2), vec2(90, 20)) < 0.5)`;
const TILES = sketchOf(`background(255); strokeWeight(3);
  for (let y = 0; y < 64; y += 16) for (let x = 0; x < 96; x += 16) line(x + 3, y + 3, x + 13, y + 13);`);
const tiles = (isFlipped: string) =>
  `ink(away(${isFlipped} ? vec2(16.0 - mod(p.x, 16.0), mod(p.y, 16.0)) : mod(p, 16.0), vec2(3), vec2(13)) < 1.5)`;

describe('outlines', () => {
  test.for([
    ['a disc', DISC, disc(20.5)],
    [
      'a disc that the shader smooths itself',
      DISC,
      'grey(smoothstep(20.0, 21.0, distance(p, vec2(40.3, 30.6))))',
    ],
    ['lines of one pixel', LINES, lines()],
    ['tiles', TILES, tiles('false')],
    [
      "rings in p5's default stroke",
      sketchOf('background(255); noFill(); for (let r = 4; r < 60; r += 4) circle(48, 32, 2 * r);'),
      'ink(abs(mod(distance(p, vec2(48, 32)) + 2.0, 4.0) - 2.0) < 0.5 && distance(p, vec2(48, 32)) > 2.0)',
    ],
    [
      'a fill inside a stroke, over a see-through fill',
      sketchOf(
        'background(200); fill(255, 0, 0, 100); noStroke(); rect(0, 0, 48, 64); stroke(0, 0, 255); fill(0, 255, 0); circle(48, 32, 40);',
      ),
      `abs(distance(p, vec2(48, 32)) - 20.0) < 0.5 ? vec4(0, 0, 1, 1) : distance(p, vec2(48, 32)) < 20.0 ? vec4(0, 1, 0, 1)
        : mix(grey(200.0 / 255.0), vec4(1, 0, 0, 1), p.x < 48.0 ? 100.0 / 255.0 : 0.0)`,
    ],
    [
      'a shape on no background',
      sketchOf('noStroke(); fill(255, 0, 0); circle(48, 32, 40);'),
      'vec4(1, 0, 0, distance(p, vec2(48, 32)) < 20.0)',
    ],
  ])('%s match, and are counted apart from edges', async ([, sketch, colour]) => {
    const { verdict, outlines, edges, mismatches } = await checked(sketch, colour);
    expect({ verdict, mismatches, edges }).toEqual({ verdict: 'match', mismatches: 0, edges: 0 });
    expect(outlines).toBeGreaterThan(20);
  });

  test('may be more than a tenth of the picture', async () => {
    const hatch = sketchOf('background(255); for (let x = 0; x <= 96; x += 4) line(x, -1, x, 65);');
    const { verdict, outlines, pixels } = await checked(hatch, 'ink(abs(mod(p.x + 2.0, 4.0) - 2.0) < 0.5)');
    expect(verdict).toBe('match');
    expect(outlines).toBe(pixels / 2);
  });

  test.for([
    ['a disc half a pixel too fat', DISC, disc(21)],
    ['a disc half a pixel too thin', DISC, disc(20)],
    ['a disc a pixel to the right', DISC, disc(20.5, 41.3)],
    ['a missing line', LINES, lines('false')],
    ['an extra line', LINES, lines('abs(p.x - 20.0) < 0.5 || abs(p.y - 60.5) < 0.5')],
    ['a line a pixel away', LINES, lines('abs(p.x - 21.0) < 0.5')],
    ['a line a pixel too fat', LINES, lines('abs(p.x - 20.0) < 1.0')],
    ['a line of another colour', LINES, `max(${lines()}, vec4(0.2, 0, 0, 0))`],
    [
      'a faint line a pixel away',
      sketchOf('background(255); strokeWeight(0.5); line(20, -1, 20, 65);'),
      'ink(abs(p.x - 21.0) < 0.25)',
    ],
    [
      'a small square a pixel away',
      sketchOf('background(255); noStroke(); fill(0); square(20.5, 20.5, 8);'),
      'ink(all(lessThan(abs(p - vec2(25.5, 24.5)), vec2(4))))',
    ],
    [
      'a gradient under the shapes that is a little too bright',
      loopOf('(20 + 2 * x) / 255', 'circle(-9, -9, 2)'),
      'grey((24.0 + 2.0 * x) / 255.0)',
    ],
    ['a flipped tile', TILES, tiles('floor(p / 16.0) == vec2(2, 1)')],
    [
      'noise whose mean is the drawn grey',
      sketchOf('background(128); circle(-9, -9, 2);'),
      'grey(p5Random(int(p.x * 64.0) + 9973 * int(p.y * 64.0)))',
    ],
  ])('%s is a mismatch', async ([, sketch, colour]) => {
    expect((await checked(sketch, colour)).verdict).toBe('mismatch');
  });

  test('do not hide that a picture is upside down', async () => {
    const scene = await sceneOf(DISC, 'ink(distance(gl_FragCoord.xy, vec2(40.3, 30.6)) < 20.5)');
    expect((await examine(session, scene)).findings.map(({ kind }) => kind)).toEqual(['flip-y']);
  });
});

describe('a loop over pixels', () => {
  test("matches p5.glsl under the sketch's own seed and detail", async () => {
    const sketch = loopOf(
      'noise(x / 9, y / 9) + random() / 9',
      'noiseSeed(4e9); randomSeed(7); noiseDetail(6, 0.4)',
    );
    const found = await checked(
      sketch,
      'grey(p5Noise(vec2(x, y) / 9.0) + p5Random(int(x + 96.0 * y)) / 9.0)',
      { seed: '5' },
    );
    expect(found).toMatchObject({ verdict: 'match', edges: 0, outlines: 0 });
  });

  test('has a tie excused where rounding alone tips it', async () => {
    // In float64, 3 × 0.1 is just over 0.3. In float32 the two are equal.
    const found = await checked(loopOf('x * 0.1 > 0.3 ? 0 : 1'), 'ink(x * (0.1 + zero) > 0.3)');
    expect(found).toMatchObject({ verdict: 'match', edges: 64, outlines: 0 });
  });

  test.for([
    ['<= for <, with nothing rounded', 'x < 40 ? 0 : 1', 'ink(p.x - 0.5 <= 40.0)'],
    ['<= for < after a division that is exact', 'x / 8 < 5 ? 0 : 1', 'ink(x / (8.0 + zero) <= 5.0)'],
    ['a line that only rounding draws', 'x * 0.1 === 0.3 ? 0 : 1', 'ink(x * (0.1 + zero) == 0.3)'],
    ['one stray pixel', '1', 'ink(x == 9.0 && y == 9.0)'],
    ['a ramp that is half a pixel out', '(x % 8) / 8', 'grey(mod(p.x, 8.0) / 8.0)'],
  ])('%s is a mismatch', async ([, grey, colour]) => {
    expect((await checked(loopOf(grey), colour)).verdict).toBe('mismatch');
  });
});
