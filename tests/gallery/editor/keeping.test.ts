import { readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { strFromU8, unzipSync } from 'fflate';
import { expect, it, onTestFinished } from 'vitest';
import { fixture as released, STORED } from '../../release/fixtures.ts';
import { ownBrowser } from '../../support/browser.ts';
import {
  becomes,
  cornerOf,
  drop,
  editorOf,
  linkTo,
  remarksOn,
  storedIn,
  write,
} from '../../support/editor.ts';
import { largestGap } from '../../support/picture.ts';
import { control, downloadBy, eventually, pixelsOf, press, type } from '../../support/site.ts';
import { useGallery } from '../sketchbook.ts';
import { AGREES, GREY, loop, shader } from './code.ts';

const visit = useGallery({ isHidden: true });

const fixture = (name) =>
  readFileSync(new URL(`../../draft/fixtures/version-1.${name}`, import.meta.url), 'utf8');
const textOf = (page, file) => eventually(() => editorOf(page, file).innerText());

it.each(STORED.drafts)(
  "paints the first release's draft $name from its link and its picture",
  async (draft) => {
    const png = released(`drafts/${draft.name}.png`);
    const { data } = decode(png);
    const isAlone = draft.name === 'shadertoy';
    const page = await visit(draft.link);
    const expectPicture = async () => {
      await becomes(page, isAlone ? 'not ported yet' : AGREES);
      for (const side of isAlone ? ['gpu'] : ['cpu', 'gpu'])
        await eventually(async () => largestGap(data, await pixelsOf(page, side))).toBeLessThan(2);
      expect(await page.locator('.notice').allInnerTexts()).toEqual([]);
    };
    await expectPicture();
    await page.getByRole('link', { name: 'all sketches' }).click();
    await page.getByRole('searchbox').waitFor();
    await drop(page, { 'a.png': png });
    await expectPicture();
  },
);

it('keeps a draft and its settings through a reload with a typo in it, and a second tab follows', async () => {
  const page = await visit(fixture('link.txt').trim());
  await type(page, 'grey', '0.4');
  await editorOf(page, 'sketch.ts').press('ControlOrMeta+End');
  await page.keyboard.type('+');
  await page.reload();
  await becomes(page, 'error');

  const second = await page.context().newPage();
  await second.goto(page.url());
  await editorOf(second, 'sketch.ts').press('ControlOrMeta+End');
  await second.keyboard.press('Backspace');
  await second.keyboard.type('// mended');
  await textOf(page, 'sketch.ts').toContain('// mended');
  await becomes(page, AGREES);
  expect(await control(page, 'grey').inputValue()).toBe('0.4');
  expect(await storedIn(page)).toHaveLength(1);
});

it('keeps what was typed through a crash of the tab', async () => {
  const own = await ownBrowser('swiftshader');
  onTestFinished(() => own.close());
  const page = await visit(linkTo(GREY), { browser: own });
  await write(page, 'sketch.ts', loop('return 0.8;'));
  await page.waitForURL(/#\/draft\//);
  const [url, crashed] = [page.url(), page.waitForEvent('crash')];
  const browser = await own.newBrowserCDPSession();
  const renderers = async () =>
    (await browser.send('SystemInfo.getProcessInfo')).processInfo.flatMap(({ type, id }) =>
      type === 'renderer' ? id : [],
    );
  const killed = await renderers();
  for (const id of killed) process.kill(id, 'SIGKILL');
  await crashed;
  // A new tab would otherwise be given a spare renderer that is dead too.
  await eventually(async () => (await renderers()).some((id) => killed.includes(id))).toBe(false);
  const next = await page.context().newPage();
  await next.goto(url);
  await textOf(next, 'sketch.ts').toContain('return 0.8;');
});

it('keeps both versions if a tab has missed what another wrote', async () => {
  const page = await visit(linkTo(GREY));
  await write(page, 'sketch.ts', loop('return 0.4;'));
  // Loading the loop looks at the store once more.
  await cornerOf(page, 'cpu').toEqual([102, 102, 102]);
  // A tab hears of no write of its own, just as one that is asleep hears of none.
  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((each) => each.startsWith('diptych:draft:'));
    localStorage[key] = localStorage[key].replace('0.4', '0.7');
  });
  await write(page, 'sketch.ts', loop('return 0.3;'));
  expect((await storedIn(page)).map(({ code }) => code.cpu).sort()).toEqual([
    loop('return 0.3;'),
    loop('return 0.7;'),
  ]);
});

it('lists, exports, deletes and imports drafts, and a link overwrites none', async () => {
  const page = await visit('');
  await page.evaluate((entries) => Object.assign(localStorage, entries), JSON.parse(fixture('store.json')));
  await page.goto(page.url() + fixture('link.txt').trim());
  await write(page, 'sketch.ts', `const title = 'Mine';\n${GREY.cpu}`);
  await eventually(() => page.title()).toContain('Mine');
  await page.getByRole('link', { name: 'all sketches' }).click();
  const titles = () => eventually(() => page.locator('.drafts strong').allInnerTexts());
  await titles().toEqual(['Mine', 'Grau für alle']);

  const { bytes: file } = await downloadBy(page, 'Export all');
  await press(page, 'Delete Mine');
  await press(page, 'Undo');
  await press(page, 'Delete Grau für alle');
  await titles().toEqual(['Mine']);
  await drop(page, { 'drafts.diptych.json': file });
  await titles().toEqual(['Mine', 'Grau für alle']);
  await page.getByText('1 draft was added. 1 draft was here already.').waitFor();
});

it('restores a backup with its order, dates and pictures, once, and round a damaged draft', async () => {
  const picture = 'data:image/jpeg;base64,AAAA';
  const drafts = [3, 2, 1].map((day) => ({
    version: 1,
    title: `Day ${day}`,
    code: { ...GREY, cpu: loop(`return 0.${day};`) },
    query: '',
    savedAt: Date.UTC(2026, 0, day),
    picture,
  }));
  const backup = JSON.stringify({
    drafts: [drafts[1], { version: 1, title: 'Torn' }, drafts[0], drafts[2]],
  });
  const page = await visit('');
  await page.getByRole('searchbox').waitFor();
  await drop(page, { 'a.diptych.json': backup, 'a (1).diptych.json': backup });
  expect(await page.getByRole('alert').innerText()).toMatch(/3 drafts were added.*Draft 2 of 4: .*code/s);
  await eventually(() => page.locator('.drafts strong').allInnerTexts()).toEqual(['Day 3', 'Day 2', 'Day 1']);
  await press(page, 'Dismiss');
  await press(page, 'Delete Day 2');
  await press(page, 'Undo');
  expect(JSON.parse((await downloadBy(page, 'Export all')).bytes)).toEqual({ drafts });
});

it.each([
  [
    'full',
    () => {
      for (let size = 2 ** 22, count = 0; size > 0; )
        try {
          localStorage.setItem(`filler ${count++}`, 'x'.repeat(size));
        } catch {
          size >>= 1;
        }
    },
  ],
  [
    'blocks',
    () =>
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Access is denied.', 'SecurityError');
        },
      }),
  ],
])('says aloud that the store is of no use, and offers the file: %s', async (word, before) => {
  const page = await visit(linkTo(GREY), { before });
  await write(page, 'sketch.ts', loop('return 0.6;'));
  const alert = page.getByRole('alert').filter({ hasText: 'not being saved' });
  expect(await alert.innerText()).toContain(word);
  expect(String((await downloadBy(page, 'Export')).bytes)).toContain('return 0.6;');
  await cornerOf(page, 'cpu').toEqual([153, 153, 153]);
});

it.each([
  ['cpu', 'sketch.ts', loop('for (;;);'), GREY.cpu],
  ['gpu', 'shader.frag', shader('while (gl_FragCoord.x > 0.0) gl_FragColor += 0.1;'), GREY.shader],
])(
  'stops an endless loop on the %s, and does not start it again at a reload',
  async (side, file, endless, mended) => {
    const page = await visit(linkTo(GREY, { query: 'size=128' }));
    await write(page, file, endless);
    await remarksOn(page, side).toMatch(/endless.*Run again/s);
    await page.reload();
    await remarksOn(page, side).toMatch(/did not finish when it last ran/);
    expect(await page.locator(`[data-side=${side}] canvas`).count()).toBe(0);
    await write(page, file, mended);
    await becomes(page, AGREES);
  },
);

it('shares a draft with a fresh profile', async () => {
  const page = await visit('#/fork/ramp?size=16');
  await write(page, 'shader.frag', GREY.shader);
  await type(page, 'gain', '1.5');
  await press(page, 'Share');
  const other = await visit(new URL(await page.getByLabel('Link', { exact: true }).inputValue()).hash);
  await cornerOf(other, 'gpu').toEqual([51, 51, 51]);
  expect([await control(other, 'gain').inputValue(), await storedIn(other)]).toEqual(['1.5', []]);
});

it("exports a draft, whose picture restores it, and hangs a class's pictures on a wall", async () => {
  const page = await visit(fixture('link.txt').trim());
  await type(page, 'grey', '0.4');
  const saved = async (label: string) => {
    await press(page, 'Save');
    return (await downloadBy(page, label)).bytes;
  };
  const png = await saved('PNG from the CPU');
  const project = Object.entries(unzipSync(await saved('p5.js project, as a zip')));
  expect(strFromU8(project.find(([name]) => name.endsWith('/sketch.js'))[1])).toContain('return u.grey;');

  await page.getByRole('link', { name: 'all sketches' }).click();
  await page.getByRole('searchbox').waitFor();
  await drop(page, { 'one.png': png });
  await cornerOf(page, 'cpu').toEqual([102, 102, 102]);
  await textOf(page, 'sketch.ts').toContain('return u.grey;');

  const names = Array.from({ length: 30 }, (_, index) => `Pupil ${index + 1}`);
  await drop(page, Object.fromEntries(names.toReversed().map((name) => [`${name}.png`, png])));
  await eventually(() => page.locator('.card h2').allInnerTexts()).toEqual(names);
  const greyOf = (canvas) => canvas.getContext('2d').getImageData(9, 9, 1, 1).data[0];
  await eventually(() => page.locator('.card canvas').last().evaluate(greyOf)).toBe(102);
  expect(await page.locator('iframe').count()).toBe(0);
  await page.getByRole('link', { name: 'Pupil 7' }).click();
  await cornerOf(page, 'gpu').toEqual([102, 102, 102]);

  // A late picture, signed, of one side alone.
  await write(page, 'sketch.ts', loop('return 0.8;'));
  await press(page.locator('[data-twin=cpu]'), 'Work on this side alone');
  await cornerOf(page, 'cpu').toEqual([204, 204, 204]);
  await press(page, 'Save');
  await page.getByLabel('Your name').fill('<Ada>');
  const late = (await downloadBy(page, 'PNG from the CPU')).bytes;
  await drop(page, { 'late.png': late, 'late (1).png': late });
  await page.getByRole('link', { name: '<Ada> 2' }).click();
  await becomes(page, 'not ported yet');
  await drop(page, { 'Zoe.png': png });
  await page.getByRole('link', { name: 'Zoe' }).click();
  await page.getByRole('link', { name: "The class's wall" }).click();
  await eventually(() => page.locator('.card').count()).toBe(33);
});
