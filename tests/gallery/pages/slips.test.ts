import { expect, it } from 'vitest';
import { becomes, linkTo, remarksOn, write } from '../../support/editor.ts';
import { eventually, withoutWebGl } from '../../support/site.ts';
import { useGallery } from '../sketchbook.ts';

const visit = useGallery({ isHidden: true });

const LOOP = 'function pixel(x, y, u) {\n  const grey = 0.5;\n  return grey;\n}';
const SHADER = `#version 300 es
out vec4 fragColor;
void main() {
  float level = 0.5, grey = level;
  fragColor = vec4(vec3(grey), 1.0);
}`;

it.each([
  ['the driver', undefined],
  ['the compiler', withoutWebGl],
])('offers the declared name for a misspelt one that %s refuses', async (_, before) => {
  const page = await visit(linkTo({ cpu: LOOP, shader: SHADER }), { before });
  for (const [right, wrong, hint] of [
    ['fragColor =', 'fragcolor =', /Line 5 Did you mean fragColor\?/],
    ['(grey)', '(gray)', /Did you mean grey\?/],
    ['(grey)', '(gl_fragCoord.x)', /Did you mean gl_FragCoord\?/],
  ]) {
    await write(page, 'shader.frag', SHADER.replace(right, wrong));
    await remarksOn(page, 'gpu').toMatch(hint);
  }
  await write(page, 'shader.frag', SHADER.replace('(grey)', '(brightness)'));
  await remarksOn(page, 'gpu').toContain('brightness');
  await remarksOn(page, 'gpu').not.toContain('Did you mean');
});

it('does so in the loop, but not for a name from p5', async () => {
  const page = await visit(linkTo({ cpu: LOOP.replace('return grey', 'return gray'), shader: SHADER }));
  await remarksOn(page, 'cpu').toContain('Did you mean grey?');
  await write(page, 'sketch.ts', 'function pixel(x) {\n  const sun = 1;\n  return sin(x) * sun;\n}');
  await remarksOn(page, 'cpu').toMatch(/sin is not defined.*Math\.sin/s);
  await remarksOn(page, 'cpu').not.toContain('Did you mean');
});

it("calls a shader's error a compile error, whoever finds it", async () => {
  const page = await visit(linkTo({ cpu: LOOP, shader: SHADER }));
  for (const wrong of [SHADER.replace('level;', 'level'), SHADER.replace('1.0)', '1.0')]) {
    await write(page, 'shader.frag', SHADER);
    await becomes(page, /exact|match/);
    await write(page, 'shader.frag', wrong);
    await eventually(() => page.locator('.explanation summary').innerText()).toContain('shader.frag');
    expect(await page.locator('.explanation summary strong').innerText()).toBe('compile');
  }
});
