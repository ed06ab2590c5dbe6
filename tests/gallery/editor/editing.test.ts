import { expect, it } from 'vitest';
import { violationsIn } from '../../support/axe.ts';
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
import { control, eventually, PHONE, press, type } from '../../support/site.ts';
import { useGallery } from '../sketchbook.ts';
import { AGREES, GREY, loop, shader } from './code.ts';

const visit = useGallery({ isHidden: true });

it('forks a sketch with its settings, and the verdict follows the typing', async () => {
  const page = await visit('#/sketch/ramp?size=16&u.gain=2');
  await page.getByRole('link', { name: 'Edit', exact: true }).click();
  await editorOf(page, 'shader.frag').waitFor();
  await becomes(page, AGREES);
  expect([await control(page, 'gain').inputValue(), await storedIn(page)]).toEqual(['2', []]);

  await write(page, 'shader.frag', GREY.shader);
  await becomes(page, 'mismatch');
  await press(page.locator('[data-twin=gpu]'), 'Work on this side alone');
  await becomes(page, 'not ported yet');
  await press(page.locator('[data-twin=gpu]'), 'Work on this side alone');
  await write(page, 'sketch.ts', GREY.cpu);
  await becomes(page, AGREES);
});

it("inlines a draft's loop to time it, and paints with that from then on", async () => {
  const params = "const params = { gain: { type: 'number', default: 0, min: 0, max: 1 } };";
  const cpu = params + loop("return new Error().stack.includes('at pixel') ? 0 : u.gain;");
  const page = await visit(linkTo({ cpu }), { isHidden: false });
  await eventually(() => page.locator('[data-caption=CPU] .time').innerText()).toMatch(/\d ms/);
  await type(page, 'gain', '1');
  await cornerOf(page, 'cpu').toEqual([255, 255, 255]);
});

it('shows each error on its line, with a hint, and keeps the last good pictures', async () => {
  const page = await visit(linkTo(GREY));
  await becomes(page, AGREES);
  await write(page, 'shader.frag', shader('float grey = 1;\n  gl_FragColor = vec4(grey);'));
  await remarksOn(page, 'gpu').toMatch(/Line 2 .*type float, not int.*Write 1\.0 for 1/s);
  await write(page, 'sketch.ts', loop('const a = 1;\n  return noise(x, y);'));
  await remarksOn(page, 'cpu').toMatch(/Line 3 noise is not defined.*valueNoise/s);
  expect(await page.locator('.cm-line:has(.cm-lintRange-error)').allInnerTexts()).toEqual([
    '  return noise(x, y);',
    '  float grey = 1;',
  ]);
  await write(page, 'sketch.ts', loop('return 1 +;'));
  await remarksOn(page, 'cpu').toMatch(/^Line 2 Unexpected token/);
  await becomes(page, 'error');
  for (const side of ['cpu', 'gpu']) await cornerOf(page, side).toEqual([51, 51, 51]);
});

it('marks a slip of the keys on its own line, with the name that was meant', async () => {
  const params = "const params = { blue: { type: 'number', default: 0.2, min: 0, max: 1 } };\n";
  const page = await visit(linkTo({ ...GREY, cpu: params + loop('return u.bleu + u.own;') }));
  await remarksOn(page, 'cpu').toMatch(/Line 3 There is no u\.bleu\. Did you mean u\.blue\?.*no u\.own/s);
  for (const [text, remark] of [
    [shader('gl_FragColr = vec4(1.0);'), /^Line 2 .*Should gl_FragColr be gl_FragColor/],
    [`\n${GREY.shader.replace('main', 'mian')}`, /^Line 2 .*Should mian be main/],
    [shader('float a = 1.0\n\n  // Grey.\n  gl_FragColor = vec4(a);'), /^Line 2 .*without a semicolon/],
  ]) {
    await write(page, 'shader.frag', text);
    await remarksOn(page, 'gpu').toMatch(remark);
  }
  // A uniform of the shader's is a name of `u` too.
  await write(page, 'shader.frag', `uniform float u_own, u_bleu;\n${GREY.shader}`);
  await remarksOn(page, 'cpu').toBe('');
});

it("presses a Shadertoy's mouse for as long as a drag lasts", async () => {
  const code = 'void mainImage(out vec4 o, vec2 p) { o = vec4(iMouse.x > 8.0, iMouse.z > 0.0, 0, 1); }';
  const page = await visit(linkTo({ shader: code }));
  await cornerOf(page, 'gpu').toEqual([0, 0, 0]);
  const { x, y, width, height } = await page.locator('[data-side=gpu]').boundingBox();
  await page.mouse.move(x + width * 0.6, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.8, y + height / 2);
  await cornerOf(page, 'gpu').toEqual([255, 255, 0]);
  await page.mouse.up();
  await cornerOf(page, 'gpu').toEqual([255, 0, 0]);
});

it('lets one side be played with alone, and names the habits of p5', async () => {
  const page = await visit('#/new');
  await becomes(page, 'not ported yet');
  await type(page, 'pixels', '32x32');
  await press(page, 'Start from a small shader');
  await becomes(page, AGREES);

  const added = "const params = { blue: { type: 'number', default: 0.6, min: 0, max: 1 } };\n";
  await write(page, 'sketch.ts', added + loop('return [x / u.width, 1 - y / u.height, u.blue];'));
  await remarksOn(page, 'cpu').toMatch(/In p5, y runs downwards/);
  await write(page, 'sketch.ts', added.replace('blue', 'red') + loop('return [255 * u.red, 128, 0];'));
  await remarksOn(page, 'cpu').toMatch(/from 0 to 1, not to 255/);
  expect(await control(page, 'red').inputValue()).toBe('0.6');
});

it('completes built-ins, the library and parameters, and declares what a shader needs', async () => {
  const page = await visit('#/fork/ramp?size=8');
  const complete = async (text: string, option: string) => {
    await page.keyboard.type(text);
    await page
      .getByRole('option')
      .filter({ has: page.getByText(option, { exact: true }) })
      .click();
  };
  await editorOf(page, 'shader.frag').press('ControlOrMeta+End');
  await complete('smooths', 'smoothstep');
  await complete(' valueN', 'valueNoise');
  await complete(' u_ban', 'u_bands');
  await editorOf(page, 'sketch.ts').press('ControlOrMeta+End');
  await complete('u.ba', 'bands');
  await complete(' + simplexN', 'simplexNoise');
  const [{ code }] = await storedIn(page);
  expect(code.shader).toMatch(
    /uniform int u_bands;\n#include "value-noise.glsl"\n.*smoothstep valueNoise u_bands$/s,
  );
  expect(code.cpu).toMatch(/u\.bands \+ simplexNoise$/);
});

it("opens a dropped shader of another dialect with its uniforms' controls, and names a file that it cannot", async () => {
  const page = await visit('', { isHidden: false });
  const toy =
    'uniform float level;\nvoid mainImage(out vec4 colour, vec2 at) { colour = vec4(level, iTime, 0, 0); }';
  await drop(page, { 'Toy.glsl': toy, 'notes.pdf': '\0' });
  await becomes(page, 'not ported yet');
  expect(await page.locator('.notice').innerText()).toContain('notes.pdf: This is not UTF-8 text');
  await type(page, 'level', '0.2');
  await cornerOf(page, 'gpu').toEqual([51, 0, 0]);
  await eventually(() => page.locator('[data-caption=GPU] .time').innerText()).toContain('ms');
});

it('edits a step shader', async () => {
  const page = await visit('#/fork/counter?size=4');
  await becomes(page, AGREES);
  await press(page, 'step.frag');
  const step = (loop: string) =>
    `#version 300 es\nuniform int u_generation; out vec4 cell;\nvoid main() { ${loop} cell.r++; }`;
  await write(page, 'step.frag', step('cell = vec4(0); for (int i = 0; i < 2 * u_generation; i++)'));
  await cornerOf(page, 'gpu').toEqual([8, 8, 8]);
  await write(page, 'step.frag', step('cell = vec4(0); while (u_generation == 3)'));
  await remarksOn(page, 'gpu').toMatch(/Line 3 .*endless/);
});

it.each([
  ['light', {}],
  ['dark, on a phone', { colorScheme: 'dark', ...PHONE }],
])('has no axe finding, and fits the screen: %s', async (_, options) => {
  const page = await visit(linkTo({ cpu: loop('return random(); // grey') }), {
    ...options,
    isHidden: false,
  });
  await remarksOn(page, 'cpu').toMatch(/random/);
  expect(await violationsIn(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
});
