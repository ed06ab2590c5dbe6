import { execFileSync, spawnSync } from 'node:child_process';
import { basename } from 'node:path';
import { describe, expect, test } from 'vitest';
import { commandLine } from '../../src/hosts/node/requests/command-line.ts';
import { folderWith } from '../support/files.ts';

const FOLDER = "it's a (b) & c";
const WORDS = [
  ...['my shaders\\a.frag', '1,2', 'k=#8B4513', 'lights[0].power=2', '007', '-1e-7', '@a', 'k=a;b'],
  ...["k=it's (a) <b> | c & echo d ^e {f}!", '"C:\\Program Files\\py.exe" "a b.py" && x', 'k=a" & echo b "'],
];
const ONLY_POSIX = ['k=$HOME', 'k=`a`', 'k=%PATH%', 'k=“; a; ”', 'k=a\nb', 'a b\\', 'a\\"b'];

/** Pastes the line into a real shell, and gives the folder and the words that arrived. */
function arrived(words: string[], platform: NodeJS.Platform, shell: string[], script: string) {
  const cwd = folderWith({
    [`${FOLDER}/words.cjs`]: 'console.log(JSON.stringify([process.cwd(), ...process.argv.slice(2)]))',
    [script]: commandLine(['node', 'words.cjs', ...words], FOLDER, platform),
  });
  const output = execFileSync(shell[0], [...shell.slice(1), script], { cwd, encoding: 'utf8' });
  const [folder, ...rest] = JSON.parse(output);
  return [basename(folder), ...rest];
}

test.skipIf(process.platform === 'win32')('sh gets every word as it was', () => {
  const words = [...WORDS, ...ONLY_POSIX];
  expect(arrived(words, 'linux', ['sh'], 'a.sh')).toEqual([FOLDER, ...words]);
});

describe('on Windows', () => {
  test('words are in double quotes, and the folder has a line of its own', () => {
    expect(commandLine(['npx', '--mouse', '1,2', 'py "a b.py"'], 'D:\\my work', 'win32')).toBe(
      'pushd "D:\\my work"\nnpx --mouse "1,2" "py ""a b.py"""',
    );
    expect(commandLine(['npx', 'a.frag'], '', 'win32')).toBe('npx a.frag');
  });

  test.each(ONLY_POSIX)('there is no line for %j, which one shell would not leave as text', (word) => {
    expect([commandLine(['npx', word], '', 'win32'), commandLine(['npx'], word, 'win32')]).toEqual([
      undefined,
      undefined,
    ]);
  });

  test.skipIf(spawnSync('pwsh', ['-Version']).status !== 0)('PowerShell gets every word as it was', () => {
    expect(arrived(WORDS, 'win32', ['pwsh', '-NoProfile', '-File'], 'a.ps1')).toEqual([FOLDER, ...WORDS]);
  });

  test.runIf(process.platform === 'win32')('cmd.exe gets every word as it was', () => {
    expect(arrived(WORDS, 'win32', ['cmd', '/q', '/c'], 'a.cmd')).toEqual([FOLDER, ...WORDS]);
  });
});
