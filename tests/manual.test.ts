// The manual's examples really run, and its links lead somewhere.
import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import { ownPath } from '../src/hosts/node/files/paths.ts';
import { inProcess } from './support/cli.ts';
import { folderWith } from './support/files.ts';

const filesIn = (folder: string, ending: RegExp) =>
  readdirSync(ownPath(folder), { recursive: true, encoding: 'utf8' }).flatMap((name) =>
    ending.test(name) ? join(folder, name) : [],
  );
const textOf = (file: string) => readFileSync(ownPath(file), 'utf8');

const pages = ['README.md', 'CONTRIBUTING.md', ...filesIn('docs', /\.md$/)].map((page) => ({
  page,
  text: textOf(page),
}));
const everywhere = (pattern: RegExp) => pages.flatMap(({ text }) => [...text.matchAll(pattern)]);

// A block whose first line is a file's name is that file.
const files = Object.fromEntries(
  everywhere(/```\w+\n\/\/ ([\w./-]+\.\w+)\n([\s\S]*?)```/g).map(([, name, text]) => [name, text]),
);
const folder = folderWith({ ...files, 'package.json': '{ "type": "module" }' });
mkdirSync(join(folder, 'node_modules'));
symlinkSync(ownPath(), join(folder, 'node_modules/diptych'), 'junction');
symlinkSync(ownPath('node_modules/vitest'), join(folder, 'node_modules/vitest'), 'junction');

const commands = everywhere(/^npx diptych (.+?)(?: +# (.*))?$/gm)
  .map(([, command, comment = '']) => ({ command, comment }))
  // The server and the build have tests of their own. The HLSL example needs two outside programs.
  .filter(({ command }) => !/^(dev|build)/.test(command) && !command.includes('wood.frag'));

/** The same command, with less to paint. */
const SMALLER = { '--size': '33', '--sweep': '2', '--duration': '0.1' };

describe('commands', () => {
  test('are found', () => expect(commands.length).toBeGreaterThan(15));

  test.each(commands)('$command', async ({ command, comment }) => {
    const words = command.split(/ +/).map((word) => word.replace(/^'(.*)'$/, '$1'));
    const smaller = words.map((word, index) => SMALLER[words[index - 1]] ?? word);
    const { status, stdout, stderr } = await inProcess(smaller, { cwd: folder });
    const finding = /^mismatch, and why: (\S+)/.exec(comment)?.[1];
    expect(status, stdout + stderr).toBe(finding ? 1 : 0);
    if (finding) expect(stdout).toContain(`${finding}:`);
  });
});

const node = (...args: string[]) =>
  promisify(execFile)(process.execPath, args, { cwd: folder, env: { ...process.env, NO_COLOR: '1' } });

test('the script', async () => {
  expect((await node('check.mjs')).stdout).toMatch(/^(exact|match) \[\]/);
});

test('the Vitest example', async () => {
  expect((await node(ownPath('node_modules/vitest/vitest.mjs'), 'run')).stdout).toMatch(/Tests +1 passed/);
});

test("no command needs a POSIX shell's quotes or redirection", () => {
  const lines = everywhere(/```sh\n([\s\S]*?)```/g).flatMap(([, block]) =>
    block.replace(/#.*/g, '').split('\n'),
  );
  expect(lines.filter((line) => /['>]/.test(line))).toEqual([]);
});

test("the config's program has no slash for cmd.exe to take as an option", () => {
  const programs = everywhere(/"referenceCmd": (".*?[^\\]")/g).map(([, text]) => JSON.parse(text));
  expect(programs).not.toEqual([]);
  expect(programs.filter((command) => /^[^" ]*\//.test(command))).toEqual([]);
});

test('the workflows use actions that run on Node 24', () => {
  const first = {
    checkout: 5,
    'setup-node': 5,
    'upload-artifact': 6,
    'upload-pages-artifact': 5,
    'deploy-pages': 5,
  };
  const USES = /uses: actions\/(.+)@v(\d+)/g;
  const used = [
    ...everywhere(USES),
    ...readFileSync(ownPath('.github/workflows/pages.yml'), 'utf8').matchAll(USES),
  ];
  expect(used).not.toEqual([]);
  for (const [line, action, version] of used)
    expect(Number(version), line).toBeGreaterThanOrEqual(first[action]);
});

test.each(pages)('the links of $page', ({ page, text }) => {
  const anchorOf = (heading: string) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-');
  const broken = [
    ...text.replace(/```[\s\S]*?```|`[^`\n]*`/g, '').matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g),
  ].filter(([, file, anchor]) => {
    const path = file ? ownPath(dirname(page), file) : ownPath(page);
    if (!existsSync(path)) return true;
    return (
      anchor &&
      ![...readFileSync(path, 'utf8').matchAll(/^#+ (.*)/gm)].some(
        ([, heading]) => anchorOf(heading) === anchor,
      )
    );
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

test('the README leads to every page', () => {
  const unlisted = pages
    .slice(1)
    .filter(({ page }) => !pages[0].text.includes(`(${page.replaceAll('\\', '/')})`));
  expect(unlisted.map(({ page }) => page)).toEqual([]);
});

test('the pages that comments and messages name are there', () => {
  const named = ['src', 'gallery', 'templates']
    .flatMap((folder) => filesIn(folder, /\.\w+$/))
    .flatMap((file) => textOf(file).match(/\bdocs\/[\w/-]+\.md/g) ?? []);
  expect(named).not.toEqual([]);
  expect(named.filter((page) => !existsSync(ownPath(page)))).toEqual([]);
});
