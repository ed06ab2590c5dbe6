import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { describe, expect, test, vi } from 'vitest';
import { ownPath } from '../../src/hosts/node/files/paths.ts';
import { diptych, inProcess } from '../support/cli.ts';
import { folderWith, sketchFiles } from '../support/files.ts';

const env = { DIPTYCH_DRIVER: process.env.DIPTYCH_TEST_DRIVER ?? 'auto' };

const RAMP =
  'uniform vec2 u_resolution; uniform float u_gain; void main() { gl_FragColor = vec4(gl_FragCoord.xy / u_resolution * u_gain, 0., 1.); }';
const ODD_NAME = `<b id="x">&'$(a)`;

const cwd = folderWith({
  ...sketchFiles(
    'ramp',
    'pixel: (x, y, u) => [x / u.width, y / u.height, 0]',
    'uniform vec2 u_resolution; void main() { fragColor = vec4(gl_FragCoord.xy / u_resolution, 0, 1); }',
  ),
  'my shaders/good.frag': RAMP,
  'my shaders/wrong.frag': RAMP.replace('0., 1.', 'step(1.5, u_gain), 1.'),
  'my shaders/broken.frag': 'void main() {\n  gl_FragColor = nope;\n}',
  'my shaders/endless.frag':
    'uniform float u_gain;\nvoid main() { while (u_gain > 0.) {} gl_FragColor = vec4(1.); }',
  'ramp.ts': 'export default (x, y, u) => [(x / u.width) * u.gain, (y / u.height) * u.gain, 0];',
  // It waits as it goes round, to leave the processor to other tests.
  'endless.js':
    'export default () => { for (;;) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 50); };',
  'throws.js': `export default () => {\n  throw new Error(${JSON.stringify(`${ODD_NAME}\u001b`)});\n};`,
  'stripes.frag': 'void main() { gl_FragColor = vec4(vec3(step(0.501, fract(gl_FragCoord.x))), 1.); }',
  'stripes.js': 'export default (x) => Number(x % 1 >= 0.5);',
  'diptych.config.json': `\ufeff{\r\n  // Comments and trailing commas are fine.\r\n  "version": 1, "shaders": [
    { "shader": "my shaders/good.frag", "reference": "ramp.ts", "ranges": { "gain": [0.5, 2] } },
    { "name": ${JSON.stringify(ODD_NAME)}, "shader": "my shaders/wrong.frag", "reference": "ramp.ts", "set": { "gain": 1 }, "ranges": { "u_gain": { "oneOf": [2] } } },
    { "name": "thrower", "shader": "my shaders/good.frag", "reference": "throws.js", },
  ] }`,
});
const run = (...args: string[]) => inProcess(args, { cwd, env });
const runAlone = (...args: string[]) => diptych(args, { cwd, env, ownBrowser: true });
const read = (file: string) => readFileSync(join(cwd, file));

test("list gives the catalogue, or a folder's own sketchbook", async () => {
  const names = ({ results }) => results.map(({ name }) => name);
  expect(names(await inProcess(['list', '--json'], { cwd: folderWith() }))).toEqual(
    expect.arrayContaining(['wood', 'fbm']),
  );
  expect(names(await run('list', '--json'))).toEqual(['ramp']);
});

test.each([
  [['verify', 'nope'], /Unknown sketch "nope".*ramp.*wood/],
  [['verify', 'nope.frag'], /nope.frag: There is no such file/],
  [['verify', 'stripes.frag'], /--reference/],
  [['verify', 'stripes.frag', '--reference', 'a', '--reference-cmd', 'b'], /cannot be used with/],
  [['verify', 'ramp', '--size', '16385x1'], /1 to 16384/],
  [['verify', '--config', 'ramp.ts'], /ramp.ts:1: This is not JSON/],
  [['bench', 'wood', '--set', 'nope=1'], /Unknown parameter "nope".*rings/],
  [['bench', 'wood', '--set', 'rings=-1'], /rings takes a number from 0/],
])('%j exits 2 with one JSON object', async (args, message) => {
  const { status, results, stderr } = await run(...args, '--json');
  expect(results).toMatchObject([
    { verdict: 'error', findings: [{ kind: 'usage', message: expect.stringMatching(message) }] },
  ]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
});

test('render writes PNGs the right way up, across bands, and one bad target stops no other', async () => {
  // Tall enough for two bands.
  const size = ['--size', '160x13200'];
  const { status, stderr } = await run(
    'render',
    'my shaders/broken.frag',
    'my shaders/good.frag',
    'ramp',
    ...size,
    '--out',
    'out',
  );
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(/broken.frag:2:\d+: "nope".*unset-uniform.*u_gain/s),
  ]);
  expect(readdirSync(join(cwd, 'out'))).toEqual(['good.png', 'ramp.png']);
  expect(
    (await run('render', 'my shaders/good.frag', '--set', 'gain=1', ...size, '--out', 'one.png')).status,
  ).toBe(0);

  for (const file of ['out/ramp.png', 'one.png']) {
    const { width, height, data } = decode(read(file), { checkCrc: true });
    expect([width, height]).toEqual([160, 13200]);
    let worst = 0;
    for (let pixel = 0; pixel < width * height; pixel++) {
      const [across, down] = [((pixel % width) + 0.5) / width, (Math.floor(pixel / width) + 0.5) / height];
      worst = Math.max(
        worst,
        Math.abs(data[pixel * 4] - across * 255),
        Math.abs(data[pixel * 4 + 1] - (1 - down) * 255),
      );
    }
    expect(worst).toBeLessThan(0.501);
  }
});

test('bench has a result for each target and backend, and a bare shader has no CPU loop to time', async () => {
  const { status, results } = await run(
    'bench',
    'ramp',
    'stripes.frag',
    '--size',
    '32',
    '--threads',
    '1',
    '--json',
  );
  const timed = (name, backend) => expect.objectContaining({ name, backend, medianMs: expect.any(Number) });
  expect(results).toEqual(
    expect.arrayContaining([timed('ramp', 'cpu'), timed('ramp', 'gpu'), timed('stripes', 'gpu')]),
  );
  expect(results).not.toContainEqual(timed('stripes', 'cpu'));
  expect([status, results[0].threads]).toEqual([0, 1]);
});

describe('verify', () => {
  const withRamp = ['--reference', 'ramp.ts', '--set', 'gain=2', '--size', '40x30'];

  test('exits 0 with a table, 1 on a mismatch, and 3 when inconclusive', async () => {
    const good = await runAlone('verify', 'my shaders/good.frag', ...withRamp);
    expect([good.status, good.stdout]).toEqual([
      0,
      expect.stringMatching(/good +. (exact|match).*Renderer: /s),
    ]);
    const wrong = await run('verify', 'my shaders/good.frag', 'my shaders/wrong.frag', ...withRamp, '--json');
    expect(wrong.status).toBe(1);
    expect(wrong.results[1]).toMatchObject({
      name: 'wrong',
      verdict: 'mismatch',
      maxError: 1,
      renderer: expect.any(String),
    });
    expect((await run('verify', 'stripes.frag', '--reference', 'stripes.js', '--size', '32')).status).toBe(3);
  });

  test('stops endless loops on either side, and goes on', async () => {
    const shaders = [
      { shader: 'my shaders/endless.frag', reference: 'ramp.ts' },
      { shader: 'my shaders/good.frag', reference: 'endless.js', size: 16 },
      { shader: 'my shaders/good.frag', reference: 'ramp.ts', size: [16, 9] },
    ].map(({ shader, reference, size }) => ({
      shader: join(cwd, shader),
      reference: join(cwd, reference),
      size,
    }));
    const config = join(folderWith({ 'a.json': JSON.stringify({ shaders }) }), 'a.json');
    const { status, results } = await runAlone('verify', '--config', config, '--set', 'gain=1', '--json');
    expect(status).toBe(2);
    expect(results).toMatchObject([
      { verdict: 'error', findings: [{ kind: 'timeout', line: 2 }] },
      { verdict: 'error', findings: [{ kind: 'timeout' }] },
      { failures: 0, pixels: 144 },
    ]);
  });

  test('sweeps a config file and the sketchbook, into reports whose commands reproduce the failure', async () => {
    const { status, results } = await run(
      'verify',
      '--sweep',
      '2',
      '--size',
      '24',
      '--json',
      '--junit',
      'reports/a.xml',
      '--html',
      'reports/a.html',
    );
    expect(status).toBe(2);
    expect(results).toMatchObject([
      { name: 'good', failures: 0, checks: 3, findings: [] },
      { name: ODD_NAME, verdict: 'mismatch', failures: 2 },
      { name: 'thrower', verdict: 'error', findings: [{ file: 'throws.js', line: 2 }] },
      { name: 'ramp', failures: 0 },
    ]);

    const [xml, html] = ['reports/a.xml', 'reports/a.html'].map((file) => read(file).toString());
    expect(xml).toContain('tests="4" failures="1" errors="1"');
    expect(html.match(/src="data:image\/png;base64,/g)).toHaveLength(9);
    for (const text of [xml, html]) {
      expect(text).toContain('&#60;b id=&#34;x&#34;&#62;&#38;');
      expect(text).toContain('--set gain=2');
      expect(text).not.toContain('<b ');
      expect(text).not.toContain('\u001b');
    }

    if (process.platform === 'win32') return;
    const command = results[1].command.replace(
      'npx diptych',
      `"${process.execPath}" "${ownPath('bin/diptych.js')}"`,
    );
    expect(() => execFileSync('sh', ['-c', command], { cwd })).toThrow(
      expect.objectContaining({ status: 1 }),
    );
  });

  test.each([
    [{ shaders: [{ shader: 'a', refrence: 'b' }] }, /shaders.0.refrence: There is no such field.*reference/],
    [{ shaders: [{ shader: 'a', ranges: { k: [2, 1] } }] }, /shaders.0.ranges.k: /],
    [{ version: 2, shaders: [] }, /version: Expected the number 1/],
  ])('names the fault in the config %j', async (config, message) => {
    const { status, stderr } = await inProcess(['verify'], {
      cwd: folderWith({ 'diptych.config.json': JSON.stringify(config) }),
    });
    expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
  });
});

test('new never writes over a file', async () => {
  const { status, stderr } = await run('new', 'ramp');
  expect([status, stderr]).toEqual([2, expect.stringContaining('there already')]);
  expect((await run('new', '../up')).status).toBe(2);
});

test.skipIf(process.platform !== 'linux').each(['SIGINT', 'SIGTERM'])(
  '%s leaves no browser and no half-written file',
  async (signal) => {
    const scratch = folderWith();
    const args = [
      ownPath('bin/diptych.js'),
      'render',
      'stripes.frag',
      '--size',
      '16384',
      '--out',
      join(scratch, 'big.png'),
    ];
    // The browser's profile goes under TMPDIR, which marks its processes as this test's.
    const child = spawn(process.execPath, args, { cwd, env: { ...process.env, ...env, TMPDIR: scratch } });
    const browsers = () =>
      readdirSync('/proc').filter((pid) => {
        try {
          return readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes(`--user-data-dir=${scratch}`);
        } catch {
          return false;
        }
      });
    const drafts = () => readdirSync(scratch).filter((name) => name.startsWith('big.png'));
    await vi.waitUntil(() => drafts().length > 0 && browsers().length > 1, {
      timeout: 120_000,
      interval: 200,
    });

    child.kill(signal);
    await once(child, 'exit');
    expect(drafts()).toEqual([]);
    await vi.waitUntil(() => browsers().length === 0, { timeout: 20_000 });
  },
);
