import { afterAll, beforeAll, expect, it } from 'vitest';
import { builtOnce } from '../../support/built.ts';
import { serveFolder } from '../../support/serve-folder.ts';
import { control, eventually, pixelsOf, press, statusOf, type, useVisits } from '../../support/site.ts';

let server: Awaited<ReturnType<typeof serveFolder>>;
beforeAll(async () => {
  const { site, status } = await builtOnce('one-side', {
    'sketches/loop.js': `const title = 'Loop';
const params = { grey: { type: 'number', default: 0.2, min: 0, max: 1 } };
function pixel(x, y, u) { return u.grey; }`,
    'shaders/shader.frag':
      'uniform float u_grey = 0.2;\nvoid main() { gl_FragColor = vec4(vec3(u_grey), 1.0); }',
  });
  expect(status).toBe(0);
  server = await serveFolder(site, 0, 600);
});
afterAll(() => server.close());
const visit = useVisits(() => server.url);

it('shows both on the index with a picture, and counts neither as agreeing', async () => {
  const page = await visit('');
  await eventually(() => page.locator('.card .badge').allTextContents()).toEqual([
    'not ported yet',
    'not ported yet',
  ]);
  await eventually(() =>
    page.locator('.card img').evaluateAll((all) => all.map((each) => each.naturalWidth)),
  ).toEqual([512, 512]);
  await press(page, 'Check every sketch');
  await page.getByText('0 of 2 agree, 2 not ported yet').waitFor();
});

it.each([
  ['loop', 'cpu', 'gpu'],
  ['shader', 'gpu', 'cpu'],
] as const)('paints a %s alone, with its controls, and forks it', async (id, side, other) => {
  const page = await visit(`#/sketch/${id}?v=1&size=16x16`);
  const grey = async () => (await pixelsOf(page, side))[0];
  await eventually(grey).toBe(51);
  await page.locator(`[data-side=${other}]`).getByText('Not ported yet').waitFor();
  expect(await statusOf(page)).toBe('not ported yet');
  await type(page, 'grey', '0.6');
  await eventually(grey).toBe(153);

  await page.goto(`${server.url}#/fork/${id}?v=1&size=16x16&u.grey=0.4`);
  await page.locator('.editing').waitFor();
  await eventually(grey).toBe(102);
  expect([await statusOf(page), Number(await control(page, 'grey').inputValue())]).toEqual([
    'not ported yet',
    0.4,
  ]);
});
