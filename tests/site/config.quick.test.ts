import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { defaultState } from '../../src/core/state/state.ts';
import { ownPath } from '../../src/hosts/node/files/paths.ts';
import { shownSketches } from '../../src/hosts/node/files/shown-sketches.ts';
import { siteConfig } from '../../src/hosts/site/config.ts';
import { findExercises } from '../../src/hosts/site/exercises.ts';
import { folderWith } from '../support/files.ts';
import { useSession } from '../support/session.ts';

const LOOP = 'function pixel() { return 1; }';
const bookWith = (config: object, files = {}) =>
  folderWith({ 'diptych.config.json': JSON.stringify(config), 'sketches/mine.js': LOOP, ...files });
const idsOf = (all) => all.map(({ id }) => id);

test('a sketchbook keeps the built-in sketches and exercises that it names, and its own win', () => {
  const text = readFileSync(ownPath('templates/exercise.md'), 'utf8');
  const own = { 'sketches/fbm.js': LOOP, 'exercises/1-dawn.md': text, 'exercises/sun.md': text };
  const builtIn = { sketches: ['wood', 'fbm', 'marble-plain'], exercises: ['stripes', 'sun', 'gradient'] };
  const root = bookWith({ builtIn }, own);
  expect(idsOf(shownSketches(root))).toEqual(['fbm', 'mine', 'marble-plain', 'wood-plain', 'wood']);
  expect(shownSketches(root)[0].sketch).toBe(join(root, 'sketches/fbm.js'));
  expect(idsOf(findExercises(root))).toEqual(['stripes', 'sun', 'gradient', 'dawn']);
  expect(findExercises(root)[1].text).toBe(text);

  const all = bookWith({ builtIn: { sketches: 'all', exercises: [] } });
  expect([shownSketches(all).length, findExercises(all)]).toEqual([shownSketches(ownPath()).length + 1, []]);
  const old = bookWith({ version: 1, shaders: [{ shader: 'a.frag' }] }, own);
  expect([...idsOf(shownSketches(old)), ...idsOf(findExercises(old))]).toEqual([
    'fbm',
    'mine',
    'dawn',
    'sun',
  ]);
});

test.each([
  [{ builtIn: { sketches: ['wod'] } }, /json: builtIn.sketches: Unknown name "wod". Choose from: .*, wood/],
  [{ builtIn: { exercises: ['07-gradient'] } }, /builtIn.exercises: Unknown name .*, gradient,/],
  [{ builtIn: { sketches: 'wood' } }, 'builtIn.sketches: Expected a list of names, or "all".'],
  [{ site: { intro: 'Hello' } }, 'site.intro: There is no such field. Choose from: title, introduction.'],
  [{ site: { title: ' ' } }, 'site.title: It is empty.'],
  [{ title: 'Mine' }, 'title: There is no such field. Choose from: version, shaders, site, builtIn.'],
])('%j is refused before anything is built', (config, message) => {
  expect(() => siteConfig(bookWith(config))).toThrow(message);
});

test("a sketch states its size, and a plain script's own `size` stays its own", async () => {
  const sizeOf = async (text: string) => {
    const { info } = await useSession().load(join(folderWith({ 'a.js': text }), 'a.js'));
    return `${defaultState(info).width}x${defaultState(info).height}`;
  };
  const whole = (size: string) => `export default { title: 'A', size: ${size}, pixel: () => 1 };`;
  expect(await sizeOf(whole('[30, 20]'))).toBe('30x20');
  expect(await sizeOf(`const size = '30x20'; ${LOOP}`)).toBe('30x20');
  for (const own of ['8', '[8, 8]', "'large'", "'8x8', cells = size.split('x')"])
    expect(await sizeOf(`const size = ${own}; ${LOOP}`), own).toBe('512x512');
  await expect(sizeOf(whole("'5000x1'"))).rejects.toThrow(/a.js: size.* 1 to 4096 pixels a side/);
});
