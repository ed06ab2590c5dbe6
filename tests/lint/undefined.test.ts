import { describe, expect, test } from 'vitest';
import { lint } from '../../src/tools/lint/lint.ts';
import { UNDEFINED } from '../../src/tools/probes/undefined-kinds.ts';
import { writeSketch } from '../support/files.ts';
import { sceneOf, useSession } from '../support/session.ts';
import { sceneWith } from '../support/shaders.ts';
import { linterOf, shader } from './shaders.ts';

const session = useSession();
const findingsIn = linterOf(session);
const at = (line: number, message: RegExp, kind = 'undefined') => [
  { kind, line, message: expect.stringMatching(message) },
];

/** For each piece of advice: faulty code, what is said of it, and the code with the advice followed in each way. */
const ADVICE = {
  pow: [
    'v = pow(p.x, 2.0) / 256.0;',
    /pow\(-\d+, 2\)/,
    'v = pow(abs(p.x), 2.0) / 256.0;',
    'v = pow(max(p.x, 0.0), 2.0) / 256.0;',
    'v = p.x * p.x / 256.0;',
  ],
  powOfZero: ['v = pow(abs(p.x), abs(p.y));', /pow\(0, 0\)/, 'v = pow(max(abs(p.x), 1e-6), abs(p.y));'],
  sqrt: ['v = sqrt(p.x) / 4.0;', /sqrt\(-\d+\)/, 'v = sqrt(max(p.x, 0.0)) / 4.0;'],
  positive: ['v = log(p.x + 0.5) / 4.0;', /log\(-/, 'v = log(max(p.x + 0.5, 1e-6)) / 4.0;'],
  unit: ['v = acos(p.x / 8.0) / 4.0;', /acos/, 'v = acos(clamp(p.x / 8.0, -1.0, 1.0)) / 4.0;'],
  acosh: ['v = acosh(p.x) / 4.0;', /acosh/, 'v = acosh(max(p.x, 1.0)) / 4.0;'],
  atanh: ['v = atanh(p.x / 8.0);', /atanh/, 'v = atanh(clamp(p.x / 8.0, -0.999, 0.999));'],
  atan: [
    'v = atan(p.y, p.x) / 8.0 + 0.5;',
    /pixel 16, 16: atan\(0, 0\)/,
    'v = atan(p.y, p.x + 1e-6) / 8.0 + 0.5;',
    'if (p != vec2(0)) v = atan(p.y, p.x) / 8.0 + 0.5;',
  ],
  tanh: ['v = tanh(p.x * 4.0);', /tanh\(-?\d\d\) is NaN/, 'v = tanh(clamp(p.x * 4.0, -10.0, 10.0));'],
  mod: ['v = mod(3.5, p.x) / 16.0;', /mod\(3.5, 0\)/, 'v = mod(3.5, max(p.x, 1.0)) / 16.0;'],
  clamp: ['v = clamp(0.5, p.x / 16.0, 0.25);', /clamp/, 'v = min(max(0.5, p.x / 16.0), 0.25);'],
  reversedEdges: ['v = smoothstep(8.0, -8.0, p.x);', /must rise/, 'v = 1.0 - smoothstep(-8.0, 8.0, p.x);'],
  equalEdges: [
    'v = smoothstep(0.0, abs(p.y), p.x);',
    /smoothstep\(0, 0, .*equal edges/,
    'v = smoothstep(0.0, max(abs(p.y), 0.001), p.x);',
    'v = step(0.0, p.x);',
  ],
  half: [
    'v = round(p.x / 2.0) / 8.0;',
    /round\(\d\.5\)/,
    'v = floor(p.x / 2.0 + 0.5) / 8.0;',
    'v = roundEven(p.x / 2.0) / 8.0;',
  ],
  normalize: ['v = normalize(p).x;', /pixel 16, 16: normalize\(0, 0\)/, 'v = (p / max(length(p), 1e-6)).x;'],
  derivative: [
    'if (n > 0) v = fwidth(p.x) / 2.0;',
    /pixel 17, \d+: fwidth\(\) runs in only some/,
    'float w = fwidth(p.x); if (n > 0) v = w / 2.0;',
  ],
  mipmap: [
    'if (n > 0) v = texture(u_picture, p).r;',
    /texture\(\) runs in only some/,
    'if (n > 0) v = textureLod(u_picture, p, 0.0).r;',
    'vec4 t = texture(u_picture, p); if (n > 0) v = t.r;',
  ],
  zeroByZero: ['v = sin(p.x) / p.x;', /0 \/ 0/, 'v = sin(p.x) / max(abs(p.x), 1e-6);'],
  pole: [
    'float k = 1.0 / abs(p.x); v = k / (1.0 + k);',
    /1 \/ 0 is infinite/,
    'float k = 1.0 / max(abs(p.x), 1e-6); v = k / (1.0 + k);',
  ],
  overflow: [
    'float e = exp(p.x * 8.0); v = e / (1.0 + e);',
    /exp\(\d+\) overflows/,
    'float e = exp(min(p.x * 8.0, 40.0)); v = e / (1.0 + e);',
  ],
  indeterminate: ['v = 1e39 * abs(p.x);', /is NaN/, 'v = 1e30 * abs(p.x);'],
  usesNaN: ['v = step(0.0, u_time);', /step\(0, NaN\)/, 'v = isnan(u_time) ? 0.0 : step(0.0, u_time);'],
  read: [
    'v = intBitsToFloat(n);',
    /intBitsToFloat\(\) is given NaN/,
    'v = intBitsToFloat(n); if (isnan(v) || isinf(v)) v = 0.0;',
  ],
  byZero: ['v = float(16 / n) / 16.0;', /16 \/ 0/, 'v = float(16 / max(n, 1)) / 16.0;'],
  remainder: ['v = float(n % 3) / 4.0 + 0.5;', /-\d+ % 3/, 'v = float((n + 18) % 3) / 4.0 + 0.5;'],
  shift: ['v = float((1 << n) & 1);', /1 << -/, 'v = float((1 << (n & 31)) & 1);'],
  conversion: [
    'v = float(uint(p.x) & 1u);',
    /uint\(-/,
    'v = float(uint(int(p.x)) & 1u);',
    'v = float(uint(clamp(p.x, 0.0, 9.0)) & 1u);',
  ],
  index: [
    'v = vec3(0.1, 0.5, 0.9)[n];',
    /index -?\d+ is outside 0..2/,
    'v = vec3(0.1, 0.5, 0.9)[clamp(n, 0, 2)];',
  ],
  unwritten: [
    'float sum; sum += p.x / 16.0; v = sum;',
    /"sum".* before it is written/,
    'float sum = 0.0; sum += p.x / 16.0; v = sum;',
  ],
};
/** The same, for a function `f` that sets `v`. */
const ADVICE_ON_FUNCTIONS = {
  unwrittenOut: [
    'f(p.x, v);',
    'void f(float x, out float y) { if (x > 0.0) y = 1.0; }',
    /"y" is an out/,
    'void f(float x, inout float y) { if (x > 0.0) y = 1.0; }',
    'void f(float x, out float y) { y = 0.0; if (x > 0.0) y = 1.0; }',
  ],
  noReturn: [
    'v = f(p.x);',
    'float f(float x) { if (x > 0.0) return 1.0; }',
    /f\(\) ends without a return/,
    'float f(float x) { if (x > 0.0) return 1.0; return 0.0; }',
  ],
};

/** The time is the one way to hand a shader NaN. */
async function findingsWithNaN(code: string) {
  const scene = await sceneWith(session, shader(code, 'uniform sampler2D u_picture; uniform float u_time;'), {
    size: '32x32',
  });
  return lint(session, { ...scene, inputs: { ...scene.inputs, time: Number.NaN } });
}

describe('advice', () => {
  test('is all followed here', () => {
    expect(Object.keys({ ...ADVICE, ...ADVICE_ON_FUNCTIONS }).sort()).toEqual(Object.keys(UNDEFINED).sort());
  });

  test.each(Object.entries(ADVICE))('%s', async (name, [code, message, ...mended]) => {
    const findings = await findingsWithNaN(code);
    expect(findings).toMatchObject(at(6, message, /reversed|mipmap/.test(name) ? 'note' : 'undefined'));
    expect(findings[0].file).toMatch(/test\.frag$/);
    for (const text of mended) expect(await findingsWithNaN(text), text).toEqual([]);
  });

  test.each(Object.entries(ADVICE_ON_FUNCTIONS))('%s', async (_, [call, faulty, message, ...mended]) => {
    expect(await findingsIn(shader(call, faulty))).toMatchObject(at(3, message));
    for (const text of mended) expect(await findingsIn(shader(call, text)), text).toEqual([]);
  });
});

describe('an operation', () => {
  test.each([
    ['v = inversesqrt(p.x);', /inversesqrt/],
    ['float a[3] = float[](0.1, 0.5, 0.9); v = a[n + 16];', /index \d+ is outside 0..2/],
    ['v = round(p * 0.25).y / 4.0;', /round\(\d\.5\)/],
    ['v = tanh(vec3(0.0, p * 9.0)).z;', /tanh/],
    ['v = smoothstep(vec2(0.0, 1.0), vec2(1.0), p).y;', /smoothstep\(1, 1, /],
  ])('%s', async (code, message) => {
    expect(await findingsIn(shader(code))).toMatchObject(at(6, message));
  });

  test('gives the operands of the very pixel that it names', async () => {
    const [{ pixel, operands }] = await findingsIn(shader('v = pow(p.x + p.y * 100.0, 1.5);'));
    expect(operands).toEqual([pixel[0] - 16 + (pixel[1] - 16) * 100, 1.5]);
  });

  test('is found in one pixel of a picture of several tiles', async () => {
    const findings = await findingsIn(shader('v = atan(p.y - 570.0, p.x - 600.0) / 8.0 + 0.5;'), '700x600');
    expect(findings).toMatchObject([{ kind: 'undefined', pixel: [616, 586] }]);
  });

  test('is found where a loop would never end without its result', async () => {
    const code = 'float t = n == 3 && p.y == 5.0 ? -1.0 : 1.0; t = pow(t, 2.0); while (t != 4.0) t++;';
    expect(await findingsIn(shader(code))).toMatchObject([{ line: 6, pixel: [19, 21], operands: [-1, 2] }]);
  });

  test.each([
    'if (p.x >= 0.0) v = sqrt(p.x);',
    'float root = sqrt(p.x); v = p.x < 0.0 ? 0.0 : root;',
    'float unused = pow(p.x, 0.3);',
    'v = n > 0 && 16 / n > 2 ? 1.0 : 0.0;',
    'for (int i = 0; i < n; i++) v += sqrt(p.x - float(i)) / 64.0;',
    'v = refract(vec2(1, 0), vec2(0, 1), p.x).x;',
    'v = tanh(p.x);',
    'v = round(p.x / 3.0) / 8.0;',
    'v = abs(p.x / 2.0 - round(p.x / 2.0));',
  ])('passes where it never happens or never shows: %s', async (code) => {
    expect(await findingsIn(shader(code))).toEqual([]);
  });
});

describe('what is read before it is written', () => {
  const BEFORE = 'struct Hit { float t; int id; bool isLit; }; void add(inout float x) { x += 0.25; }';

  test.each([
    'vec3 x; x.rg = p / 16.0; v = x.b;',
    'float x; if (n > 0) x = 0.5; v = x;',
    'float x[4]; for (int i = 0; i < 3; i++) x[i] = 0.5; v = x[n & 3];',
    'float x[900]; for (int i = 0; i < 899; i++) x[i] = 0.5; v = x[884 + max(n, 0)];',
    'Hit x[40]; x[n + 16].t = 0.5; v = x[n + 16].isLit ? 1.0 : 0.0;',
    'Hit x; x.t = 0.5; v = x.t + float(x.id);',
    'mat2 x; x[0] = vec2(1.0); v = (x * p).x;',
    'uint x; v = float(x & 1u);',
    'float x; add(x); v = x;',
    'for (int i = 0; i < 2; i++) { float x; if (i == 0) x = 0.5; v = x; }',
    'for (int x; x < n; x++) v += 0.05;',
    'float x; x = max(x, abs(p.x) + 2.0); v = x / 20.0;',
    'float x; x = min(x, -abs(p.x)); v = -x / 20.0 + float(x < -50.0);',
    'switch (n) { case 0: float x = 0.5; default: v = x; }',
    'int x; while (x != 0) x++;  v = 0.5;',
  ])('%s', async (code) => {
    expect(await findingsIn(shader(code, BEFORE))).toMatchObject(at(6, /"x".* before it is written/));
  });

  test('two variables do not cancel', async () => {
    expect(await findingsIn(shader('float a, b; v = abs(a - b);'))).toHaveLength(2);
  });

  test('a global, an output, and the same in other dialects', async () => {
    expect(await findingsIn(shader('glow += 0.5; v = glow;', 'float glow;'))).toMatchObject(at(3, /"glow"/));
    expect(await findingsIn(shader('if (n > 3) return;'))).toMatchObject(at(2, /"colour"/));
    expect(await findingsIn('void mainImage(out vec4 o, vec2 p) {\n  o += p.x / 32.0; }')).toMatchObject(
      at(1, /"o"/),
    );
    expect(
      await findingsIn('void main() {\n  vec4 round; round.a = 1.0; gl_FragColor = round; }'),
    ).toMatchObject(at(2, /"round"/));
  });

  test.each([
    'Hit f(float x) { for (int i = 0; i < 4; i++) if (x < float(i)) return Hit(0.5, i, true); }',
    'Hit f(float x) { switch (int(x)) { case 0: return Hit(0.5, 1, true); } }',
  ])('the result of %s', async (routine) => {
    expect(await findingsIn(shader('v = f(p.x).t;', BEFORE + routine))).toMatchObject(
      at(3, /without a return/),
    );
  });

  test.each([
    'float x; if (n > 0) x = 0.5; else x = 0.25; v = x;',
    'float x; if (n > 0) x = 0.5; if (n > 3) v = x;',
    'vec4 x; x.rg = p / 16.0; v = x.g;',
    'float x; x += 1.0;',
    'float x[900]; for (int i = 0; i < 40; i++) x[i] = 0.5; v = x[n + 16];',
    'float x; v = modf(p.x / 8.0, x) + x / 8.0;',
    'float x; for (int i = 0; i <= n + 16; i++) x = float(i); v = x / 32.0;',
    'v = f(abs(p.x));',
    'f(p.x);',
  ])('passes %s', async (code) => {
    expect(await findingsIn(shader(code, 'float f(float x) { if (x >= 0.0) return 0.5; }'))).toEqual([]);
  });

  test("passes the alpha of a Shadertoy's colour, which is not shown", async () => {
    expect(
      await findingsIn('void mainImage(out vec4 o, vec2 p) { vec4 c; c.rgb = p.xyx / 32.0; o = c; }'),
    ).toEqual([]);
  });
});

describe('a derivative', () => {
  const BEFORE = 'uniform float u_time; float edge(float x) { if (x < 1.0) return 0.0; return dFdx(x); }';

  test.each([
    ['v = p.y > 0.0 ? dFdx(p.x) / 2.0 : 0.0;', 6],
    ['if (p != vec2(1.0)) v = dFdy(p).y / 2.0;', 6],
    ['for (int i = 0; i < n; i++) v += fwidth(p.x) / 32.0;', 6],
    ['for (int i = 0; i < 8; i++) { if (i == n) break; v += fwidth(p.x) / 16.0; }', 6],
    ['if (n < 1) discard; v = fwidth(p.x) / 2.0;', 6],
    ['switch (n) { case 3: v = dFdx(p.x); }', 6],
    ['v = edge(p.x);', 3],
  ])('in %s', async (code, line) => {
    expect(await findingsIn(shader(code, BEFORE))).toMatchObject(at(line, /only some pixels/));
  });

  test.each([
    'if (u_time < 1.0) v = fwidth(p.x) / 2.0;',
    'if (n >= 0) v = fwidth(p.x) / 2.0;',
    'float x = p.x; if (n > 0) x *= 2.0; v = fwidth(x) / 8.0;',
    'float x = 0.0; for (int i = 0; i < n; i++) x += 0.25; v = dFdx(x);',
    'if (n > 0) { float unused = fwidth(p.x); }',
    'v = fwidth(p.x) / 2.0; if (n < 1) discard;',
  ])('passes in %s', async (code) => {
    expect(await findingsIn(shader(code, BEFORE))).toEqual([]);
  });

  test("behind a texture's level fails on Shadertoy, and is nothing in a sketch, whose tables have one level", async () => {
    const toy = (where) =>
      `void mainImage(out vec4 o, vec2 p) { o = vec4(0);\n if (p.x > 17.0) o = texture(iChannel0, ${where}); }`;
    expect(await findingsIn(toy('p'))).toMatchObject(at(2, /mipmaps/));
    expect(await findingsIn(toy('vec2(0.25, iTime)'))).toEqual([]);
    const sketch = writeSketch(
      'prepare: () => ({ cells: { width: 1, height: 1, data: Float32Array.of(1) } }), pixel: () => 0',
      'uniform sampler2D u_cells;\nvoid main() { fragColor = gl_FragCoord.x > 17.0 ? texture(u_cells, gl_FragCoord.xy) : vec4(0); }',
    );
    expect(await lint(session, await sceneOf(session, sketch, { size: '32x32' }))).toEqual([]);
  });
});

describe('NaN and infinity', () => {
  const orbit = (bailOut: string, verdict: string) =>
    shader(`vec2 z = vec2(0.0), c = p / 8.0; for (int i = 0; i < 40; i++) { ${bailOut}
      z = vec2(z.x * z.x - z.y * z.y, 2.0 * z.x * z.y) + c; }
      v = ${verdict};`);

  test.each([
    'length(z)',
    'float(dot(z, z) > 4.0)',
    'float(dot(z, z) < 4.0)',
    'clamp(length(z), 0.0, 1.0)',
    'step(2.0, length(z))',
  ])('a loop with no bail-out is found where it overflows, and not with one: %s', async (verdict) => {
    expect(await findingsIn(orbit('', verdict))).toMatchObject(at(7, /overflows/));
    expect(await findingsIn(orbit('if (dot(z, z) > 4.0) break;', verdict))).toEqual([]);
  });

  test.each([
    ['float e = exp(p.x * 8.0);\n v = clamp(e * 0.0, 0.0, 1.0);', 6, /exp\(/],
    ['float e = pow(2.0, p.x * 10.0);\n v = sin(e) * 1e-9 + fract(e) * 1e-9;', 6, /pow\(2, \d+\) overflows/],
    [
      'float harmless = exp(p.x * 9.0);\n float e = cosh(p.x * 8.0);\n v = e - e + 1.0 / harmless * 0.0 * step(0.0, p.x);',
      7,
      /cosh/,
    ],
    ['float e = exp(abs(p.x) * 8.0);\n v = float(int(e - e) & 1);', 6, /exp\(/],
    ['float glow;\n float e = exp(p.x * 8.0); v = glow + e / (1.0 + e);', 7, /exp\(/],
    ['vec2 whole, e = exp(p * 8.0);\n v = modf(e - e, whole).x;', 6, /exp\(/],
    ['v = 1.0 / abs(p.x);\n v += exp(p.y * 8.0);', 7, /exp\(/],
    ['v = clamp(sqrt(p.x)\n + log(p.x + 0.5) * 0.01, 0.0, 1.0);', 7, /log\(-/],
  ])('%s', async (code, line, message) => {
    expect(await findingsIn(shader(code))).toContainEqual(expect.objectContaining(at(line, message)[0]));
  });

  test('a NaN in the picture is never clean, even if no line can be named', async () => {
    expect(await findingsWithNaN('v = u_time;')).toMatchObject([{ kind: 'undefined', pixel: [0, 0] }]);
    const levels = [1, 2, 3, 4, 5].map(
      (n) => `vec4 f${n}(vec4 x) { return ${`f${n - 1}(`.repeat(7)}x${')'.repeat(7)}; }`,
    );
    const huge = `vec4 f0(vec4 x) { return x * x.yzwx; } ${levels.join(' ')}`;
    expect(await findingsIn(shader('v = f5(p.xyxy).x * 0.0;', huge), '4x4')).toMatchObject([
      { kind: 'undefined', message: expect.stringContaining('is NaN. The line that makes it was not found') },
    ]);
  });

  test.each([
    'v = 1.0 / abs(p.x);',
    'v = 1.0 / (1.0 + exp(p.x * 8.0));',
    'v = min(exp(p.x * 8.0), 1.0);',
    'float e = exp(p.x * 8.0), share = clamp(e / (1.0 + e), 0.0, 1.0); v = p.x > 4.0 ? 1.0 : share;',
    'float e = exp(p.x * 8.0); v = isinf(e) ? 1.0 : e / (1.0 + e);',
    'v = exp(-p.x * p.x * 8.0);',
  ])('passes an infinity that does no harm: %s', async (code) => {
    expect(await findingsIn(shader(code))).toEqual([]);
  });
});
