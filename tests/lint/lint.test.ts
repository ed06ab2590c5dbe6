import { describe, expect, test } from 'vitest';
import { fails, lint } from '../../src/lint/lint.ts';
import { findSketches } from '../../src/node/sketchbook.ts';
import { diptych } from '../support/cli.ts';
import { folderWith } from '../support/files.ts';
import { sceneOf, useSession } from '../support/session.ts';
import { sceneWith } from '../support/shaders.ts';

const session = useSession();

/** `code` is line 6, and leaves its answer in `v`. `p` runs from -16 to 15, and `n` is its x. */
const shader = (code: string, before = '', precision = 'highp') => `#version 300 es
precision ${precision} float; out vec4 colour;
${before}
void main() {
  vec2 p = floor(gl_FragCoord.xy) - 16.0; int n = int(p.x); float v = 0.0;
  ${code}
  colour = vec4(vec3(v), 1.0);
}`;
const findingsIn = async (text: string, size = '32x32') =>
  lint(session, await sceneWith(session, text, { size }));

describe('undefined', () => {
  test.each([
    ['v = pow(p.x, 2.0) / 256.0;', /pow\(-\d+, 2\)/],
    ['v = pow(abs(p.x), p.y == 3.0 ? 0.0 : 1.0);', /0, 0|pow\(0, 0\)/],
    ['v = sqrt(p.x) / 4.0;', /sqrt\(-\d+\)/],
    ['v = log(p.x + 0.5) / 4.0;', /log\(-/],
    ['v = inversesqrt(p.x);', /inversesqrt/],
    ['v = acos(p.x / 8.0) / 4.0;', /acos/],
    ['v = sin(p.x) / p.x;', /0 \/ 0/],
    ['v = atan(p.y, p.x) / 8.0 + 0.5;', /pixel 16, 16: atan\(0, 0\)/],
    ['v = normalize(p).x;', /pixel 16, 16: normalize\(0, 0\)/],
    ['v = mod(3.0, p.x) / 16.0;', /mod\(3, 0\)/],
    ['v = clamp(0.5, p.x / 16.0, 0.25);', /clamp/],
    ['v = float(n % 3) / 4.0 + 0.5;', /-\d+ % 3/],
    ['v = float(16 / n) / 16.0;', /16 \/ 0/],
    ['v = float((1 << n) & 1);', /1 << -/],
    ['v = float(uint(p.x) & 1u);', /uint\(-/],
    ['float a[3] = float[](0.1, 0.5, 0.9); v = a[n + 16];', /index \d+ is outside 0..2/],
    ['v = vec3(0.1, 0.5, 0.9)[n];', /outside 0..2/],
  ])('%s', async (code, message) => {
    const findings = (await findingsIn(shader(code))).filter(({ kind }) => kind === 'undefined');
    expect(findings).toMatchObject([{ line: 6, message: expect.stringMatching(message) }]);
    expect(findings[0].file).toMatch(/test\.frag$/);
  });

  test('gives the operands of the very pixel that it names', async () => {
    const [{ pixel, operands }] = await findingsIn(shader('v = pow(p.x + p.y * 100.0, 1.5);'));
    expect(operands).toEqual([pixel[0] - 16 + (pixel[1] - 16) * 100, 1.5]);
  });

  test('finds one pixel in a picture of several tiles', async () => {
    const findings = await findingsIn(shader('v = atan(p.y - 570.0, p.x - 600.0) / 8.0 + 0.5;'), '700x600');
    expect(findings).toMatchObject([{ kind: 'undefined', pixel: [616, 586] }]);
  });

  test('finds an out parameter, and an output, that a path leaves unwritten', async () => {
    const parameter = shader('half_(p.x, v);', 'void half_(float x, out float y) { if (x > 0.0) y = 1.0; }');
    expect(await findingsIn(parameter)).toMatchObject([
      { kind: 'undefined', line: 3, message: expect.stringContaining('"y"') },
    ]);
    expect(await findingsIn(shader('if (n > 3) return;'))).toMatchObject([{ kind: 'undefined', line: 2 }]);
    const golfed = 'void mainImage(out vec4 o, vec2 p) {\n  o += p.x / 32.0; }';
    expect(await findingsIn(golfed)).toMatchObject([{ kind: 'undefined', line: 1 }]);
  });

  test.each([
    'if (p.x >= 0.0) v = sqrt(p.x);',
    'float root = sqrt(p.x); v = p.x < 0.0 ? 0.0 : root;',
    'float unused = pow(p.x, 0.3);',
    'v = n > 0 && 16 / n > 2 ? 1.0 : 0.0;',
    'v = 1.0 / abs(p.x);',
    'for (int i = 0; i < n; i++) v += sqrt(p.x - float(i)) / 64.0;',
    'v = refract(vec2(1, 0), vec2(0, 1), p.x).x;',
  ])('passes what never happens or never shows: %s', async (code) => {
    expect(await findingsIn(shader(code))).toEqual([]);
  });

  test('reversed smoothstep edges are only a note', async () => {
    expect(await findingsIn(shader('v = smoothstep(8.0, -8.0, p.x);'))).toMatchObject([
      { kind: 'note', line: 6 },
    ]);
  });
});

describe('fragile', () => {
  test('names a sine hash, with its share and a hash to paste that lints clean', async () => {
    const hash = 'float random(vec2 p) { return fract(sin(dot(p, vec2(12.9898, 78.233))) * 43758.5453); }';
    const [finding, ...others] = await findingsIn(shader('v = random(p) + 0.01 * sin(p.x);', hash));
    expect(finding).toMatchObject({ kind: 'fragile', line: 3 });
    expect(finding.share).toBeGreaterThan(0.9);
    expect(others).toEqual([]);
    const [fix] = /float random\(vec2 p\) \{[\s\S]*?\n\}/.exec(finding.message);
    expect(await findingsIn(shader('v = random(p);', fix))).toEqual([]);
  });

  test.each([
    ['v = fract(p.x * 41.0 / 41.0);', /division/],
    ['v = fract(p.x * 12345.678 * 103.1);', /constants/],
    ['v = fwidth(p.x * p.y) / 32.0;', /fwidth/],
    ['float a = 1.1 + p.x / 128.0, b = 1.3 + p.y / 128.0; v = abs(a * b - b * a) * 1e7;', /[Ff]using/],
  ])('%s', async (code, message) => {
    expect(await findingsIn(shader(code))).toMatchObject([
      { kind: 'fragile', line: 6, message: expect.stringMatching(message) },
    ]);
  });

  test('passes smooth uses of the same operations', async () => {
    expect(await findingsIn(shader('v = 0.5 + 0.5 * sin(p.x / 3.0) * cos(p.y * 0.7 + 1.0);'))).toEqual([]);
  });

  test('mediump is a note, and only where it is declared and shows', async () => {
    const code = 'v = fract((p.x + 3000.0) * 0.37);';
    expect(await findingsIn(shader(code, '', 'mediump'))).toMatchObject([
      { kind: 'note', line: 6, message: expect.stringContaining('phones') },
    ]);
    expect(await findingsIn(shader(code))).toEqual([]);
    expect(await findingsIn(shader('v = p.x / 16.0;', '', 'mediump'))).toEqual([]);
    expect(
      await findingsIn(shader('highp float x = p.x; v = fract((x + 3000.0) * 0.37);', '', 'mediump')),
    ).toEqual([]);
  });
});

test('the command exits 0 on notes, 1 on a finding and 2 on an error, with no browser', async () => {
  const cwd = folderWith({
    'note.frag': shader('v = smoothstep(8.0, -8.0, p.x);'),
    'bad.frag': shader('v = sqrt(p.x);'),
    'broken.frag': shader('v = nothing;'),
  });
  const run = (...files) =>
    diptych(['lint', ...files, '--json', '--size', '32x32'], {
      cwd,
      env: { DIPTYCH_BROWSER: '/no/browser' },
    });
  expect((await run('note.frag')).status).toBe(0);
  expect(await run('note.frag', 'bad.frag')).toMatchObject({
    status: 1,
    results: [
      { name: 'note' },
      { name: 'bad', findings: [{ kind: 'undefined', file: 'bad.frag', line: 6 }] },
    ],
  });
  expect(await run('broken.frag', 'bad.frag')).toMatchObject({
    status: 2,
    results: [{ verdict: 'error', findings: [{ file: 'broken.frag', line: 6, column: 7 }] }, { name: 'bad' }],
  });
});

test.each(findSketches().map(({ id }) => id))('%s lints clean', async (id) => {
  const findings = await lint(session, await sceneOf(session, id, { size: '96x64' }));
  expect(findings.filter(fails)).toEqual([]);
});
