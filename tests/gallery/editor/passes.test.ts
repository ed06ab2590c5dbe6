import { expect, it } from 'vitest';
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
import { buffer, toyWith } from '../../support/shadertoy.ts';
import { eventually, press } from '../../support/site.ts';
import { useGallery } from '../sketchbook.ts';
import { AGREES } from './code.ts';

const visit = useGallery({ isHidden: true });

it('opens a dropped Shadertoy with a tab for each pass, steps it, debugs a buffer, and keeps an edit', async () => {
  const page = await visit('');
  const toy = toyWith({
    Common: 'const float STEP = 0.2;',
    'Buffer A': ['float sum = texture(iChannel0, p).x + STEP; o = vec4(sum);', buffer('A')],
    'Buffer B': ['o = texture(iChannel0, p) * vec4(1, 0, 0, 1);', buffer('A')],
    Image: ['o = texture(iChannel0, p);', buffer('B')],
  });
  await drop(page, { 'toy.json': JSON.stringify(toy) });
  await cornerOf(page, 'gpu').toEqual([51, 0, 0]);
  await press(page, 'Step forward');
  await cornerOf(page, 'gpu').toEqual([102, 0, 0]);

  await press(page, 'common');
  await write(page, 'common.frag', '\nconst float STEP = nothing;');
  await remarksOn(page, 'gpu').toMatch(/nothing/);
  await write(page, 'common.frag', 'const float STEP = 0.4;');
  await cornerOf(page, 'gpu').toEqual([204, 0, 0]);
  await eventually(async () => (await storedIn(page))[0].code.passes.common).toContain('0.4');
  await page.reload();
  await cornerOf(page, 'gpu').toEqual([204, 0, 0]);

  await press(page, 'Line by line');
  await page.getByLabel('Pass', { exact: true }).selectOption('bufferA');
  await eventually(() => page.locator('.debugger').innerText()).toMatch(/sum\s*0\.8/);
  await press(page, 'Rewind frames');
  await cornerOf(page, 'gpu').toEqual([102, 0, 0]);
  await press(page, 'Play frames');
  await cornerOf(page, 'gpu').toEqual([255, 0, 0]);
});

const showing = (name) =>
  `uniform sampler2D u_${name}; void main() { gl_FragColor = vec4(texture2D(u_${name}, vec2(0)).xxx, 1); }`;

it("gives each of a loop's buffers a tab, and names the pass that differs", async () => {
  const cpu = 'const buffers = { grey: () => 0.2 };\nconst pixel = (x, y, u) => cellAt(u.grey, 0, 0);';
  const page = await visit(linkTo({ cpu, shader: showing('grey') }));
  await press(page, 'grey.frag');
  await write(page, 'grey.frag', 'void main() { gl_FragColor = vec4(0.4, 0.4, 0.4, 1); }');
  await eventually(() => page.locator('main').innerText()).toContain('The first pass that differs is grey');
  await write(page, 'grey.frag', 'void main() { gl_FragColor = vec4(0.2, 0.2, 0.2, 1); }');
  await becomes(page, AGREES);
});

it('checks a p5 sketch that builds on its last frame against a buffer that is added or dropped', async () => {
  const cpu =
    'function setup() { createCanvas(16, 16); }\nfunction draw() { background(2.55 * frameCount); }';
  const page = await visit(linkTo({ cpu, shader: showing('bufferA') }, { query: 'frame=20' }));
  await press(page, 'Add a buffer');
  await cornerOf(page, 'gpu').toEqual([51, 51, 51]);
  await becomes(page, AGREES);

  const pass = await editorOf(page, 'bufferA.frag').innerText();
  await drop(page, { 'fade.js': cpu, 'fade.bufferA.frag': pass, 'fade.frag': showing('bufferA') });
  await eventually(async () => (await storedIn(page)).find(({ title }) => title === 'fade')?.code).toEqual({
    cpu,
    shader: showing('bufferA'),
    passes: { bufferA: pass },
  });
  expect(await storedIn(page)).toHaveLength(2);
});
