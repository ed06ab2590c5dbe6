import { describe, expect, test } from 'vitest';
import { fails, lint } from '../../src/tools/lint/lint.ts';
import { FINISHED_SKETCHES } from '../support/catalogue.ts';
import { inProcess } from '../support/cli.ts';
import { folderWith } from '../support/files.ts';
import { sceneOf, useSession } from '../support/session.ts';
import { linterOf, shader } from './shaders.ts';

const session = useSession();
const findingsIn = linterOf(session);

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
    ['v = 0.5 + 0.5 * sin(p.x * 65536.0);', /sin/],
    ['v = fwidth(p.x * p.y) / 32.0;', /fwidth/],
    ['float a = 1.1 + p.x / 128.0, b = 1.3 + p.y / 128.0; v = abs(a * b - b * a) * 1e7;', /[Ff]using/],
  ])('%s', async (code, message) => {
    expect(await findingsIn(shader(code))).toMatchObject([
      { kind: 'fragile', line: 6, message: expect.stringMatching(message) },
    ]);
  });

  test('passes a turn by no angle, which leaves hard edges where they are', async () => {
    const code = 'v = fract(p.x * cos(u_time) + p.y * sin(u_time));';
    expect(await findingsIn(shader(code, 'uniform float u_time;'))).toEqual([]);
  });

  test('passes smooth uses of the same operations', async () => {
    expect(await findingsIn(shader('v = 0.5 + 0.5 * sin(p.x / 3.0) * cos(p.y * 0.7 + 1.0);'))).toEqual([]);
  });

  test.each([
    [
      'v = float(mod(floor(gl_FragCoord.x), 41.0) < 0.5);',
      'v = float(floor(mod(floor(gl_FragCoord.x) + 0.5, 41.0)) < 0.5);',
    ],
    [
      'v = float(fract(floor(gl_FragCoord.y) / 47.0) < 0.01);',
      'v = float(floor(mod(floor(gl_FragCoord.y) + 0.5, 47.0)) < 0.5);',
    ],
    [
      'v = floor(floor(gl_FragCoord.x) / 55.0) / 4.0;',
      'v = floor((floor(gl_FragCoord.x) + 0.5) / 55.0) / 4.0;',
    ],
  ])('a few grid lines are lost to %s, and adding a half keeps them', async (code, mended) => {
    const findings = await findingsIn(shader(code), '128x128');
    expect(findings).toMatchObject([
      { kind: 'fragile', line: 6, message: expect.stringContaining('Add a half') },
    ]);
    expect(findings[0].share).toBeLessThan(0.05);
    expect(await findingsIn(shader(mended), '128x128')).toEqual([]);
  });

  test.each([
    'v = float(mod(floor(gl_FragCoord.x), 32.0) < 0.5);',
    'v = float(mod(gl_FragCoord.x, 41.0) < 1.0);',
    'v = float(int(gl_FragCoord.x) % 41 == 0);',
    'v = floor(gl_FragCoord.x) / 41.0 / 4.0;',
  ])('passes a division that cannot lose a line: %s', async (code) => {
    expect(await findingsIn(shader(code), '128x128')).toEqual([]);
  });

  test.each([
    ['distance(q, vec2(0.0)) / 600.0', 'distance'],
    ['length(q) / 600.0', 'length'],
    ['normalize(q).x', 'normalize'],
    ['dot(q, q.yx * vec2(1.0, -1.0)) + 0.5', 'dot'],
  ])('%s overflows mediump inside the function, and not highp', async (value, name) => {
    const code = (precision) => `${precision} vec2 q = p + 300.0; v = ${value};`;
    expect(await findingsIn(shader(code(''), '', 'mediump'))).toMatchObject([
      { kind: 'note', line: 6, message: expect.stringContaining(`in ${name}()`) },
    ]);
    expect(await findingsIn(shader(code('highp'), '', 'mediump'))).toEqual([]);
  });

  test('an overflow of mediump is noted even if it takes only a corner', async () => {
    const [{ kind, share }] = await findingsIn(shader('v = length(p + 168.0) / 600.0;', '', 'mediump'));
    expect(kind).toBe('note');
    expect(share).toBeLessThan(0.05);
  });

  test('gl_FragCoord is mediump in GLSL ES 1.00 only', async () => {
    const grey = (from) => `vec4(vec3(length(${from} + 300.0) / 600.0), 1.0)`;
    const old = (body) => `precision mediump float;\nvoid main() { ${body}; }`;
    expect(await findingsIn(old(`gl_FragColor = ${grey('gl_FragCoord.xy')}`))).toMatchObject([
      { kind: 'note', line: 2 },
    ]);
    expect(await findingsIn(old(`highp vec2 p = gl_FragCoord.xy; gl_FragColor = ${grey('p')}`))).toEqual([]);
    expect(await findingsIn(shader(`v = ${grey('gl_FragCoord.xy')}.x;`, '', 'mediump'))).toEqual([]);
  });

  test('a loop that 16 bits cannot end is a note, not an error', async () => {
    const code = 'for (float i = p.x; i < 3000.0; i++) v = 0.5;';
    expect(await findingsIn(shader(code, '', 'mediump'))).toMatchObject([{ kind: 'note', line: 6 }]);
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
    inProcess(['lint', ...files, '--json', '--size', '32x32'], {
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

test.each(FINISHED_SKETCHES.map(({ id }) => id))('%s lints clean', async (id) => {
  const findings = await lint(session, await sceneOf(session, id, { size: '96x64' }));
  expect(findings.filter(fails)).toEqual([]);
});
