import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import { wholeOf } from '../../src/core/region.ts';
import { ownPath } from '../../src/hosts/node/files/paths.ts';
import { readPicture } from '../../src/hosts/node/files/read.ts';
import { valuesIn } from '../../src/sides/picture/picture.ts';
import { folderWith, sketchFiles } from '../support/files.ts';
import { useSession } from '../support/session.ts';
import { findingFrom, jobWith, paintJob, verifyJob } from '../support/shaders.ts';

const session = useSession();

// Its blue runs out of 0..1.
const RAMP =
  'uniform vec2 u_resolution; void main() { vec2 uv = gl_FragCoord.xy / u_resolution; gl_FragColor = vec4(uv, uv.x * 3. - 1., 1.); }';
const [WIDTH, HEIGHT] = [13, 7];

/** RGB, from the bottom row. */
const ramp = () =>
  Array.from({ length: HEIGHT }, (_, j) =>
    Array.from({ length: WIDTH }, (_, i) => [
      (i + 0.5) / WIDTH,
      (j + 0.5) / HEIGHT,
      ((i + 0.5) / WIDTH) * 3 - 1,
    ]),
  );

function pngOf(rows, depth = 8) {
  const levels = rows
    .toReversed()
    .flat(2)
    .map((value) => Math.round(Math.min(Math.max(value, 0), 1) * (2 ** depth - 1)));
  const data = (depth === 8 ? Uint8Array : Uint16Array).from(levels);
  return encode({ width: rows[0].length, height: rows.length, channels: rows[0][0].length, depth, data });
}

function pfmOf(rows, scale = -1) {
  const floats = Buffer.from(Float32Array.from(rows.flat(2)).buffer);
  return Buffer.concat([
    Buffer.from(`PF\n${WIDTH} ${HEIGHT}\n${scale}.0\n`),
    scale < 0 ? floats : floats.swap32(),
  ]);
}

const against = (file, content, fields = {}, others = {}) =>
  verifyJob(
    session,
    jobWith(
      { 'a.frag': RAMP, [file]: content, ...others },
      { reference: { file }, size: undefined, ...fields },
    ),
  );

describe('a picture', () => {
  test.each([
    ['a.png', (rows) => pngOf(rows), 0.01],
    ['a 16.PNG', (rows) => pngOf(rows, 16), 0.003],
    ['little.pfm', (rows) => pfmOf(rows), 0.003],
    ['big.pfm', (rows) => pfmOf(rows, 1), 0.003],
  ])('%s gives the size and matches, and one wrong pixel fails', async (file, write, fault) => {
    const rows = ramp();
    expect(await against(file, write(rows))).toMatchObject({
      failures: 0,
      pixels: WIDTH * HEIGHT,
      findings: [],
    });
    rows[2][5][1] += fault;
    expect(await against(file, write(rows))).toMatchObject({
      verdict: 'mismatch',
      mismatches: 1,
      worst: { x: 5, y: 2 },
    });
  });

  test('of the wrong size, or damaged, is an error', async () => {
    await expect(against('a.png', pngOf(ramp()), { size: '8x8' })).rejects.toThrow(/13x7.*8x8/);
    await expect(against('a.png', pngOf(ramp()).subarray(0, 60))).rejects.toThrow(
      /a.png: The picture cannot be read/,
    );
    await expect(against('a.pfm', pfmOf(ramp()).subarray(0, -1))).rejects.toThrow(/1091 bytes of pixels/);
  });

  test.each([
    [{ channels: 1, data: Uint8Array.of(0, 51) }, [0, 0, 0, 1, 0.2, 0.2, 0.2, 1]],
    [{ channels: 2, data: Uint8Array.of(255, 0, 51, 255) }, [1, 1, 1, 0, 0.2, 0.2, 0.2, 1]],
    [{ channels: 1, depth: 1, data: Uint8Array.of(0b01000000) }, [0, 0, 0, 1, 1, 1, 1, 1]],
    [
      {
        channels: 1,
        data: Uint8Array.of(1, 0),
        palette: [
          [255, 0, 0],
          [0, 0, 51],
        ],
      },
      [0, 0, 0.2, 1, 1, 0, 0, 1],
    ],
  ])('is read in greys and with a palette', async (png, values) => {
    const picture = await readPicture(
      join(folderWith({ 'a.png': encode({ width: 2, height: 1, ...png }) }), 'a.png'),
    );
    expect(valuesIn(picture, wholeOf(picture))).toEqual(Float32Array.from(values));
  });

  test.each([
    [
      'Shadertoy',
      'void mainImage(out vec4 o, vec2 p) { o = texture(iChannel0, p / iChannelResolution[0].xy + 1.); }',
      'iChannel0',
    ],
    [
      'Qt',
      'varying vec2 qt_TexCoord0; uniform sampler2D source; void main() { gl_FragColor = texture2D(source, qt_TexCoord0); }',
      'source',
    ],
    [
      'p5',
      'varying vec2 vTexCoord; uniform sampler2D texture; void main() { gl_FragColor = texture2D(texture, vec2(0, 1) + vTexCoord * vec2(1, -1)); }',
      'texture',
    ],
  ])('for a sampler is the right way up, as %s reads one', async (_, shader, name) => {
    const report = await against('a.png', pngOf(ramp()), { set: { [name]: 'a.png' } }, { 'a.frag': shader });
    expect(report).toMatchObject({ failures: 0, findings: [] });
  });

  test('for a sampler is filtered', async () => {
    const files = {
      'a.frag': 'uniform sampler2D u_tex; void main() { gl_FragColor = texture2D(u_tex, vec2(0.5)); }',
      'a.png': pngOf([[[0], [1]]]),
    };
    expect((await paintJob(session, jobWith(files, { set: { tex: 'a.png' } })))[0]).toBeCloseTo(0.5, 2);
  });
});

describe('a module', () => {
  const small = { size: '16x8' };

  test('may import its neighbours and the library', async () => {
    const module = `import { mix } from 'diptych';\nimport { share } from './parts/share';
      export default (x: number, y: number, u) => [share(x, u.width), share(y, u.height), mix(-1, 2, x / u.width)];`;
    const others = { 'parts/share.ts': 'export const share = (a: number, b: number) => a / b;' };
    expect(await against('a.ts', module, { ...small, sweep: 3 }, others)).toMatchObject({
      failures: 0,
      checks: 4,
    });
  });

  test("may be in the editor's plain form", async () => {
    const script = 'const pixel = (x, y, u) => [x / u.width, y / u.height, mix(-1, 2, x / u.width)];';
    expect(await against('a.js', script, small)).toMatchObject({ failures: 0 });
  });

  test('may read a file beside itself', async () => {
    const module = `import { readFileSync } from 'fs';
      const gain: number = +readFileSync(new URL('gain.txt', import.meta.url), 'utf8');
      if ('import.meta.url'.length !== 15) throw new Error('A string was rewritten.');
      export default (x, y, u) => [x / u.width, y / u.height, (x / u.width) * gain - 1];`;
    expect(await against('A.TS', module, small, { 'gain.txt': '3' })).toMatchObject({ failures: 0 });
  });

  test.each([
    ['part.js', 2, /is broken/, "import { f } from './part.js';\nexport default () => f();"],
    ['a.ts', 3, /not defined/, 'type A = 1;\n\nmissing();\nexport default () => 1;'],
    ['a.ts', undefined, /must return a number.*not \[1,2\]/, 'export default () => [1, 2];'],
    ['a.ts', undefined, /must be a function/, 'export default 3;'],
    ['a.ts', undefined, /no default export/, 'export const pixel = () => 1;'],
    ['a.ts', 2, /Unexpected|Expected/, '\nexport default (x) => x +* 2;'],
  ])('that fails points at %s:%s', async (file, line, message, module) => {
    const others = { 'part.js': "export function f() {\n  throw new Error('It is broken.');\n}" };
    const finding = await findingFrom(against('a.ts', module, small, others));
    expect(finding).toMatchObject({
      file: expect.stringContaining(file),
      message: expect.stringMatching(message),
    });
    expect(finding.line).toBe(line);
  });

  test('shares stages with a bare shader, and the first that differs is named', async () => {
    const shader =
      'void main() { float a = 0.25; stage("a", a); stage("own", a); a += gl_FragCoord.x / 99.; stage("b", a); gl_FragColor = vec4(a); }';
    const module =
      "import { stage } from 'diptych';\nexport default () => { stage('a', 0.25); stage('b', 0.7); return 0.7; };";
    const { findings } = await against('a.js', module, small, { 'a.frag': shader });
    expect(findings).toMatchObject(['diverges', 'difference'].map((kind) => ({ kind, stage: 'b' })));
  });

  test("takes the place of a sketch's pixel, with its parameters and prepare", async () => {
    const fields =
      "params: { k: { type: 'number', default: 0.25, min: 0, max: 1 } }, prepare: (u) => ({ twice: u.k * 2 }), pixel: () => 0";
    const files = {
      ...sketchFiles(
        'a',
        fields,
        'uniform float u_twice; void main() { fragColor = vec4(vec3(u_twice), 1); }',
      ),
      'right.js': 'export default (x, y, u) => u.twice;',
    };
    expect((await verifyJob(session, jobWith(files))).verdict).toBe('mismatch');
    expect(
      (await verifyJob(session, jobWith(files, { reference: { file: 'right.js' }, sweep: 2 }))).verdict,
    ).toBe('exact');
  });
});

describe('a program', () => {
  const example = (name) => ownPath('examples/reference-programs', name);
  const has = (program) => spawnSync(program, ['--version']).status === 0;
  const sweepRings = (command, shader = readFileSync(example('rings.frag'), 'utf8')) =>
    verifyJob(
      session,
      jobWith(
        { 'a.frag': shader },
        { reference: { command }, sweep: 2, ranges: { rings: { min: 1, max: 9 } } },
      ),
    );
  const ANSWERS = `const lines = require('readline').createInterface(process.stdin);
    lines.on('line', (line) => /^[-\\d]/.test(line) && console.log('0'));`;
  const node = (code) =>
    jobWith({ 'a.frag': RAMP, 'a.cjs': code }, { reference: { command: `"${process.execPath}" a.cjs` } });

  test.skipIf(!has('python3'))('in Python is swept, proves edges, and fails a wrong shader', async () => {
    const command = `python3 "${example('rings.py')}"`;
    const shader = readFileSync(example('rings.frag'), 'utf8');
    expect(await sweepRings(command)).toMatchObject({ failures: 0, checks: 3 });
    // The rings move by far less than a nudge, so the pixels that change are edges.
    const tied = jobWith(
      { 'a.frag': shader.replace('0.5,', '0.5006,') },
      { reference: { command }, set: { rings: '9' }, size: '128' },
    );
    const { verdict, edges } = await verifyJob(session, tied);
    expect([verdict, edges > 0]).toEqual(['match', true]);
    expect((await sweepRings(command, shader.replace('* u_rings', '* 1.0'))).failures).toBe(2);
  });

  test.skipIf(!has('c++'))('in C++ is swept', async () => {
    const program = join(folderWith(), 'rings');
    execFileSync('c++', [example('rings.cpp'), '-o', program]);
    expect(await sweepRings(`"${program}"`)).toMatchObject({ failures: 0, checks: 3 });
  });

  test.each([
    [/status 3/, 'process.exit(3)'],
    [/not "0,5 0,5 0,5"/, "console.log('0,5 0,5 0,5'); process.stdin.resume()"],
    [/not "1 2"/, "console.log('1 2'); process.stdin.resume()"],
    [/more lines/, "console.log('1\\r\\n'.repeat(385)); process.stdin.resume()"],
    [/more lines/, `${ANSWERS} lines.on('close', () => console.log('1'));`],
    [/every point, but then ended with status 7/, `${ANSWERS} process.exitCode = 7;`],
    [/then ended with status 1/, `${ANSWERS} lines.on('close', () => setTimeout(process.exit, 1500, 1));`],
  ])('that misbehaves is named: %s', async (message, code) => {
    await expect(verifyJob(session, node(code))).rejects.toThrow(message);
  });
});

test('a sketch as the reference of a bare shader brings its parameters, prepare and stages', async () => {
  const files = sketchFiles(
    'ramp',
    `params: { gain: { type: 'number', default: 0.5, min: 0, max: 1 } },
    stages: { across: { about: '', range: [0, 24] }, unmarked: { about: '', range: [0, 1] } },
    prepare: (u) => ({ slope: u.gain / u.width }),
    pixel(x, y, u) { lib.stage('across', x); lib.stage('unmarked', 1); return [x * u.slope, u.gain, 0]; }`,
    '',
  );
  const verifyWith = (x) => {
    const shader = `uniform float gain, u_slope;
      void main() { float x = ${x}; stage("across", x); gl_FragColor = vec4(x * u_slope, gain, 0, 1); }`;
    const fields = { reference: { file: 'sketches/ramp.ts' }, set: { gain: '0.9' }, sweep: 2 };
    return verifyJob(session, jobWith({ 'bare.glsl': shader, ...files }, fields));
  };
  expect(await verifyWith('gl_FragCoord.x')).toMatchObject({
    name: 'bare',
    checks: 5,
    failures: 0,
    findings: [],
  });
  expect((await verifyWith('gl_FragCoord.x * 0.9')).findings[0].stage).toBe('across');
});
