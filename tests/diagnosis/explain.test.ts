import { describe, expect, test } from 'vitest';
import { check } from '../../src/core/parity/check.ts';
import { wholeOf } from '../../src/core/region.ts';
import { ownPath } from '../../src/hosts/node/files/paths.ts';
import { explain } from '../../src/tools/diagnosis/explain.ts';
import { hashFix } from '../../src/tools/lint/hash-fix.ts';
import { writeSketch } from '../support/files.ts';
import { painterOf } from '../support/painter.ts';
import { sceneOf, useSession } from '../support/session.ts';
import { verifyJob } from '../support/shaders.ts';

const session = useSession();
const WHY = ownPath('gallery/why/why-they-differ.ts');

async function findingsOf(target, set = {}, size = '150x110') {
  const scene = await sceneOf(session, target, { size, set });
  return explain(session, scene, await check(scene));
}
const kindsOf = async (...args) => (await findingsOf(...args)).map(({ kind }) => kind);
const pair = (js, glsl, extra = '') =>
  writeSketch(
    `pixel: (x, y, u) => ${js}`,
    `${extra}\nvoid main() { vec2 p = gl_FragCoord.xy; fragColor = ${glsl}; }`,
  );

describe('each switch of "Why they differ"', () => {
  test('with none on, there is nothing to explain', async () => {
    expect(await kindsOf(WHY)).toEqual([]);
  });

  // As the list is compared whole, each case also shows that this fault brings up none of the other eight.
  test.each([
    ['flipY', 'flip-y', 'position'],
    ['pixelOffset', 'pixel-offset', 'position'],
    ['scale', 'scale', 'position'],
    ['channelOrder', 'channel-order', undefined],
    ['gamma', 'gamma', undefined],
    ['premultipliedAlpha', 'premultiplied-alpha', undefined],
    ['nonFinite', 'non-finite', 'glow'],
    ['negativeMod', 'negative-mod', 'local'],
  ])('%s is named %s, and nothing else', async (name, kind, stage) => {
    expect(await findingsOf(WHY, { [name]: 'true' })).toMatchObject([{ kind, stage }]);
  });

  test('sineHash is named sine-hash, in a port that is faithful', async () => {
    expect(await findingsOf(WHY, { sineHash: 'true' })).toMatchObject([
      { kind: 'sine-hash', stage: 'chance' },
      { kind: 'rounding', line: 20 },
    ]);
  });

  test('mistakes of place and of colour are named together', async () => {
    expect(await findingsOf(WHY, { flipY: 'true', pixelOffset: 'true', gamma: 'true' })).toMatchObject([
      { kind: 'flip-y', stage: 'position' },
      { kind: 'pixel-offset', stage: 'position' },
      { kind: 'gamma', stage: undefined },
    ]);
  });
});

test('each mistake starts at its own stage, past one that differs and does no harm', async () => {
  const stage = "{ range: [0, 1], about: '' }";
  const sketch = writeSketch(
    `stages: { unused: ${stage}, ink: ${stage}, up: ${stage} },
    pixel(x, y) {
      lib.stage('unused', 0.1);
      lib.stage('ink', 0.9, 0.5, 0.2);
      lib.stage('up', y / 110);
      return [0.9, 0.5, 0.2].map((ink) => (ink * y) / 110);
    }`,
    `void main() {
      vec3 ink = vec3(0.2, 0.5, 0.9);
      float up = 1.0 - gl_FragCoord.y / 110.0;
      stage("unused", 0.7); stage("ink", ink); stage("up", up);
      fragColor = vec4(ink * up, 1);
    }`,
  );
  expect(await findingsOf(sketch)).toMatchObject([
    { kind: 'flip-y', stage: 'up' },
    { kind: 'channel-order', stage: 'ink' },
  ]);
});

describe('mistakes on the CPU side', () => {
  test("JavaScript's % against mod, with the line of the one call that was ported wrongly", async () => {
    const sketch = pair(
      '[((x - 70) % 16) / 16, lib.mod(y - 70, 16) / 16, 0]',
      'vec4(mod(p.x - 70.0, 16.0) / 16.0,\n mod(p.y - 70.0, 16.0) / 16.0, 0, 1)',
    );
    expect(await findingsOf(sketch)).toMatchObject([{ kind: 'negative-mod', line: 5 }]);
  });

  test('a whole pixel', async () => {
    const [finding] = await findingsOf(
      pair('Math.sin((x + 1) * 0.3) * Math.sin(y * 0.2)', 'vec4(vec3(sin(p.x * 0.3) * sin(p.y * 0.2)), 1)'),
    );
    expect(finding.kind).toBe('pixel-offset');
    expect(finding.message).toContain('(x + 1, y)');
  });

  test('an undefined input is non-finite, and the reference is blamed', async () => {
    const [finding] = await findingsOf(pair('x * u.unset', 'vec4(1)'));
    expect(finding.kind).toBe('non-finite');
    expect(finding.message).toContain('the reference made it');
  });
});

describe('a guess that does not explain everything is not reported', () => {
  test('a flip with a second, unknown fault', async () => {
    expect(await kindsOf(pair('y / 110', 'vec4(vec3(p.x < 3.0 ? 0.7 : 1.0 - p.y / 110.0), 1)'))).toEqual([
      'diverges',
      'difference',
    ]);
  });

  test('a fault on the negative side that is not about rounding', async () => {
    expect(
      await kindsOf(pair('lib.mod(x - 70, 16) / 16', 'vec4(vec3(mod(abs(p.x - 70.0), 16.0) / 16.0), 1)')),
    ).toEqual(['diverges']);
  });

  test('a faint sine dither beside a wrong colour', async () => {
    const sketch = pair(
      '0.3',
      'vec4(vec3(0.6 + 0.01 * fract(sin(dot(p, vec2(12.9898, 78.233))) * 43758.5453)), 1)',
    );
    expect(await kindsOf(sketch)).toEqual(['diverges', 'difference']);
  });

  test('an unnamed fault gets its region and its worst pixel', async () => {
    const [, { message }] = await findingsOf(
      pair('(x > 20 && x < 30 && y > 40 && y < 45 ? x / 100 : 0)', 'vec4(0, 0, 0, 1)'),
    );
    expect(message).toContain(
      '50 of 16500 pixels differ, within x 20 to 29 and y 40 to 44. The worst is at 29, 40',
    );
  });
});

test("wood's sine hash is named, at its line", async () => {
  const [finding] = await findingsOf('wood', { hash: 'sine' });
  expect(finding).toMatchObject({ kind: 'sine-hash', line: expect.any(Number) });
});

test.each([
  ['wood', { hash: 'sine' }, ['sine-hash', 'rounding']],
  [WHY, { flipY: 'true' }, ['flip-y']],
])('a whole verification says a named cause once (%#)', async (target, set, kinds) => {
  const { findings } = await verifyJob(session, { target, set, size: '150x110' });
  expect(findings.map(({ kind }) => kind)).toEqual(kinds);
});

describe.each([true, false])('the offered hash (with integers: %s)', (hasIntegers) => {
  test.each([
    [1, 'x - 5000 + 128 * Math.floor(y)', 'p.x - 5000.0 + 128.0 * floor(p.y)'],
    [2, 'x - 64, y + 90000', 'p + vec2(-64, 90000)'],
    [3, 'x, -y, 7', 'vec3(p.x, -p.y, 7)'],
  ])('of %i numbers is the same on both sides, and looks random', async (takes, js, glsl) => {
    const [, shader, reference] = hashFix({ name: 'h', takes }, hasIntegers).split(/In the \w+:\n/);
    const scene = await sceneOf(session, pair(`(${reference})(${js})`, `vec4(vec3(h(${glsl})), 1)`, shader), {
      size: '128x64',
    });
    const comparison = await check(scene);
    expect(comparison).toMatchObject({ mismatches: 0, edges: 0 });
    expect(comparison.maxError).toBeLessThan(1e-6);

    const greys = (await painterOf(session, 'cpu', scene).paint(wholeOf(scene.state))).filter(
      (_, index) => index % 4 === 0,
    );
    for (const gap of [1, 128, 129]) {
      const products = greys.subarray(gap).map((grey, index) => (grey - 0.5) * (greys[index] - 0.5));
      const correlation = (12 * products.reduce((sum, value) => sum + value)) / products.length;
      expect(Math.abs(correlation)).toBeLessThan(0.1);
    }
  });
});
