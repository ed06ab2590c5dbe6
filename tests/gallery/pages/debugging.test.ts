import { expect, it } from 'vitest';
import { packDraft } from '../../../src/tools/drafts/share-link.ts';
import { violationsIn } from '../../support/axe.ts';
import { eventually, PHONE, pixelsOf, press, verdictOf } from '../../support/site.ts';
import { useGallery } from '../sketchbook.ts';

const visit = useGallery({ isHidden: true });

const linkTo = (shader: string, query: string, cpu = '') =>
  `#/link/${packDraft({ title: 'Pasted', code: { cpu, shader }, query })}`;

const LOOPS = `float twice(float a) {
  return a * 2.0;
}
void mainImage(out vec4 colour, in vec2 at) {
  float sum = 0.0;
  for (int i = 0; i < 3; i++) {
    sum += twice(floor(at.x)) + twice(float(i));
    if (i == 1) sum += 100.0;
  }
  colour = vec4(0.25, 0.5, sum / 1000.0, 1.0);
}`;

const UNPORTABLE = `float hash(vec2 p) { return fract(sin(dot(p, vec2(12.9898, 78.233))) * 43758.5453); }
void mainImage(out vec4 colour, in vec2 at) {
  float x = floor(at) == vec2(5, 2) ? -0.5 : 0.5;
  colour = vec4(pow(x, 2.0), hash(at), 0.0, 1.0);
}`;

const withoutWebGl2 = () => {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    return kind === 'webgl2' ? null : getContext.call(this, kind, ...rest);
  };
};

const tidy = (text: string) => text.replace(/\s+/g, ' ').trim();
const notesOn = async (page, line: number) =>
  (await page.locator(`[aria-busy=false] [data-line="${line}"] .notes > *`).allInnerTexts()).map(tidy);
const redsOf = (canvas) =>
  canvas.evaluate((element) =>
    [...element.getContext('2d').getImageData(0, 0, element.width, 1).data].filter((_, at) => at % 4 === 0),
  );

it('fetches the compiler only when asked, into one worker, and traces the inspected pixel', async () => {
  const page = await visit('#/sketch/ramp?size=8&pixel=1,6', { isHidden: false });
  const compilers = async () => {
    const urls = page.requested.filter((url) => url.endsWith('.js'));
    const texts = await Promise.all(urls.map(async (url) => (await fetch(url)).text()));
    return texts.filter((text) => text.includes('i32x4.extract_lane')).length;
  };
  await eventually(() => page.locator('[data-caption=GPU] .time').innerText()).toContain('ms');
  expect(await compilers()).toBe(0);

  await press(page, 'Every variable, line by line');
  await page.getByRole('button', { name: 'uv (0.1875, 0.8125)' }).waitFor();
  await page.locator('.painting[aria-busy=false]').waitFor();
  expect(await compilers()).toBe(1);

  // Values follow the settings and the pixel.
  await press(page, 'steep');
  await page.getByRole('button', { name: 'red 0.375' }).waitFor();
  await page.locator('.painting .still').click({ position: { x: 8, y: 8 } });
  await page.getByRole('button', { name: 'uv (0.0625, 0.9375)' }).waitFor();
  await press(page, 'Other GPUs');
  await eventually(() => page.locator('.lint .answer').innerText()).toContain('It should.');
});

it("steps through a pasted shader's turns and calls, and paints a variable beside the panes", async () => {
  const page = await visit(linkTo(LOOPS, 'size=4x1&pixel=2,0&panel=debug'), {
    colorScheme: 'dark',
    ...PHONE,
  });
  const notes = async () =>
    Promise.all([1, 6, 7, 8].map(async (line) => (await notesOn(page, line)).join('; ')));
  await eventually(notes).toEqual(['call 1 of 2; a 2', 'turn 1 of 3; i 0', 'sum 4', 'sum not run this time']);
  await press(page, 'Next call at line 1');
  await press(page, 'Next turn at line 6');
  expect(await notes()).toEqual(['call 2 of 2; a 1', 'turn 2 of 3; i 1', 'sum 10', 'sum 110']);

  const pane = await pixelsOf(page, 'gpu');
  await press(page, 'sum 10');
  await eventually(() => page.locator('.scale').innerText().then(tidy)).toBe('2 14');
  expect(await page.locator('.painting h3').innerText()).toBe('sum after line 7');
  expect(await redsOf(page.locator('.painting canvas'))).toEqual([0, 85, 170, 255]);
  expect(await pixelsOf(page, 'gpu')).toEqual(pane);
  expect((await page.locator('.history li').allInnerTexts()).map(tidy)).toEqual([
    '1 4 turn 1',
    '2 10 turn 2',
    '3 118 turn 3',
  ]);
  await page.locator('.history button').last().click();
  await eventually(() => page.locator('.scale').innerText().then(tidy)).toBe('106 124');
  expect(await notesOn(page, 6)).toEqual(['turn 3 of 3', 'i 2']);
  expect(await violationsIn(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
});

it('lints a pasted shader, with the line, the operands, the fix, and the way to the pixel', async () => {
  const page = await visit(linkTo(UNPORTABLE, 'size=16&panel=lint'));
  await eventually(() => page.locator('.lint .answer').innerText()).toContain('Not on all of them.');
  const [undefinedOne, fragile] = (await page.locator('.lint .finding').allInnerTexts()).map(tidy);
  expect(undefinedOne).toMatch(/^undefined shader\.frag:4 .*vec4\(pow\(x, 2\.0\).*Operands: -0\.5, 2$/);
  expect(fragile).toMatch(
    /^fragile shader\.frag:1 .*sine hash.*Show pixel.*float hash\(vec2 p\) \{ highp uint/,
  );
  expect(await violationsIn(page)).toEqual([]);

  await press(page, 'Show pixel 5, 2');
  expect(await page.locator('.inspector h2').innerText()).toBe('Pixel 5, 2');
  await page.getByRole('button', { name: 'Debug it' }).first().click();
  await eventually(() => notesOn(page, 3)).toEqual(['x -0.5']);
  expect(await page.locator('[data-marked=true]').getAttribute('data-line')).toBe('4');
});

it('tells a porting mistake from a hardware difference by three pictures', async () => {
  const blameAt = async (hash: string) => {
    const page = await visit(hash);
    expect(await verdictOf(page)).toBe('mismatch');
    await page.locator('.explanation summary').click();
    await page.locator('.triptych').waitFor();
    return { page, words: (await page.locator('.three > strong, .relation').allInnerTexts()).map(tidy) };
  };
  const { page, words } = await blameAt('#/sketch/ramp?size=32&u.slip=true');
  expect(words).toEqual([expect.stringMatching(/^A porting mistake/), '≠ in 1 pixel', '= agree']);
  expect(await page.locator('.triptych code').allInnerTexts()).toEqual(
    ['0.6406', '0.7406', '0.7406'].map((red) => `(${red}, 0.3281, 0.2, 1)`),
  );
  expect(await violationsIn(page)).toEqual([]);

  // The angle is exact in float32, and far past those that a GPU can reduce.
  const hardware = await blameAt(
    linkTo(
      'void mainImage(out vec4 c, in vec2 at) { c = vec4(vec3(abs(sin(floor(at.x) * 1099511627776.0))), 1); }',
      'size=8',
      'function pixel(x) { return Math.abs(Math.sin(Math.floor(x) * 2 ** 40)); }',
    ),
  );
  expect(hardware.words).toEqual([
    'A hardware difference',
    '= agree',
    expect.stringMatching(/^≠ in \d+ pixels$/),
  ]);
});

it('names the line of a NaN that both sides have, and needs no third picture for it', async () => {
  const page = await visit(
    linkTo(
      'void mainImage(out vec4 c, in vec2 at) {\n  c = vec4(vec3(sqrt(at.x - 4.0) / 2.0), 1); }',
      'size=8',
      'function pixel(x) { return Math.sqrt(x - 4) / 2; }',
    ),
    {
      before: () =>
        new MutationObserver(() => {
          window.hasLooked ||= document.body?.textContent.includes('as a third picture');
        }).observe(document, { subtree: true, childList: true }),
    },
  );
  expect(await verdictOf(page)).toBe('mismatch');
  await page.locator('.explanation summary').click();
  const said = async () => tidy(await page.locator('.explanation').innerText());
  await eventually(said).toMatch(/non-finite.*shader\.frag:2 .*sqrt\(-3\.5\)/);
  await page.waitForFunction(() => window.hasLooked);
  await eventually(said).not.toContain('third picture');
  expect(await page.locator('.triptych').count()).toBe(0);
});

it('runs the shader on the CPU without WebGL2, and says that no GPU was checked', async () => {
  const page = await visit('#/sketch/tie?size=600x100&pixel=30,0', {
    before: withoutWebGl2,
    isHidden: false,
  });
  expect(await verdictOf(page)).toBe('mismatch');
  expect(await page.locator('.verdict').innerText()).toMatch(/mismatches\s+1\s.*No GPU was checked/s);
  expect((await pixelsOf(page, 'gpu')).slice(32, 40)).toEqual([0, 0, 0, 255, 255, 255, 255, 255]);
  await page.locator('.inspector[aria-busy=false]').waitFor();
  expect(tidy(await page.locator('.inspector table').innerText())).toMatch(
    /CPU SIMD picture ≠.* 1\.0+ 0\.0+$/,
  );
  await eventually(() => page.locator('.captions').innerText()).toMatch(/SIMD\s+on the CPU.*\d ms/s);
  expect(await page.locator('.captions').innerText()).not.toContain('GPU');

  await page.goto(page.url().replace(/#.*/, '#/sketch/counter?size=1&panel=timing'));
  await page.locator('.timing').waitFor();
  expect(await verdictOf(page)).toMatch(/^(exact|match)$/);
  expect(await pixelsOf(page, 'gpu')).toEqual([4, 4, 4, 255]);
  expect(await page.locator('.method th').last().innerText()).toMatch(/^SIMD/);
  expect(await violationsIn(page)).toEqual([]);
});
