import { readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { describe, expect, test } from 'vitest';
import { useSession } from '../support/session.ts';
import { jobWith, verifyJob } from '../support/shaders.ts';

const session = useSession();
const HEAD = '#version 300 es\nprecision highp float; precision highp int; out vec4 colour;';
const MAIN = 'void main() { vec2 p = gl_FragCoord.xy / 23.0 - 0.7; float v;';

/** The shader's lines are its third and those after it, and set `v`. The script's are its second, and return it. */
function jobOf(shader: string[], script: string[], { above = '', name = 'a.js', files = {} } = {}) {
  return jobWith(
    {
      'a.frag': `${HEAD} ${above.includes('#') ? `\n${above}\n` : above} ${MAIN}\n${shader.join('\n')}\ncolour = vec4(v, v, v, 1); }`,
      [name]: `export default (x, y) => { const a = x / 23 - 0.7, b = y / 23 - 0.7;\n${script.join('\n')}\n};`,
      ...files,
    },
    { reference: { file: name }, size: '32x32', sweep: 0 },
  );
}

const placesOf = ({ file, line, referenceFile, referenceLine }) =>
  `${basename(file)}:${line} ${basename(referenceFile)}:${referenceLine}`;
const curesOf = ({ cures }) => cures.map(({ after }) => after.trim());
const firstFinding = async (job) => (await verifyJob(session, job)).findings[0];

const MIXED = 'uint h = uint(gl_FragCoord.x) * 747796405u + uint(gl_FragCoord.y);';
const JS_MIXED = 'let h = (Math.imul(x | 0, 747796405) + (y | 0)) | 0;';

describe('both lines are named, and each cure makes the pair match', () => {
  test.for([
    {
      mistake: 'an operator, among other spellings of the rest',
      shader: ['float d = length(p);', 'float e = d - p.x * p.y;', 'v = mix(sin(d * 6.28318), e, 0.3);'],
      script: [
        'const d = Math.hypot(a, b), wave = Math.sin(2 * Math.PI * d);',
        'const product = a * b;',
        'const e = d + product;',
        'return wave + (e - wave) * 0.3;',
      ],
      at: 'a.frag:4 a.js:4',
      cures: ['float e = d + p.x * p.y;', 'const e = d - product;'],
    },
    {
      mistake: 'a constant, where it is written',
      shader: [
        'const float GAIN = 0.45;',
        'v = 0.0;',
        'for (int i = 0; i < 4; i++) v = v * GAIN + sin(p.x + p.y * float(i));',
      ],
      script: [
        'let v = 0;',
        'const gain = 0.54;',
        'for (let i = 0; i < 4; i++) v = v * gain + Math.sin(a + b * i);',
        'return v;',
      ],
      at: 'a.frag:3 a.js:3',
      cures: ['const float GAIN = 0.54;', 'const gain = 0.45;'],
    },
    {
      mistake: 'a product past 2^53',
      shader: [MIXED, 'h *= 277803737u;', 'v = float((h ^ (h >> 22)) & 1023u) / 1023.0;'],
      script: [JS_MIXED, 'h *= 277803737;', 'return ((h ^ (h >>> 22)) & 1023) / 1023;'],
      at: 'a.frag:4 a.js:3',
      cures: ['h = Math.imul(h, 277803737);'],
    },
    {
      mistake: 'a signed shift',
      shader: [MIXED, 'h ^= h >> 17;', 'v = float((h * 69069u) >> 20) / 4096.0;'],
      script: [JS_MIXED, 'h ^= h >> 17;', 'return (Math.imul(h, 69069) >>> 20) / 4096;'],
      at: 'a.frag:4 a.js:3',
      cures: ['h ^= h >>> 17;'],
    },
    {
      mistake: 'a division of integers',
      shader: ['int row = int(gl_FragCoord.y);', 'int band = row / 5;', 'v = sin(float(band) + p.x);'],
      script: ['const row = Math.floor(y);', 'const band = row / 5;', 'return Math.sin(band + a);'],
      at: 'a.frag:4 a.js:3',
      cures: ['const band = Math.floor(row / 5);'],
    },
    {
      mistake: 'a transposed matrix',
      shader: ['p *= mat2(vec2(0.8, 0.6), vec2(-0.6, 0.8));', 'v = sin(p.x * 3.0) * p.y;'],
      script: ['const [s, t] = [0.8 * a - 0.6 * b, 0.6 * a + 0.8 * b];', 'return Math.sin(s * 3) * t;'],
      at: 'a.frag:3 a.js:2',
      cures: ['p = mat2(vec2(0.8, 0.6), vec2(-0.6, 0.8)) * p;'],
    },
    {
      mistake: '&& for ||',
      shader: ['v = p.x * p.y;', 'if (p.x < 0.1 && p.y < 0.2) v = 0.75;'],
      script: ['const isLeft = a < 0.1;', 'if (isLeft || b < 0.2) return 0.75;', 'return a * b;'],
      at: 'a.frag:4 a.js:3',
      cures: ['if (p.x < 0.1 || p.y < 0.2) v = 0.75;', 'if (isLeft && b < 0.2) return 0.75;'],
    },
    {
      mistake: 'degrees',
      shader: ['float angle = p.x * 90.0;', 'v = cos(angle) * p.y;'],
      script: ['const angle = a * 90;', 'return Math.cos((angle * Math.PI) / 180) * b;'],
      at: 'a.frag:4 a.js:3',
      cures: ['v = cos(radians(angle)) * p.y;'],
    },
    {
      mistake: 'the order of arguments',
      shader: ['float d = length(p);', 'float t = mix(d, p.x, p.y);', 'v = t * t;'],
      script: ['const d = Math.hypot(a, b);', 'const t = a + (d - a) * b;', 'return t * t;'],
      at: 'a.frag:4 a.js:3',
      cures: ['float t = mix(p.x, d, p.y);'],
    },
    {
      mistake: 'a loop that is a turn short',
      shader: ['v = 0.0;', 'for (int i = 1; i < 4; i++)', '  v += sin(p.x * float(i) + p.y) / 4.0;'],
      script: ['let v = 0;', 'for (let i = 1; i <= 4; i++)', '  v += Math.sin(a * i + b) / 4;', 'return v;'],
      at: 'a.frag:4 a.js:3',
      cures: ['for (int i = 1; i <= 4; i++)', 'for (let i = 1; i < 4; i++)'],
    },
  ])('$mistake', async ({ shader, script, at, cures }) => {
    const job = jobOf(shader, script);
    const finding = await firstFinding(job);
    expect([finding.kind, placesOf(finding), curesOf(finding)]).toEqual(['diverges', at, cures]);

    const { file, line, before, after } = finding.cures.at(-1);
    const lines = readFileSync(file, 'utf8').split('\n');
    expect(lines[line - 1]).toBe(before);
    writeFileSync(file, lines.with(line - 1, after).join('\n'));
    expect((await verifyJob(session, job)).verdict).toMatch(/^(exact|match)$/);
  });
});

test('it gives both values, and the last that agreed', async () => {
  const finding = await firstFinding(
    jobOf(['float d = length(p);', 'v = d - p.x;'], ['return a + Math.hypot(a, b);']),
  );
  const [a, b] = finding.pixel.map((at) => (at + 0.5) / 23 - 0.7);
  const d = Math.hypot(a, b);
  for (const value of [d - a, d + a]) expect(finding.message).toContain(`= ${Number(value.toPrecision(6))}`);
  expect(finding.message).toContain(`agree on d = ${Number(d.toPrecision(6))}`);
  expect(finding).toMatchObject({ code: 'v = d - p.x;', referenceCode: 'return a + Math.hypot(a, b);' });
});

test('arguments in the wrong order are named at the call, and not in the function', async () => {
  const job = jobOf(
    ['v = wave(p.x, p.y);', 'v += wave(p.y * 2.0, 0.3);'],
    ['const wave = (s, t) => Math.sin(s * 3) * t;', 'const v = wave(a, b);', 'return v + wave(0.3, b * 2);'],
    { above: 'float wave(float s, float t) { return sin(s * 3.0) * t; }' },
  );
  const finding = await firstFinding(job);
  expect([placesOf(finding), curesOf(finding)]).toEqual([
    'a.frag:4 a.js:4',
    ['v += wave(0.3, p.y * 2.0);', 'return v + wave(b * 2, 0.3);'],
  ]);
});

test('a mistake that ends in NaN gets its line as well', async () => {
  const job = jobOf(
    ['float d = 1.0 + p.x * 2.0 * p.x;', 'v = sqrt(d - 0.9);'],
    ['const d = 1 - a * 2 * a;', 'return Math.sqrt(d - 0.9);'],
  );
  const [made, finding] = (await verifyJob(session, job)).findings;
  expect([made.kind, finding.kind, placesOf(finding)]).toEqual(['non-finite', 'diverges', 'a.frag:3 a.js:2']);
});

test('a function that changes its argument is named, in the module that has it', async () => {
  const files = { 'fold.js': 'export function fold(q) {\n  q[1] = q[1] * q[1];\n  return q[0] + q[1];\n}' };
  const job = jobOf(
    ['float f = fold(p);', 'v = f * (p.y - 0.11);'],
    ['const p = [a, b], f = fold(p);', "return f * (p[1] - 0.11); }; import { fold } from './fold.js'; {"],
    { above: 'float fold(vec2 q) { q.y *= q.y; return q.x + q.y; }', files },
  );
  expect(placesOf(await firstFinding(job))).toBe('a.frag:4 fold.js:2');
});

test("a wrong argument to the library is the caller's, a macro is named at its definition, and types stay", async () => {
  const job = jobOf(
    ['v = fbm(p, 3.0, 2.0, GAIN, 1);'],
    ['const gain: number = 0.5;', "return fbm(a, b, 3, 2, gain, 1); }; import { fbm } from 'diptych'; {"],
    { above: '#include "fractal.glsl"\n#define GAIN 0.65', name: 'a.ts' },
  );
  const finding = await firstFinding(job);
  expect([placesOf(finding), curesOf(finding)]).toEqual([
    'a.frag:4 a.ts:2',
    ['#define GAIN 0.5', 'const gain: number = 0.65;'],
  ]);
});

test('an edit that mends only the pixels that were sampled is not offered', async () => {
  const script = ['if (x === 31.5 && y === 0.5) return 9;', 'return Math.sin(a * 3) + b;'];
  const finding = await firstFinding(jobOf(['v = sin(p.x * 3.0) - p.y;'], script));
  expect([placesOf(finding), finding.cures]).toEqual(['a.frag:3 a.js:3', []]);
});

test('a reference that cannot be traced gets a line only with a cure', async () => {
  const against = (pixel) =>
    firstFinding({ ...jobOf(['float d = length(p);', 'v = sin(d * 7.0) + p.x;'], []), reference: { pixel } });
  const wave = (x, y, rate) => Math.sin(Math.hypot(x / 23 - 0.7, y / 23 - 0.7) * rate) + x / 23 - 0.7;
  const finding = await against((x, y) => wave(x, y, 7.25));
  expect([finding.line, finding.referenceFile, curesOf(finding)]).toEqual([
    4,
    undefined,
    ['v = sin(d * 7.25) + p.x;'],
  ]);
  expect((await against((x, y) => Math.cos(x * y))).kind).toBe('difference');
});

describe('a guess', () => {
  test('gives way to a line that contradicts it', async () => {
    const job = jobOf(
      ['p = (gl_FragCoord.xy - 16.0) / 23.0;', 'v = sin(5.0 * (p.x * 0.8 - p.y * 0.6));'],
      ['return Math.sin(5 * (((x - 16) / 23) * 0.8 + ((y - 16) / 23) * 0.6));'],
    );
    expect(await firstFinding(job)).toMatchObject({ kind: 'diverges', line: 4 });
  });

  test('takes the line that agrees with it', async () => {
    const job = jobOf(
      ['v = sin(p.x * 3.0 + p.y * p.y);'],
      ['const down = 32 - y;', 'return Math.sin(a * 3 + (down / 23 - 0.7) ** 2);'],
    );
    expect(await firstFinding(job)).toMatchObject({ kind: 'flip-y', referenceLine: 2 });
  });
});

test.for([
  ['mandelbrot', { zoom: '14' }],
  ['wood', { hash: 'sine' }],
])('%s is faithful with %o, and gets no line of parting', async ([target, set]) => {
  const { verdict, findings } = await verifyJob(session, { target, set, size: '64x64', sweep: 0 });
  const kinds = findings.map(({ kind }) => kind);
  expect([verdict, kinds.includes('rounding'), kinds.includes('diverges')]).toEqual([
    'mismatch',
    true,
    false,
  ]);
});
