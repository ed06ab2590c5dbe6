import { randomBytes } from 'node:crypto';
import { decode, encode } from 'fast-png';
import { expect, it } from 'vitest';
import { becomes, cornerOf, drop, linkTo, storedIn, write } from '../../support/editor.ts';
import { control, downloadBy, eventually, press } from '../../support/site.ts';
import { useGallery } from '../sketchbook.ts';
import { AGREES, GREY } from './code.ts';

const visit = useGallery({ isHidden: true });

const png = (width, height, data) => encode({ width, height, channels: 3, data: Uint8Array.from(data) });
/** Red above blue. */
const FLAG = png(1, 2, [255, 0, 0, 0, 0, 255]);
const GREEN = png(1, 1, [0, 255, 0]);
const SHADER = `uniform sampler2D u_photo; uniform vec2 u_resolution;
void main() { gl_FragColor = texture2D(u_photo, gl_FragCoord.xy / u_resolution); }`;
const LOOP = `const params = { photo: { type: 'image' } };
const presets = { other: {} };
function pixel(x, y, u) { return texture(u.photo, x / u.width, y / u.height); }`;

const noticeOn = (page) => eventually(() => page.locator('.notice').allInnerTexts().then(String));
const linkOf = async (page) => {
  await press(page, 'Share');
  return page.locator('input[readonly]').inputValue();
};

it('uses a photo that is dropped with its shader, and keeps it through a reload, a link and a file', async () => {
  const page = await visit('');
  await drop(page, { 'show.frag': SHADER, 'flag.png': FLAG });
  await cornerOf(page, 'gpu').toEqual([255, 0, 0]);
  await eventually(async () => (await storedIn(page))[0].query).toContain('size=256x512');
  await write(page, 'sketch.ts', LOOP);
  await page.reload();
  await becomes(page, AGREES);
  await cornerOf(page, 'cpu').toEqual([255, 0, 0]);
  await press(page, 'other');
  await press(page, 'Randomise');
  expect(await control(page, 'Pick photo').innerText()).toBe('flag.png');

  const link = await linkOf(page);
  const { bytes } = await downloadBy(page, 'Export the draft as a file');
  await cornerOf(await visit(new URL(link).hash), 'gpu').toEqual([255, 0, 0]);

  const other = await visit(linkTo({ shader: SHADER }, { query: (await storedIn(page))[0].query }));
  await eventually(() => other.locator('main').innerText()).toContain('does not have the picture flag.png');
  await drop(other, { 'show.diptych.json': bytes });
  await cornerOf(other, 'cpu').toEqual([255, 0, 0]);
  expect((await storedIn(other))[0].pictures).toBeUndefined();
});

it('takes a picture that is dropped or chosen, and says why where it cannot', async () => {
  const page = await visit(linkTo({ cpu: LOOP, shader: SHADER }));
  await becomes(page, AGREES);
  await drop(page, { 'flag.png': FLAG, 'photo.png': GREEN });
  await cornerOf(page, 'cpu').toEqual([0, 255, 0]);
  await noticeOn(page).toContain('flag.png: The sketch takes only one picture.');
  const huge = encode({
    width: 8200,
    height: 8200,
    channels: 1,
    depth: 1,
    data: new Uint8Array(1025 * 8200),
  });
  await drop(page, { 'huge.png': huge });
  await noticeOn(page).toContain('huge.png: It is 8200x8200, past the limit');
  await drop(page, { 'words.jpg': 'Not found' });
  await noticeOn(page).toContain('words.jpg: This browser cannot read it');
  await cornerOf(page, 'gpu').toEqual([0, 255, 0]);

  const file = {
    name: 'noise.png',
    mimeType: 'image/png',
    buffer: Buffer.from(png(600, 600, randomBytes(1080_000))),
  };
  await page.locator('.tweakpane input[type=file]').setInputFiles(file);
  await eventually(() => control(page, 'Pick photo').innerText()).toBe('noise.png');
  const link = await linkOf(page);
  expect(await page.locator('body').innerText()).toContain('too large for a link');
  await becomes(await visit(new URL(link).hash), AGREES);

  const without = await visit(linkTo(GREY));
  await becomes(without, AGREES);
  await drop(without, { 'flag.png': FLAG });
  await noticeOn(without).toMatch(/flag.png: .*needs an 'image' parameter/);
});

it('keeps a photo of any format or size as one that a command can paint from', async () => {
  const page = await visit(linkTo({ cpu: LOOP, shader: SHADER }));
  await becomes(page, AGREES);
  for (const [name, type, given, kept] of [
    ['web.jpg', 'image/webp', 8, 8],
    ['wide.jpg', 'image/jpeg', 8192, 4096],
  ]) {
    const file = await page.evaluate(
      async ([type, width]) => {
        const { canvas } = new OffscreenCanvas(width, 10).getContext('2d');
        return [...new Uint8Array(await (await canvas.convertToBlob({ type })).arrayBuffer())];
      },
      [type, given],
    );
    await drop(page, { [name]: Uint8Array.from(file) });
    await eventually(() => control(page, 'Pick photo').innerText()).toBe(name.replace('.jpg', '.png'));
    await press(page, 'Share');
    const [{ pictures }] = JSON.parse((await downloadBy(page, 'Export the draft as a file')).bytes).drafts;
    expect(decode(Buffer.from(Object.values(pictures)[0], 'base64')).width).toBe(kept);
    await page.keyboard.press('Escape');
  }
});

it('keeps a picture that is dropped while its sketch is still on the way', async () => {
  const page = await visit('');
  await page.context().route('**/editor-page*.js', () => {});
  await page.evaluate((hash) => location.assign(hash), linkTo({ cpu: LOOP, shader: SHADER }));
  await page.getByText('Opening the editor').waitFor();
  await drop(page, { 'green.png': GREEN });
  await page.waitForTimeout(500);
  expect(await page.getByText('Opening the editor').count()).toBe(1);
  await page.context().unrouteAll();
  await cornerOf(page, 'cpu').toEqual([0, 255, 0]);
});

it('gives a p5 sketch the photo that came with it, and keeps that out of its project', async () => {
  const sketch = `const params = { photo: 'diptych-sample.png' };
    async function setup() { createCanvas(8, 8); image(await loadImage(params.photo), 0, 0, 8, 8); }`;
  const page = await visit('');
  await drop(page, { 'show.js': sketch, 'show.frag': SHADER, 'green.png': GREEN });
  for (const side of ['cpu', 'gpu']) await cornerOf(page, side).toEqual([0, 255, 0]);
  expect((await storedIn(page))[0].code.cpuProject?.binaries ?? {}).toEqual({});
});

it('turns a picture as p5 does for a shader that is dropped with its vertex shader', async () => {
  const effect = `varying vec2 vTexCoord; uniform sampler2D tex0;
    void main() { gl_FragColor = texture2D(tex0, 1.0 - vTexCoord); }`;
  const page = await visit('');
  await drop(page, { 'effect.vert': 'void main() {}', 'effect.frag': effect, 'flag.png': FLAG });
  await cornerOf(page, 'gpu').toEqual([255, 0, 0]);
});

it('saves the draft when the store has no room for its picture, and still exports that', async () => {
  const page = await visit('');
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await drop(page, { 'show.frag': SHADER, 'flag.png': FLAG });
  await cornerOf(page, 'gpu').toEqual([255, 0, 0]);
  await noticeOn(page).toContain('lasts only as long as this tab');
  expect(await storedIn(page)).toMatchObject([{ code: { shader: SHADER } }]);
  await press(page, 'Share');
  const [{ pictures }] = JSON.parse((await downloadBy(page, 'Export the draft as a file')).bytes).drafts;
  expect(Object.values(pictures)).toEqual([Buffer.from(FLAG).toString('base64')]);
});
