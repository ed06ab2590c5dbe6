import { describe, expect, test } from 'vitest';
import { htmlOf } from '../../src/tools/report/html.ts';
import { junitOf } from '../../src/tools/report/junit.ts';
import { formatFinding } from '../../src/tools/report/result.ts';
import { useSession } from '../support/session.ts';
import { jobWith, verifyJob } from '../support/shaders.ts';

const session = useSession();
const HEAD = '#version 300 es\nprecision highp float; uniform float u_time; out vec4 colour; void main() {';

/** The lines are the shader's third and those after it, and set `v`. */
const verify = (lines: string[], pixel, fields = {}) =>
  verifyJob(
    session,
    jobWith(
      {
        'a.frag': `${HEAD} vec2 p = gl_FragCoord.xy; float v;\n${lines.join('\n')}\ncolour = vec4(v, v, v, 1); }`,
      },
      { reference: { pixel }, size: '40x24', sweep: 0, ...fields },
    ),
  );
const kindsOf = ({ findings }) => findings.map(({ kind }) => kind);

/** The logistic map, which doubles an error about every other turn. */
const LOGISTIC = [
  'v = (p.x + p.y * 41.0) / 1021.0;',
  'for (int i = 0; i < 36; i++) v = 3.9 * v * (1.0 - v);',
];
function logistic(x: number, y: number, { rate = 3.9, turns = 36, round = (v) => v, end = round } = {}) {
  let v = round((x + y * 41) / 1021);
  for (let i = 0; i < turns; i++) v = end(round(round(rate) * v) * round(1 - v));
  return v;
}

describe('a faithful port is named rounding, at the line that loses the value', () => {
  test.for([
    ['chaos', LOGISTIC, (x, y) => logistic(x, y), 4, 'fewer turns'],
    [
      'a late time',
      ['float turn = p.y / 24.0;', 'turn += u_time;', 'v = cos(turn * 9.0);'],
      (_, y, u) => Math.cos((y / 24 + u.time) * 9),
      4,
      'Wrap the time',
    ],
    [
      'a deep zoom',
      ['float near = p.x * 1e-7;', 'float at = 0.7 + near;', 'v = fract(at * 1e5) * 0.5;'],
      (x) => (((0.7 + x * 1e-7) * 1e5) % 1) * 0.5,
      4,
      'Move the origin',
    ],
    [
      'a hash of floats',
      ['v = p.x * 0.731;', 'v = v * v * p.y;', 'v = fract(v * 9871.3);'],
      (x, y) => (x * 0.731 * (x * 0.731) * y * 9871.3) % 1,
      5,
      'hash in integers',
    ],
  ])('%s', async ([, lines, pixel, line, cure]) => {
    const result = await verify(lines, pixel, { time: '500000' });
    expect(result).toMatchObject({ verdict: 'mismatch', failures: 1 });
    expect(result.findings).toMatchObject([
      { kind: 'rounding', line, code: lines[line - 3], message: expect.stringContaining(cure) },
    ]);
  });
});

describe('in chaos', () => {
  test.for([
    ['a constant that is a little off', (x, y) => logistic(x, y, { rate: 3.9001 })],
    ['a turn too few', (x, y) => logistic(x, y, { turns: 35 })],
    ['one wrong pixel', (x, y) => (x === 7.5 && y === 9.5 ? 2 : logistic(x, y))],
  ])('%s is not rounding, and is not accepted', async ([, pixel]) => {
    const result = await verify(LOGISTIC, pixel, { acceptRounding: true });
    expect([result.accepted, result.failures]).toEqual([undefined, 1]);
    expect(kindsOf(result)).not.toContain('rounding');
  });

  test('a reference that rounds every step to float32 is faithful', async () => {
    // A GPU's sine is not the nearest float32.
    const lines = ['v = sin(p.x * 0.25);', ...LOGISTIC].with(1, 'v = 0.5 + 0.25 * v;');
    const { fround } = Math;
    const pixel = (x) => {
      let v = fround(0.5 + 0.25 * fround(Math.sin(x * 0.25)));
      for (let i = 0; i < 36; i++) v = fround(fround(fround(3.9) * v) * fround(1 - v));
      return v;
    };
    expect((await verify(lines, pixel)).findings).toMatchObject([
      { kind: 'rounding', message: expect.stringContaining('nearest float32') },
    ]);
  });

  test('a reference that rounds only some steps is not blamed', async () => {
    const kinds = kindsOf(await verify(LOGISTIC, (x, y) => logistic(x, y, { end: Math.fround })));
    expect(kinds.slice(0, 2)).toEqual(['difference', 'sensitive']);
  });
});

describe('accepting rounding', () => {
  const fields = { acceptRounding: true, sweep: undefined };

  test('keeps the verdict, and fails nothing', async () => {
    const result = await verify(LOGISTIC, (x, y) => logistic(x, y), fields);
    expect(result).toMatchObject({ verdict: 'mismatch', accepted: true, failures: 0, checks: 4 });
    expect(junitOf([result])).toContain('failures="0"');
    expect(htmlOf([result], () => '')).toContain('1 of 1 passed');
  });

  test('does not hide pixels that rounding has no hand in', async () => {
    // The angle is exact, and no GPU has a sine that is right for so large a one.
    const lines = [...LOGISTIC, 'if (p.y > 23.0) v = 0.5 + 0.5 * sin(p.x * 1099511627776.0);'];
    const pixel = (x, y) => (y > 23 ? 0.5 + 0.5 * Math.sin(x * 2 ** 40) : logistic(x, y));
    const result = await verify(lines, pixel, { acceptRounding: true });
    expect([result.accepted, kindsOf(result).includes('rounding')]).toEqual([undefined, false]);
  });

  test('does not hide a later state that is wrong', async () => {
    const result = await verify(LOGISTIC, (x, y, u) => logistic(x, y) + (u.time > 10 ? x / 999 : 0), fields);
    expect(result).toMatchObject({ failures: 1, state: { time: '13.71875' } });
    expect(result.accepted).toBeUndefined();
  });
});

describe('range', () => {
  const RAMP = ['v = p.x * p.y / 960.0;'];
  const ramp = (x, y) => (x * y) / 960;

  test.for([
    [(v) => [v * 255, v * 255, v * 255, 255], 'the reference is 255 × the shader.'],
    [(v) => Math.floor(v * 255), 'the reference is 255 × the shader.'],
    [(v) => v * 2 - 1, 'the reference is 2 × the shader - 1.'],
    [(v) => v * 0.5 + 0.5, 'the shader is 2 × the reference - 1.'],
    [(v) => 1 - v, 'the reference is -1 × the shader + 1.'],
    [(v) => v * 100 + 3, 'the reference is 100 × the shader + 3.'],
  ])('says how the sides are related (%#)', async ([change, words]) => {
    const { findings } = await verify(RAMP, (x, y) => change(ramp(x, y)));
    expect(findings.find(({ kind }) => kind === 'range').message).toContain(words);
  });

  test('is seen through the clamping of a Shadertoy', async () => {
    const files = { 'a.frag': 'void mainImage(out vec4 o, vec2 p) { o = vec4(p.x * p.y / 384.0); }' };
    const job = jobWith(files, { reference: { pixel: (x, y) => (x * y * 255) / 384 }, sweep: 0 });
    expect(kindsOf(await verifyJob(session, job))).toEqual(['range']);
  });

  test.for([
    ['a black picture', ['v = 0.0;'], (x, y) => ramp(x, y) * 0.4],
    ['two flat colours', ['v = 0.3;'], () => 0.5],
    ['a second fault', RAMP, (x, y) => (x < 1 ? 9 : ramp(x, y) * 255)],
  ])('is not said of %s', async ([, lines, pixel]) => {
    expect(kindsOf(await verify(lines, pixel))).not.toContain('range');
  });
});

test.for([
  [(x, y) => (x < 1 || x > 39 || y > 23 ? 0.7 : 0.5), "All lie on the picture's border."],
  [(x, y) => [0.5, 0.5 + (x * y) / 99, 0.5], 'Only green differs.'],
  [(x, y) => (x < 20 || y < 12 ? x / 99 : 0.5), 'All lie left of the middle or below it'],
  [(x, y) => (x < 9 && y < 9 ? x / 99 : 0.5), /\(0.5, 0.5, 0.5, 1\)\.$/],
])('a difference has its shape described, if it has one (%#)', async ([pixel, words]) => {
  const { findings } = await verify(['v = 0.5;'], pixel);
  expect(findings.find(({ kind }) => kind === 'difference').message).toMatch(words);
});

test.for([
  [(u) => u.time > 4, 'the time is 4.84375 or more.'],
  [(u) => u.width % 2 === 1, 'the width is odd.'],
  [(u) => u.mouseIsPressed, 'the mouse is pressed.'],
])('the states that fail are said to share what matters, and nothing else (%#)', async ([fails, words]) => {
  const pixel = (x, _, u) => (fails(u) ? 0.5 : x / 256);
  const { failuresShare } = await verify(['v = p.x / 256.0;'], pixel, { size: undefined, sweep: undefined });
  expect(failuresShare).toBe(`In all that failed, and in none that passed, ${words}`);
});

test('a finding shows both lines with their code, and its cure', () => {
  const finding = {
    kind: 'diverges',
    message: 'They part.',
    file: 'a.frag',
    line: 12,
    code: 'if (a < b) c++;',
    referenceFile: 'a.js',
    referenceLine: 3,
    referenceCode: 'if (a <= b) c++;',
    cures: [
      {
        role: 'candidate',
        file: 'a.frag',
        line: 12,
        before: '  if (a < b) c++;',
        after: '  if (a <= b) c++;',
      },
    ],
  };
  expect(formatFinding(finding).split('\n')).toEqual([
    'diverges: They part.',
    '  a.frag:12 | if (a < b) c++;',
    '  a.js:3    | if (a <= b) c++;',
    '  The whole picture matches with this change to a.frag:12:',
    '  - if (a < b) c++;',
    '  + if (a <= b) c++;',
  ]);
  expect(htmlOf([{ name: 'a', verdict: 'error', findings: [finding] }], () => '')).toContain(
    '<pre>  a.frag:12 | if (a &#60; b) c++;',
  );
});
