import { decode } from 'fast-png';
import { unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import { readRecipe } from '../../../src/tools/drafts/recipe.ts';
import { packDraft } from '../../../src/tools/drafts/share-link.ts';
import { unzipped } from '../../export/jobs.ts';
import { violationsIn } from '../../support/axe.ts';
import { control, downloadBy, eventually, press, withoutWebGl } from '../../support/site.ts';
import { useGallery } from '../sketchbook.ts';

const visit = useGallery({ isHidden: true });

async function openDialog(hash: string, sign = '.viewer') {
  const page = await visit(hash);
  await page.locator(sign).waitFor();
  await press(page, 'Save');
  expect(page.requested.join()).not.toContain('export-dialog');
  await page.getByRole('button', { name: /^Export/ }).click();
  const dialog = page.getByRole('dialog');
  return {
    page,
    dialog,
    field: (label: string) => dialog.getByLabel(label, { exact: true }),
    said: () => dialog.getByRole('status').innerText(),
  };
}

it("saves the shader's picture from the CPU where there is no GPU, and offers none", async () => {
  const code = { cpu: '', shader: 'void main() { gl_FragColor = vec4(1, 0, 1, 1); }' };
  const link = `#/link/${packDraft({ title: 'Test', query: 'size=1', code })}`;
  const page = await visit(link, { before: withoutWebGl });
  await page.getByText('No GPU was checked').waitFor();
  await press(page, 'Save');
  expect(await page.locator('.menu:visible').innerText()).not.toContain('GPU');
  const saved = await downloadBy(page, 'PNG from the shader, on the CPU');
  await press(page, 'Save');
  await page.getByRole('button', { name: /^Export/ }).click();
  expect(await page.getByLabel('Painted by', { exact: true }).textContent()).not.toContain('GPU');
  for (const { bytes } of [saved, await downloadBy(page, 'Export')])
    expect([...decode(bytes).data]).toEqual([255, 0, 255, 255]);
});

it('saves every format, from the state on the page', async () => {
  const { page, field, said } = await openDialog('#/sketch/ramp?size=32&seed=7&u.gain=0.5');
  await field('Usual sizes').selectOption({ label: 'A4 wide, 300 dpi' });
  expect(await field('Size').inputValue()).toBe('3508x2480');
  expect(await field('Resolution, dpi').inputValue()).toBe('300');
  await field('Size').fill(' 4200 × 4 ');
  await field('Resolution, dpi').fill('254');
  await field('Samples a pixel').selectOption('4');
  await field('Bits a channel').selectOption('16');
  const { bytes } = await downloadBy(page, 'Export');
  const png = decode(bytes);
  expect(png).toMatchObject({ width: 4200, height: 4, depth: 16, resolution: { x: 10000, unit: 1 } });
  expect(png.data[4199 * 4] / 65535).toBeCloseTo(0.5, 3);
  expect(readRecipe(bytes)).toMatchObject({
    id: 'ramp',
    samples: 4,
    choices: { seed: '7', set: { gain: '0.5' } },
  });
  await eventually(said).toMatch(/^Saved ramp\.png \(\d+ kB\)/);

  await field('Height map').check();
  await field('File type').selectOption('raw');
  await field('Painted by').selectOption('simd');
  expect((await downloadBy(page, 'Export')).bytes).toHaveLength(513 * 513 * 2);

  await field('Video').check();
  await field('File type').selectOption('webm');
  await field('Seconds').fill('0.1');
  const video = await downloadBy(page, 'Export');
  expect([video.name, video.bytes.includes('V_VP9')]).toEqual(['ramp.webm', true]);
  await field('File type').selectOption('gif');
  expect((await downloadBy(page, 'Export')).bytes.toString('latin1', 0, 6)).toBe('GIF89a');

  await field('Frames').check();
  await field('Seconds').fill('0.13');
  await field('Vary').selectOption('gain');
  await field('Range').fill('0..1');
  await field('Usual ranges').selectOption({ label: 'there and back' });
  const frames = Object.values(await unzipped((await downloadBy(page, 'Export')).bytes));
  expect(frames.map((frame) => decode(frame).data[31 * 4])).toEqual([0, 126, 251, 126]);

  await field('Shadertoy').check();
  expect(String((await downloadBy(page, 'Export')).bytes)).toMatch(/gain = 0\.5.*mainImage/s);
  await field('Copy the shader').waitFor();

  for (const [format, name] of [
    ['p5.js project', 'ramp-p5/sketch.js'],
    ['Qt Quick', 'ramp-qt/RampSketch.qml'],
  ]) {
    await field(format).check();
    expect(Object.keys(unzipSync((await downloadBy(page, 'Export')).bytes))).toContain(name);
  }
});

it("puts a draft's code into its picture, and refuses what needs a side that is blank", async () => {
  const code = { cpu: '', shader: 'void main() { gl_FragColor = vec4(1.0, 0.2, 0.0, 1.0); }' };
  const link = packDraft({ title: 'Mine', code, query: 'size=4' });
  const { page, field, said } = await openDialog(`#/link/${link}`, '[data-side=gpu] canvas');
  const { bytes } = await downloadBy(page, 'Export');
  expect([...decode(bytes).data.slice(0, 4)]).toEqual([255, 51, 0, 255]);
  expect(readRecipe(bytes).code).toEqual(code);

  await field('Painted by').selectOption('cpu');
  await press(page, 'Export');
  await eventually(said).toBe('Not exported: Picture. This needs the loop, and there is none to run.');
});

it('refuses by name, shows progress, stops, and gives the focus back', async () => {
  const { page, dialog, field, said } = await openDialog('#/sketch/counter?size=8');
  const downloads = [];
  page.on('download', (file) => downloads.push(file));

  await field('Qt Quick').check();
  await press(page, 'Export');
  await eventually(said).toMatch(/^Not exported: Qt Quick\..*step/);

  await field('Video').check();
  await field('Frames a second').fill('fast');
  await field('Frames a second').press('Enter');
  await eventually(said).toMatch(/Frames a second takes .*not "fast"/);

  await field('Picture').check();
  await field('Size').fill('16384');
  // Its second click lands on Stop.
  await dialog.getByRole('button', { name: 'Export' }).dblclick({ delay: 30 });
  await eventually(() => dialog.getByRole('progressbar').evaluate((bar) => bar.value)).toBeGreaterThan(0);
  await press(page, 'Stop');
  await eventually(said).toBe('Stopped. Nothing was saved.');

  await page.keyboard.press('Escape');
  await eventually(() => dialog.count()).toBe(0);
  expect(await page.evaluate(() => document.activeElement.textContent)).toBe('Save');
  expect(downloads).toEqual([]);
});

it('shows variations on demand, and takes the chosen one to the page by keyboard', async () => {
  const page = await visit('#/sketch/ramp?size=32&seed=7');
  await page.getByRole('button', { name: 'Variations' }).focus();
  expect(page.requested.join()).not.toContain('variations');
  await page.keyboard.press('Enter');
  const dialog = page.getByRole('dialog');
  const labels = () => dialog.locator('li').allInnerTexts();
  const said = () => dialog.getByRole('status').innerText();
  await eventually(() => dialog.getByLabel('Vary').inputValue()).toBe('gain');
  await dialog.getByLabel('Vary').selectOption('seed');
  await eventually(said).toBe('Here seed makes no difference. Vary something else.');
  await press(page, 'More');
  await eventually(labels).toEqual(Array.from({ length: 12 }, (_, index) => `seed=${19 + index}`));

  await dialog.getByLabel('Vary').selectOption('gain');
  await dialog.getByLabel('Range').fill('0..3');
  await eventually(said).toMatch(/^gain takes a number from 0 to 2/);
  await dialog.getByLabel('Range').fill('0..1.1');
  await dialog.locator('ul[aria-busy=false] li').first().waitFor();
  const reds = await dialog
    .locator('canvas')
    .evaluateAll((all) => all.map((canvas) => canvas.getContext('2d').getImageData(15, 0, 1, 1).data[0]));
  expect(reds).toEqual(
    Array.from({ length: 12 }, (_, index) => Math.round((index / 10) * (15.5 / 32) * 255)),
  );
  expect(await violationsIn(page)).toEqual([]);

  for (const key of ['Tab', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await eventually(() => page.url()).toMatch(/seed=7.*u\.gain=0\.2$/);
  await eventually(() => page.evaluate(() => document.activeElement.textContent)).toBe('Variations');
  await press(page, 'Undo');
  await eventually(() => control(page, 'gain').inputValue()).toMatch(/^1\b/);
});
