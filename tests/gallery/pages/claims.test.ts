// What the page says is so of the pictures on show.
import { decode } from 'fast-png';
import { expect, it } from 'vitest';
import { becomes, linkTo } from '../../support/editor.ts';
import { eventually, pixelsOf, press, type } from '../../support/site.ts';
import { useGallery } from '../sketchbook.ts';

const visit = useGallery({ isHidden: true });

/** The shader's step adds 1/2048 to the right of two cells, which its `rounding` allows. */
const DRIFTING = {
  cpu: `const params = { steps: { type: 'integer', default: 256, min: 0, max: 999 } };
    const grid = () => ({ width: 2, height: 1, rounding: 0.001 });
    function step(u, next) {}
    const pixel = (x, y, u) => cellAt(u.grid, Math.floor(x / 8), 0) + Math.floor(y / 8) / 2;`,
  shader: `#version 300 es
    uniform sampler2D u_grid; out vec4 colour;
    void main() { colour = vec4(texelFetch(u_grid, ivec2(gl_FragCoord.x / 8.0, 0), 0).rrr + floor(gl_FragCoord.y / 8.0) / 2.0, 1); }`,
  step: `#version 300 es
    uniform sampler2D u_grid; uniform int u_generation; out vec4 cell;
    void main() {
      cell = texelFetch(u_grid, ivec2(gl_FragCoord.xy), 0);
      if (u_generation > 0) cell.x += floor(gl_FragCoord.x) / 2048.0;
    }`,
};

it('says of runs that drift that each step agrees, and describes the pictures on show', async () => {
  const page = await visit(linkTo(DRIFTING), { isHidden: false });
  await becomes(page, 'match, drifted');
  expect(await page.locator('.explanation summary').innerText()).toMatch(
    /^Each step that was checked agrees.*drifted apart/,
  );
  expect(await page.locator('.figures').innerText()).toMatch(/largest error\s0\.13\s.*pixels apart\s128/s);
  const [gpu, map] = [await pixelsOf(page, 'gpu'), await pixelsOf(page, 'difference')];
  expect([gpu[0], gpu[4 * 8]]).toEqual([128, 159]);
  expect([map[0] < 128, map[4 * 8]]).toEqual([true, 255]);

  await press(page, 'Worst pixel');
  await eventually(() => page.locator('.inspector td').allInnerTexts()).toEqual(['0.00000', '0.12500']);
  expect(await page.locator('.viewer .note').innerText()).toMatch(/times .* without the steps/);

  await type(page, 'steps', '2');
  await becomes(page, /^match$/);
  expect(await page.locator('.figures dd').first().innerText()).toBe('9.8e-4');
});

it('shows what a sketch leaves out, and nothing moves as the words come', async () => {
  const cpu = `const params = { octaves: { type: 'integer', default: 4, min: 1, max: 9 } };
      const caveats = (u) => [octavesCaveat(Math.log2(u.width), u.octaves), u.octaves > 8 && '<b>Far</b> too many.'];
      export default defineSketch({ title: 'Few', params, caveats, pixel: () => 0 });`;
  const page = await visit(linkTo({ cpu }));
  const words = () => page.locator('.viewer .note').innerText();
  await page.locator('[data-side=cpu] canvas').waitFor();
  const box = await page.locator('.viewer').boundingBox();
  expect(await words()).toBe('');
  await type(page, 'octaves', '9');
  await eventually(words).toMatch(/^4 of 9 octaves are painted: .*pixel\. <b>Far<\/b> too many\.$/);
  expect(await page.locator('.viewer').boundingBox()).toEqual(box);
});

it.each([
  ['its starter', undefined],
  ['an initialised uniform', '#version 300 es\nprecision highp float; uniform float k = 0.5; out vec4 c;'],
  ['no precision and no version', 'const float k = 0.5;\n#define c gl_FragColor'],
])('looks into any shader that the editor paints: %s', async (_, head) => {
  const page = await visit(
    head ? linkTo({ shader: `${head}\nvoid main() { c = vec4(k); }` }) : '#/new/shader',
  );
  await press(page, 'Line by line');
  await page.getByRole('button', { name: /^(fragColor|c|gl_FragColor) \(/ }).waitFor();
  await press(page, 'Other GPUs');
  await eventually(() => page.locator('.lint .answer').innerText()).toContain('It should.');
});

// The shader of "ramp" slips at this one pixel, where its red is the most for some way round.
it.each([1, 1.25, 2.625])('frames the very pixel, in a pane of any width, at density %f', async (density) => {
  const view = `zoom=128&centre=${20.5 / 1024},${10.5 / 1024}&pixel=20,10`;
  const page = await visit(`#/sketch/ramp?size=1024&u.slip=true&u.gain=0&${view}`, {
    deviceScaleFactor: density,
  });
  await page.locator('[data-side=gpu] canvas').waitFor();
  for (const width of [432.5, 431.3, 300.8]) {
    await page.addStyleTag({ content: `.hanging { --width: ${width}px }` });
    const { x, y, width: side } = await page.locator('[data-side=gpu] .marker').boundingBox();
    const clip = { x: x + 2, y: y + 2, width: side - 4, height: side - 4 };
    const { data, channels } = decode(await page.screenshot({ clip }));
    const reds = new Set(data.filter((_, at) => at % channels === 0));
    expect([...reds], `${width} px`).toEqual([expect.closeTo(25.5, -0.5)]);
  }
});
