import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { ownPath } from '../../src/hosts/node/files/paths.ts';
import { HINTS, habitsIn, hintFor, looksLikeBytes } from '../../src/tools/drafts/hints.ts';
import { misreadAmong, readsIn } from '../../src/tools/drafts/misread.ts';

it.each([
  ['cpu', 'return random();', /Ask for a place's own number/],
  ['cpu', 'return random(0, abs(1));', /Ask for a place's own number/],
  ['cpu', 'return Math.random();', /Ask for a place's own number/],
  ['cpu', 'return noise(x, y);', /valueNoise\(x/],
  ['cpu', 'return sin(x);', /Write Math\.sin/],
  ['cpu', 'fill(255);', /There is no fill/],
  ['gpu', 'float a = random(uv);', /hash\.glsl/],
  ['gpu', 'float a = noise(uv);', /value-noise\.glsl/],
])('knows a habit of p5 on the %s: %s', (side, line, hint) => {
  expect(
    habitsIn(side, 'file', `// noise(x)\n${side === 'cpu' ? `function pixel() { ${line} }` : line}`)[0],
  ).toMatchObject({
    line: 2,
    message: expect.stringMatching(hint),
  });
});

it('says nothing of what the code declares itself, or of any sketch in the catalogue', () => {
  expect(
    habitsIn('cpu', '', 'const { sin } = Math; function noise(x) { return sin(x) + random(1, 2, 3); }'),
  ).toEqual([]);
  expect(habitsIn('cpu', '', 'const a = `noise(1)` + /fill(a)/ + { sin(x) {} }.sin(1);')).toEqual([]);
  expect(habitsIn('gpu', '', 'float random(vec2 p) { return 0.5; } float a = random(p);')).toEqual([]);
  for (const [side, folder] of [
    ['cpu', 'sketches'],
    ['gpu', 'shaders'],
  ])
    for (const name of readdirSync(ownPath(folder)).filter((each) => each.includes('.')))
      expect(habitsIn(side, name, readFileSync(ownPath(`${folder}/${name}`), 'utf8'))).toEqual([]);
});

it('explains a whole number among floats, and a picture that is upside down', () => {
  const compile = (message) => ({ kind: 'compile', message });
  expect(hintFor(compile("'=' : cannot convert from 'const int' to 'highp float'"))).toBe(HINTS.whole);
  expect(hintFor(compile("'pow' : no matching overloaded function found"), 'pow(x, 2)')).toBe(HINTS.whole);
  expect(hintFor(compile("'pow' : no matching overloaded function found"), 'pow(vec2(2.0))')).toBeUndefined();
  expect(hintFor({ kind: 'flip-y', message: '' })).toBe(HINTS.downwards);
});

it('tells bytes from a picture that is merely bright', () => {
  const picture = (...colour) => Float32Array.from({ length: 256 }, (_, at) => colour[at % 4]);
  expect([picture(255, 0, 0, 1), picture(3, 2, 1, 1), picture(1e6, 0, 0, 1)].map(looksLikeBytes)).toEqual([
    true,
    false,
    false,
  ]);
});

const misread = (text) =>
  misreadAmong(readsIn(text), ['blue', 'time']).map(({ line, message }) => `${line} ${message}`);

it.each([
  'function pixel(x, y, u) {\n return u.bleu + u.bleu; }',
  'const pixel = (x: number, y: number, inputs) =>\n inputs?.bleu;',
  'export default (x, y,\n { time, bleu }) => bleu;',
  'export default defineSketch({ prepare(u) {\n const { bleu: b } = u; } });',
  'function pixel(x, y, u) { return tint(0, u); }\n const tint = (n, given) => tint(n, given) + given.bleu;',
])('suggests the nearest name of u: %s', (text) => {
  expect(misread(text)).toEqual(['2 There is no u.bleu. Did you mean u.blue?']);
});

it('lists the names where none is near, and leaves any other u alone', () => {
  expect(misread('const pixel = (x, y, u) => u.speed;')).toEqual([
    '1 There is no u.speed. u has blue, time.',
  ]);
  const others = `const norm = (u) => u.x, step = (cell) => cell.y;
    function pixel(x, y, u) { { const u = { a: 1 }; u.a; } [].map((u) => u.b); return 'u.c' + u[x] + u.time; } // u.d`;
  expect(misread(others)).toEqual([]);
});
