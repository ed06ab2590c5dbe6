import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Problem } from '../../src/common/problem.ts';
import { ownPath } from '../../src/hosts/node/files/paths.ts';
import { findExercises } from '../../src/hosts/site/exercises.ts';
import { markdown } from '../../src/tools/exercises/markdown.ts';
import { MAX_EXERCISE, parseExercise } from '../../src/tools/exercises/parse.ts';
import { folderWith } from '../support/files.ts';

const FILE = readFileSync(ownPath('tests/exercise/fixtures/version-1.md'), 'utf8');
const parse = (text: string) => parseExercise(text, 'a.md');

it('reads a file of format 1', () => {
  const { starter, puzzle, ...words } = parse(FILE);
  expect(words).toEqual({
    kind: 'to-shader',
    title: 'Rise <b>up</b>',
    summary: 'Get lighter towards the top.',
    task: 'Use `y`.\n\n- One\n- Two',
    hints: ['Divide.', 'By the\n   height.'],
    afterwards: 'Well done.',
  });
  expect(puzzle.part).toBe('shader');
  expect(starter.cpu).toBe(puzzle.solution.cpu);
  expect(starter.shader).toContain('{\n  float up = 0.0;\n  fragColor');
  expect(puzzle.solution.shader).toContain('{\n  float up = gl_FragCoord.y / u_resolution.y;\n  fragColor');
});

it.each([
  ['Windows line ends and a byte order mark', `\uFEFF${FILE.replaceAll('\n', '\r\n')}`],
  ['blank lines first, quotes and capitals', `\n\n${FILE.replace('kind: to-shader', 'Kind: "To-Shader" ')}`],
  ['no version', FILE.replace('version: 1\n', '')],
  ['small headings of another level', FILE.replace('## Loop', '### loop')],
  ['hints with dashes', FILE.replace('1. Divide', '- Divide').replace('2. By', '-  By')],
  ['a hint as a paragraph', FILE.replace('1. Divide.', 'Divide.\n')],
])('reads the same with %s', (_, text) => expect(parse(text)).toEqual(parse(FILE)));

it.each([
  ['version: 1', 'version: 2', /format "2"/],
  ['to-shader', 'quiz', /a\.md:1: .*to-shader, to-loop, differ, remix/],
  ['# Rise', 'Rise', /a\.md:6: It needs a title/],
  ['## Hints', '## Tips', /a\.md:37: .*"Tips"/],
  ['## Afterwards', '## Hints', /once each/],
  ['```js', '', /a\.md:15: .*"## Loop"|"## Shader"/],
  ['to-shader', 'to-loop', /in the loop alone/],
  ['  return', '+ return', /in the shader alone/],
  [/^[-+] f/gm, '  f', /Mark the learner's lines/],
  ['to-shader', 'remix', /A remix has no solution/],
  ['Well done.', 'a'.repeat(MAX_EXERCISE), /65,536 characters/],
])('says what is wrong when %s is changed', (from, to, message) => {
  expect(() => parse(FILE.replace(from, to))).toThrow(message);
});

it('gives an exercise or a problem, whatever is cut out', () => {
  const place = fc.nat(FILE.length);
  const cut = fc.property(place, place, (from, to) => {
    try {
      expect(parse(FILE.slice(0, from) + FILE.slice(to)).title).not.toBe('');
    } catch (error) {
      expect(error).toBeInstanceOf(Problem);
    }
  });
  fc.assert(cut, { seed: 1, numRuns: 300 });
});

it("reads the manual's example", () => {
  const [, example] = readFileSync(ownPath('docs/guides/write-an-exercise.md'), 'utf8').split(/^````.*\n/m);
  expect(parse(example).puzzle.solution.shader).toBe(parse(FILE).puzzle.solution.shader);
});

it('keeps HTML, links and pictures as text', () => {
  const html = markdown.render('<img src=x onerror=y> [a](b) ![c](d) <http://e.test> `<i>` **f**');
  expect(html.match(/<\w+/g)).toEqual(['<p', '<code', '<strong']);
});

describe('a sketchbook', () => {
  it("has the package's exercises until it has a folder of its own", () => {
    expect(findExercises(folderWith())[0].id).toBe('p5-pixels');
  });

  it('has its own in the order of their numbers, and hears of the broken ones', () => {
    const files = { '10-late': FILE, '9-early': FILE, '11-late': FILE, bad: '', README: '', '.hidden': '' };
    const root = folderWith(
      Object.fromEntries(Object.entries(files).map(([name, text]) => [`exercises/${name}.md`, text])),
    );
    const broken = [];
    const found = findExercises(root, ({ problem }) => broken.push(problem.file));
    expect(found.map(({ id }) => id)).toEqual(['early', 'late', 'bad']);
    expect(broken).toEqual(['11-late.md', 'bad.md'].map((name) => join(root, 'exercises', name)));
  });
});
