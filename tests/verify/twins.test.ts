// Wrong twins of the kinds that a checker is apt to pass, each with the faithful partner that it must not fail.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { check } from '../../src/core/parity/check.ts';
import { passes } from '../../src/core/parity/verdict.ts';
import { useSession } from '../support/session.ts';
import { jobWith, sceneFor, verifyJob } from '../support/shaders.ts';

const session = useSession();

const between = (min, max) => fc.integer({ min, max });
const fract = (value) => value - Math.floor(value);
const smoothstep = (low, high, value) => {
  const t = Math.min(Math.max((value - low) / (high - low), 0), 1);
  return t * t * (3 - 2 * t);
};
/** Bits of a point, to a 256th of a pixel: noise that every nudge changes. */
const noise = (x, y, key) => {
  const mixed = Math.imul(Math.floor(x * 256) * 7919 + Math.floor(y * 256) * 104729, key);
  return Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> 31;
};
const NOISE = `float noise(float x, float y, uint key) {
  uint mixed = (uint(x * 256.0) * 7919u + uint(y * 256.0) * 104729u) * key;
  return float(((mixed ^ (mixed >> 15)) * 0x2c1b3c6du) >> 31);
}`;

/** Each gives the shader's value in `x` and `y`, a faithful reference, and wrong ones. */
const KINDS = {
  'a steep ramp': fc
    .tuple(between(200, 2000), between(1, 4), between(5, 12))
    .map(([slope, columns, off]) => ({
      glsl: `x * ${slope}.0`,
      right: (x) => x * slope,
      wrong: [(x) => x * slope + (x < columns ? (off * slope) / 1000 : 0)],
    })),
  'a steep sawtooth': fc.tuple(between(3, 20), between(0, 30)).map(([teeth, column]) => ({
    glsl: `fract(x * ${teeth}.0 + 0.25)`,
    right: (x) => fract(x * teeth + 0.25),
    wrong: [(x) => fract((x + (Math.floor(x) === column ? 0.005 : 0)) * teeth + 0.25)],
  })),
  'a narrow smooth edge': fc.tuple(between(5, 30), between(2, 6)).map(([column, hundredths]) => ({
    // As if rounding had moved it by a 2000th of a pixel.
    glsl: `smoothstep(-0.0${hundredths}, 0.0${hundredths}, x - ${column}.5005)`,
    right: (x) => smoothstep(-hundredths / 100, hundredths / 100, x - column - 0.5),
    wrong: [(x) => smoothstep(-hundredths / 100, hundredths / 100, x - column - 0.51)],
  })),
  'tied stripes': fc.tuple(between(2, 20), between(2, 3)).map(([start, count]) => {
    const stripes = (x, flip) => (x < start || x >= start + count ? 0.5 : (Math.floor(x + 0.5) + flip) % 2);
    return {
      glsl: `x < ${start}.0 || x >= ${start + count}.0 ? 0.5 : mod(ceil(x - 0.5), 2.0)`,
      right: (x) => stripes(x, 0),
      wrong: [(x) => (x === Math.floor(x) + 0.5 ? stripes(x, 0) : stripes(x, 1))],
    };
  }),
  'a patch of noise': fc.tuple(between(3, 12), between(1, 2 ** 20)).map(([side, half]) => {
    const patch = (key) => (x, y) => (Math.max(x, y) < side ? noise(x, y, key) : 0.5);
    return {
      glsl: `max(x, y) < ${side}.0 ? noise(x, y, ${2 * half + 1}u) : 0.5`,
      right: patch(2 * half + 1),
      wrong: [patch(2 * half + 3)],
    };
  }),
  'a faint pattern': fc.tuple(between(3, 5), fc.constantFrom(0, 0.5)).map(([digits, ground]) => ({
    glsl: `${ground.toFixed(1)} + 1e-${digits} * fract(x / 16.0)`,
    right: (x) => ground + 10 ** -digits * fract(x / 16),
    wrong: [
      () => ground,
      (_x, y) => ground + 10 ** -digits * fract(y / 16),
      (x) => ground + 10 ** -digits * fract(x / 16) * 0.7,
    ],
  })),
  'a faint tied edge': between(3, 20).map((digits) => ({
    glsl: `y > x ? 1e-${digits} : 0.0`,
    right: (x, y) => (y >= x ? 10 ** -digits : 0),
    wrong: [() => 0, (x, y) => (y >= x + 1.5 ? 10 ** -digits : 0)],
  })),
  'a faint pattern on a large value': between(3, 4).map((digits) => ({
    glsl: `1e${digits} + x / 40.0`,
    right: (x) => 10 ** digits + x / 40,
    wrong: [() => 10 ** digits],
  })),
  'large values': fc.tuple(between(10, 150), fc.constantFrom(1, -1)).map(([hundredths, sign]) => ({
    glsl: `${sign}.0 * exp(x * ${hundredths}.0 / 100.0)`,
    right: (x) => sign * Math.exp((x * hundredths) / 100),
    wrong: [(x) => sign * Math.exp((x * hundredths) / 100) * (x > 30 ? 1.004 : 1)],
  })),
};

const WAVE =
  'fract(x / u_resolution.x * 0.5 + y / u_resolution.y * 0.25 + u_time / 64.0 + u_mouse.x / 1024.0 + u_mouse.z / 4096.0) * u_gain + float(u_mode) / 8.0';
const wave = (x, y, { width, height, time, mouse, mouseIsPressed, gain, mode }) =>
  fract(
    (x / width) * 0.5 + (y / height) * 0.25 + time / 64 + (mouse[0] * (mouseIsPressed ? 1.25 : 1)) / 1024,
  ) *
    gain +
  mode / 8;

function jobOf(glsl, pixel, fields) {
  const text = `#version 300 es
    precision highp float;
    uniform vec2 u_resolution; uniform vec4 u_mouse; uniform float u_time, u_gain; uniform int u_mode; out vec4 colour;
    ${NOISE}
    void main() { float x = gl_FragCoord.x, y = gl_FragCoord.y; colour = vec4(vec3(${glsl}), 1); }`;
  return jobWith(
    { 'a.frag': text },
    { reference: { pixel }, ...(!fields.ranges && { set: { gain: '1', mode: '0' } }), ...fields },
  );
}

const outcome = (...job) => verifyJob(session, jobOf(...job));

test.each(Object.entries(KINDS))('%s passes only if it is faithful', async (_, kind) => {
  const property = fc.asyncProperty(kind, async ({ glsl, right, wrong }) => {
    const passed = async (pixel) =>
      passes((await check(await sceneFor(session, jobOf(glsl, pixel, { size: '40x32' })))).verdict);
    expect(await passed(right)).toBe(true);
    for (const pixel of wrong) expect(await passed(pixel)).toBe(false);
  });
  await fc.assert(property, { seed: 1, numRuns: 6, endOnFailure: true });
});

describe('with no flag, twins that are wrong in one state only', () => {
  const ranges = { gain: { min: 0.5, max: 2 }, mode: { values: ['0', '1', '2', '3', '4'] } };
  const checked = (misread, fields = {}) =>
    outcome(WAVE, (x, y, u) => wave(x, y, misread(u)), { size: undefined, ranges, ...fields });
  const reading = (change) => {
    let [given, misread] = [];
    return (u) => {
      if (u !== given) [given, misread] = [u, { ...u, ...change(u) }];
      return misread;
    };
  };

  test('have a faithful partner that passes', async () => {
    expect(await checked((u) => u)).toMatchObject({ failures: 0, checks: 9, findings: [] });
  });

  test.each([
    ['a wide picture', (u) => ({ width: Math.min(u.width, u.height) }), { size: '32' }],
    ['a tall picture', (u) => ({ height: Math.min(u.width, u.height) }), { size: '32' }],
    ['a later time', (u) => ({ time: u.time % 10 }), { time: '3' }],
    ['a moved mouse', (u) => ({ mouse: u.mouse.toReversed() }), { mouse: '5,5' }],
    ['a pressed button', () => ({ mouseIsPressed: false }), { mouse: '5,9' }],
    ['a button that is let go', () => ({ mouseIsPressed: true }), { mouse: '5,9,pressed' }],
    [
      'the high end of a range',
      (u) => ({ gain: Math.min(u.gain, 1.99) }),
      { ranges: { mode: ranges.mode }, set: { gain: '1' } },
    ],
    ['the middle of a range', (u) => ({ gain: u.gain > 1 ? 2 : 0.5 }), { sweep: 0 }],
    [
      'one value of a list, off the ends of a range',
      (u) => ({ gain: u.mode === 0 ? 0.5 : u.gain }),
      { sweep: 0 },
    ],
    ['an odd width', (u) => ({ width: u.width & ~1 }), { size: '32' }],
    ['an odd height', (u) => ({ height: u.height & ~1 }), { size: '32' }],
    ['one value of a list', (u) => ({ mode: u.mode === 1 ? 0 : u.mode }), { sweep: 0 }],
  ])('fail for %s, unless that is ruled out', async (_, change, ruledOut) => {
    const report = await checked(reading(change));
    expect(report.verdict).toBe('mismatch');
    expect(report.failures).toBeLessThan(report.checks);
    expect((await checked(reading(change), { size: '32', ...ruledOut })).failures).toBe(0);
  });
});

test('the spot checks try each combination of short lists and ranges', async () => {
  const seen = new Set();
  const pixel = (_x, _y, u) => seen.add(`${u.mode} ${u.gain}`) && 0;
  await outcome('0.0', pixel, {
    size: '2',
    ranges: { mode: { min: 0, max: 3 }, gain: { values: ['1', '2', '3'] } },
  });
  expect(seen.size).toBe(12);
});

test("a spot check notes what is only the GPU's arithmetic, and a chosen state fails for it", async () => {
  // Every GPU's sine is a little off, and this magnifies the error of a software one beyond the tolerance.
  const glsl =
    'fract(x / 64.0 + 0.25) * 0.1 + 64.0 * (sin(u_time) * sin(u_time) + cos(u_time) * cos(u_time) - 1.0)';
  const pixel = (x) => fract(x / 64 + 0.25) * 0.1;
  const chosen = await outcome(glsl, pixel, { time: '1.40625' });
  const { failures, findings } = await outcome(
    glsl.replaceAll('64.0 * (', 'min(u_time, 1.0) * 64.0 * ('),
    pixel,
    {},
  );
  expect(failures).toBe(0);
  const isCoarse = chosen.renderer.includes('SwiftShader');
  const kinds = [...chosen.findings, ...findings].map(({ kind }) => kind);
  expect([kinds.includes('hardware'), findings.length > 0]).toEqual([isCoarse, isCoarse]);
});

test('a frame that is black but for rounding is no failure, unless it is the only one', async () => {
  const faded = (fields) =>
    outcome('x / 24.0 * (u_time > 0.0 ? 1.0 : 1e-7)', (x, _y, u) => (u.time > 0 ? x / 24 : 0), fields);
  expect(await faded({})).toMatchObject({ failures: 0, findings: [] });
  expect((await faded({ time: '0' })).verdict).toBe('inconclusive');
});

test('a spot check notes a pole on a pixel centre, and fails NaN there', async () => {
  const gap = (x, u) => Math.abs(x - u.width / 2);
  const glow = await outcome('1.0 / abs(x - u_resolution.x / 2.0)', (x, _y, u) => 1 / gap(x, u), {
    size: undefined,
  });
  expect(glow).toMatchObject({
    failures: 0,
    findings: [{ kind: 'note', message: expect.stringContaining('131x194') }],
  });
  const sign = await outcome(
    '(x - u_resolution.x / 2.0) / abs(x - u_resolution.x / 2.0)',
    (x, _y, u) => Math.sign(x - u.width / 2),
    { size: undefined },
  );
  expect(sign).toMatchObject({ verdict: 'mismatch', failures: 1 });
});
