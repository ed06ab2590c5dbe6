// The product as a user gets it: packed, and installed into a project that has none of our tools.
import { exec, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test, vi } from 'vitest';
import { ownPath } from '../src/hosts/node/files/paths.ts';
import { folderWith } from './support/files.ts';
import { pack } from './support/pack.ts';
import { wholeBrowserEnv } from './support/shell.ts';
import { useVisits, verdictOf } from './support/site.ts';

const project = folderWith({
  'package.json': '{ "name": "someones-project", "private": true, "type": "module" }',
  'tsconfig.json': JSON.stringify({
    compilerOptions: {
      strict: true,
      module: 'nodenext',
      target: 'esnext',
      noEmit: true,
      types: [],
    },
  }),
  'vitest.config.js':
    "export default { test: { globalSetup: ['diptych/vitest-setup'], testTimeout: 120_000 } };",
  'glow.frag':
    'uniform vec2 u_resolution; uniform float u_gain;\nvoid main() { gl_FragColor = vec4(gl_FragCoord.xy / u_resolution * u_gain, 0., 1.); }',
  'dot.js': 'function setup() { createCanvas(8, 8); circle(4, 4, 4); }',
  'glow.test.ts': `import 'diptych/vitest';
    import { expect, test } from 'vitest';
    const gain = 0.5;
    const options = { size: [40, 30], set: { gain } } as const;
    test('agrees', () => expect('glow.frag').toMatchReference((x, y, u) => [x / u.width * gain, y / u.height * gain, 0], options));
    test('differs', () => expect('glow.frag').not.toMatchReference(() => 0, options));
    test('flipped', () => expect('glow.frag').toMatchReference((x, y, u) => [x / u.width * gain, (1 - y / u.height) * gain, 0], options));`,
  'other.test.ts': `import 'diptych/vitest';
    import { expect, test, vi } from 'vitest';
    test('starts no browser of its own', async () => {
      vi.stubEnv('DIPTYCH_BROWSER', 'no-such-browser');
      await expect('void main() { gl_FragColor = vec4(1.0); }').toMatchReference(() => 1, { size: 8 });
    });`,
  'types.ts': `import { verify } from 'diptych/verify';
    const { verdict } = await verify<{ gain: number }>('glow.frag', { reference: (x, y, u) => u.gain * u.width * x * y });
    // @ts-expect-error
    verdict satisfies 'exact';
    // @ts-expect-error
    await verify('glow.frag', { reference: (x, y, u) => u.gain });`,
  'script.js': `import { verify } from 'diptych/verify';
    const reference = (x, y, u) => [(x / u.width) * u.gain, (y / u.height) * u.gain, 0];
    const { passed, checks } = await verify(new URL('glow.frag', import.meta.url), { reference, size: 16, sweep: 2, ranges: { gain: [0, 2] } });
    const { finding } = await verify('void main() {\\nnope; gl_FragColor; }', { reference }).catch((error) => error);
    console.log(passed, checks, finding.line);`,
});

// Without what this run of Vitest and of npm has set for itself.
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(VITEST|npm_(config_local|package|lifecycle)|NODE_(ENV|PATH))/.test(name),
    ),
  ),
  DIPTYCH_DRIVER: process.env.DIPTYCH_TEST_DRIVER ?? 'auto',
  NO_COLOR: '1',
  ...wholeBrowserEnv(),
};

const shell = (command: string) =>
  new Promise((resolve) =>
    exec(command, { cwd: project, env }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, text: stdout + stderr }),
    ),
  );

async function succeed(command: string) {
  const { status, stdout, text } = await shell(command);
  expect(status, text).toBe(0);
  return stdout;
}

// As under npm 12, no package's script runs and no git URL is fetched.
const install = (...packages: string[]) =>
  succeed(
    `npm install --ignore-scripts --allow-git=none --prefer-offline --no-audit --no-fund "${packages.join('" "')}"`,
  );

beforeAll(async () => {
  const tarball = pack(ownPath(), folderWith(), env);
  const { vitest, typescript } = JSON.parse(readFileSync(ownPath('package.json'), 'utf8')).devDependencies;
  await install(tarball, `vitest@${vitest}`, `typescript@${typescript}`);
  await succeed('npx diptych new my-ripples');
}, 600_000);

test('a new sketch is the whole sketchbook, and passes a sweep', async () => {
  const { results } = JSON.parse(await succeed('npx diptych verify --sweep 3 --size 96x64 --json'));
  expect(results).toMatchObject([{ name: 'my-ripples', verdict: 'match', findings: [] }]);
});

test('what comes bundled is not installed again, and its licences come with it', () => {
  const notices = readFileSync(join(project, 'node_modules/diptych/dist/notices.txt'), 'utf8');
  for (const name of ['p5', 'mediabunny', 'linkedom', '@codemirror/view', 'commander']) {
    expect(existsSync(join(project, 'node_modules', name)), name).toBe(false);
    expect(notices).toContain(`## ${name} `);
  }
  for (const text of ['GNU LESSER GENERAL PUBLIC LICENSE', 'Mozilla Public License Version 2.0'])
    expect(notices).toContain(text);
});

test('a p5 sketch runs, and a sketch is exported with p5', async () => {
  await succeed('npx diptych render dot.js --out dot.png');
  await succeed('npx diptych export my-ripples --to p5 --out exported/');
  expect(readFileSync(join(project, 'exported/p5-license.txt'), 'utf8')).toContain('GNU LESSER');
});

test('a sheet gets its typeface, and a picture its decoder', async () => {
  await succeed('npx diptych export my-ripples --to sheet --size 64 --out sheet.png');
  await succeed('npx diptych render sobel --set photo=sheet.png --size 32 --out edges.png');
});

test('a script that uses the library ends by itself', async () => {
  expect(await succeed('node script.js')).toBe('true 3 2\n');
});

test('the matcher gives findings and three pictures, with one browser for the run', async () => {
  const { text } = await shell('npx vitest run');
  expect(text).toMatch(/1 failed \| 3 passed/);
  expect(text).toContain('flip-y: ');
  expect(readdirSync(join(project, 'diptych-failures'))).toEqual(
    ['difference', 'reference', 'shader'].map((kind) => expect.stringMatching(`^flipped-\\w+.${kind}.png$`)),
  );
});

test('build makes a site of the sketchbook', async () => {
  await succeed('npx diptych build --out public');
  expect(existsSync(join(project, 'public/index.html'))).toBe(true);
  const files = readdirSync(join(project, 'public'), { recursive: true }).join();
  expect(files).toContain('my-ripples');
  expect(files).not.toContain('truchet');
});

const visit = useVisits(() => address);
let address = '';

test('dev serves the sketch, which reaches a verdict in the page', async () => {
  const server = spawn(process.execPath, ['node_modules/diptych/bin/diptych.js', 'dev'], {
    cwd: project,
    env,
  });
  const ended = once(server, 'exit');
  let output = '';
  server.stdout.on('data', (text) => {
    output += text;
  });
  try {
    [address] = await vi.waitUntil(() => /http:\S+/.exec(output), { timeout: 120_000 });
    const page = await visit('#/sketch/my-ripples?v=1&size=64x64');
    expect(await verdictOf(page)).toMatch(/\bmatch/);
    await page.close();
  } finally {
    server.kill();
    await ended;
  }
});

// Last, since it changes the project's Vitest.
test.each(['4', '3.2', '5'])(
  'the types describe sketches, the library and the matcher of Vitest %s',
  async (version) => {
    await install(`vitest@${version}`);
    const { stdout } = await shell('npx tsc --listFiles');
    expect(stdout).toContain('glow.test.ts');
    // Vitest 3.2's own types have errors, with or without ours.
    const errors = stdout.match(/^(?!node_modules\/(@?vitest|@types\/chai)\/).*error TS.*/gm) ?? [];
    expect(errors).toEqual([]);
  },
);
