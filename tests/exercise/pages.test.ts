// The exercises' pages, on a built site, in a real browser.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { ownPath } from '../../src/hosts/node/files/paths.ts';
import { packExercise } from '../../src/tools/exercises/share-link.ts';
import { personAt } from '../journey/person.ts';
import { violationsIn } from '../support/axe.ts';
import { diptych } from '../support/cli.ts';
import { write } from '../support/editor.ts';
import { folderWith, sketchFiles } from '../support/files.ts';
import { serveFolder } from '../support/serve-folder.ts';
import { control, PHONE, useVisits, withoutWebGl } from '../support/site.ts';

const read = (path: string) => readFileSync(ownPath(path), 'utf8');
const RISE = read('tests/exercise/fixtures/version-1.md');
const OWN = ['10-stripes', '11-upside-down', '28-quilt'].map((name) => `exercises/${name}.md`);

let server: Awaited<ReturnType<typeof serveFolder>>;
beforeAll(async () => {
  const cwd = folderWith({
    ...sketchFiles('flat', 'pixel: () => 0', 'void main() { fragColor = vec4(0, 0, 0, 1); }'),
    ...Object.fromEntries(OWN.map((name) => [name, read(name)])),
    'exercises/1-rise.md': RISE,
    'exercises/19-broken.md': RISE.replace('## Hints', '## Tips'),
  });
  expect(await diptych(['build'], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^error: exercises.19-broken\.md:37: [^\n]*\n$/),
  });
  server = await serveFolder(join(cwd, 'site'), 0, 600);
});
afterAll(() => server?.close());
const visits = useVisits(() => server.url, { isHidden: true });

async function visit(hash: string, options = {}) {
  const page = await visits(hash, options);
  page.on('dialog', (dialog) => dialog.accept());
  return personAt(page);
}

it("lists a sketchbook's own exercises, and loads them only then", async () => {
  const { page, sees, clicks } = await visit('');
  await sees('.card', 'Test');
  expect(page.requested.join()).not.toMatch(/exercise/);
  await clicks('Exercises');
  await sees('.tally', '0 of 4 passed');
  expect(await page.locator('.card h3').allInnerTexts()).toEqual([
    '1 Rise <b>up</b>',
    '2 Stripes',
    '3 Upside down',
    '4 broken',
    'Your own tile',
  ]);
  await page.locator('.card canvas').nth(3).waitFor();
  await page.locator('.card', { hasText: 'broken' }).click();
  await sees('.message', /broken\.md:37: .*"Tips"/);
});

it('gives the diagnosis, the hints and the solution in turn, by keyboard, and remembers them', async () => {
  const { page, sees, clicks } = await visit('#/exercise/upside-down');
  await sees('.outcome', 'The pictures differ');
  expect(await page.locator('main').innerText()).not.toMatch(/upside down\./);

  await page.getByRole('button', { name: 'Give me a hint' }).press('Enter');
  await sees('.hints', 'agree once one is turned upside down');
  const headings = () => page.locator('.hints h3').allInnerTexts();
  for (const heading of ['Hint 1 of 2', 'Hint 2 of 2', 'The solution']) {
    await page.keyboard.press('Enter');
    await sees('.hints li:last-child h3', heading);
  }
  await page.reload();
  await sees('.hints pre', /^const up = y \/ u.height;$/);
  expect(await headings()).toHaveLength(4);

  await page.getByRole('button', { name: 'Put it in my editor' }).press('Enter');
  await sees('.outcome', /Passed.*as on a graph/s);
  await sees(':focus', /^Next/);
  await clicks('Start again');
  await sees('.outcome', 'The pictures differ');
  await sees('.brief nav', '3 of 4, passed');
});

it('marks against its own twin and parameters, and shows the setting that fails', async () => {
  const { page, sees, clicks, retypes, hasVerdict } = await visit('#/exercise/stripes');
  await page.locator('[data-twin=gpu] .cm-content').press('Control+a');
  await page.keyboard.type('nonsense');
  await retypes('cpu', 'grey = 0', 'grey = fract(x / 64)');
  await sees('.outcome', /Nearly.* at stripe \d+\./);
  expect(await page.locator('[data-twin=gpu]').innerText()).not.toContain('nonsense');

  await clicks('Show me');
  await hasVerdict(/mismatch/);
  expect(await control(page, 'stripe').inputValue()).not.toBe('64');
  await retypes('cpu', 'fract(x / 64)', 'u.stripe == 64 ? fract(x / 64) : oops');
  await sees('.outcome', 'does not run yet');
  await clicks('Reset');
  await sees('.outcome', /could not be run.*oops/);
  await sees('.brief nav', /2 of 4$/);
});

it("shows what is graded, whatever becomes of the learner's parameters", async () => {
  const { page, sees, hasVerdict } = await visit('#/exercise/stripes');
  await write(page, 'sketch.ts', 'const pixel = (x, y, u) => fract(x / u.stripe);');
  await sees('.outcome', 'Passed');
  await hasVerdict(/^(exact|match)$/);
  await sees('.feedback', "The parameters are the exercise's own");

  await write(page, 'sketch.ts', 'const prepare = () => ({ k: 64 }), pixel = (x, y, u) => fract(x / u.k);');
  await hasVerdict(/mismatch/);
  await sees('.outcome', 'The pictures differ');
  expect(await control(page, 'stripe').inputValue()).toBe('64');
});

/** The panes get their verdict, and then every trial's read-back comes back empty. */
const failingInTrials = () => {
  const { readPixels, getBufferSubData } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.readPixels = function (...args) {
    window.isDead ||= args[2] === 320;
    readPixels.apply(this, args);
  };
  WebGL2RenderingContext.prototype.getBufferSubData = function (...args) {
    if (!window.isDead) getBufferSubData.apply(this, args);
  };
};

it.each([
  ['there is no WebGL2', withoutWebGl],
  ['the GPU is given up during the trials', failingInTrials],
])('grades on the CPU where %s', async (_, before) => {
  const { sees, retypes } = await visit('#/exercise/rise', { before });
  await retypes('gpu', '0.0', 'gl_FragCoord.y / 512.0');
  await sees('.outcome', /Nearly.* at size/);
  await retypes('gpu', '512.0', 'u_resolution.y');
  await sees('.outcome', 'Passed');
  await sees('.verdict .aside', 'No GPU was checked');
});

it('shows a stage on both sides, and says when it agrees', async () => {
  const { sees, clicks } = await visit(
    `#/exercise-link/${packExercise(read('exercises/25-wrong-coast.md'))}`,
  );
  await clicks('hills');
  await sees('.outcome', 'The stage "hills" agrees');
  await clicks('bays');
  await sees('.outcome', 'The pictures differ');
});

it('opens progress and a link of format 1, and follows a second tab', async () => {
  const { page, sees } = await visit('#/exercises');
  await sees('.tally', '0 of 4');
  const other = personAt(await page.context().newPage());
  await other.page.goto(
    `${server.url}#/exercise-link/${read('tests/exercise/fixtures/version-1.link.txt').trim()}`,
  );
  await other.sees('h1', 'Rise <b>up</b>');
  await other.retypes('gpu', '0.0', 'gl_FragCoord.y / u_resolution.y');
  await other.sees('.outcome', 'Passed');

  const progress = read('tests/exercise/fixtures/version-1.progress.json');
  await other.page.evaluate((text) => localStorage.setItem('diptych:draft:progress/stripes', text), progress);
  // The link's exercise has the same text as the sketchbook's first, and is another all the same.
  await sees('.tally', /Go on: Rise.*1 of 4/);
});

it.each([
  ['full', 'QuotaExceededError'],
  ['blocks', 'SecurityError'],
])('says aloud "%s" of a store that refuses, and keeps the progress meanwhile', async (word, name) => {
  const { page, sees, clicks, retypes } = await visit('#/exercise/rise');
  await page.evaluate((name) => {
    Storage.prototype.setItem = () => {
      throw new DOMException('No.', name);
    };
  }, name);
  await retypes('gpu', '0.0', 'gl_FragCoord.y / u_resolution.y');
  await sees('.outcome', 'Passed');
  await clicks('All exercises');
  await sees('.tally', '1 of 4');
  await sees('[role=alert]', new RegExp(`progress is not being saved.*${word}`));
});

it('lets a teacher write one, checks it, and sends it to a fresh profile', async () => {
  const { page, sees, clicks } = await visit('#/write-exercise');
  const text = page.getByLabel('The exercise, in Markdown');
  const template = await text.inputValue();
  const faults = [
    ['- float up = 0.0;', '- float up = gl_FragCoord.y / u_resolution.y;', 'The starter passes'],
    ['.y / u_resolution.y', '.y / 512.0', 'The solution does not pass at size'],
    ['  const up', '  while (true);\n  const up', 'endless loop'],
  ];
  for (const [from, to, words] of faults) {
    await text.fill(template.replace(from, to));
    await clicks('Check it');
    await sees('.outcome', words);
    expect(await page.getByLabel('Link').count()).toBe(0);
  }
  await text.fill(template.replace('# Dawn', '# Aurore été'));
  await page.reload();
  await clicks('Check it');
  const link = await sees('.link-row input', '#/exercise-link/');

  const pupil = await visit(link.replace(server.url, ''));
  await pupil.sees('h1', 'Aurore été');
  await pupil.retypes('gpu', '0.0', 'gl_FragCoord.y / u_resolution.y');
  await pupil.sees('.outcome', 'Passed');
});

it("keeps a stranger's words as text, and runs their starter and solution with no origin", async () => {
  const words = '<img src=x onerror="window.ran = true"> ![a](picture.png) [b](#/new)';
  const text = RISE.replace('Use `y`.', words)
    .replace('Divide.', words)
    .replace('Well done.', words)
    .replace('to-shader', 'to-loop')
    .replace(/^- float.*\n\+/m, ' ')
    .replace('  return y / u.height;', `- return 0;\n+ return self.origin === 'null' ? y / u.height : 0;`);
  const { page, sees, clicks, retypes } = await visit(`#/exercise-link/${packExercise(text)}`);
  await clicks('Give me a hint');
  await clicks('Another hint');
  await sees('.hints', 'onerror');
  await sees('.brief', 'onerror');
  expect(await page.locator('.prose :is(img, a)').count()).toBe(0);
  await retypes('cpu', 'return 0', `return self.origin === 'null' ? y / u.height : 0`);
  await sees('.outcome', /Passed.*onerror/s);
  expect(await page.evaluate(() => [window.ran, document.querySelector('.prose img')])).toEqual([
    undefined,
    null,
  ]);
});

it('opens a remix with both twins free, and keeps it among the drafts', async () => {
  const { page, sees, clicks, retypes, hasVerdict } = await visit('#/exercise/quilt');
  await retypes('gpu', 'p.x + p.y', 'p.x * 2.0');
  await hasVerdict(/mismatch/);
  await retypes('cpu', 'a + b', 'a * 2');
  await hasVerdict(/^(exact|match)/);
  expect(await page.locator('.outcome').count()).toBe(0);
  await clicks('Diptych');
  await sees('.drafts', 'Your own tile');
});

it.each([
  ['light', { colorScheme: 'light' }],
  ['dark, on a phone', { colorScheme: 'dark', ...PHONE }],
])('has no axe finding, and fits the screen: %s', async (_, options) => {
  const { page, sees, clicks } = await visit('#/exercise/stripes', { ...options, isHidden: false });
  const faults = async () => [
    ...(await violationsIn(page)),
    ...(await page.evaluate(() => (document.documentElement.scrollWidth > innerWidth ? ['too wide'] : []))),
  ];
  for (const name of ['Give me a hint', 'Another hint', 'Another hint', 'Show the solution'])
    await page.getByRole('button', { name }).click();
  await sees('.hints', 'The two part here');
  expect(await faults()).toEqual([]);
  await page.getByRole('button', { name: 'Put it in my editor' }).click();
  await sees('.outcome', 'Passed');
  expect(await faults()).toEqual([]);

  await page.getByRole('link', { name: 'Adapt for a class' }).click();
  await clicks('Check it');
  await sees('.outcome', 'The solution passes');
  expect(await faults()).toEqual([]);
  await page.evaluate(() => location.assign('#/exercises'));
  await sees('.card', 'passed');
  expect(await faults()).toEqual([]);
});
