import { expect, it } from 'vitest';
import { violationsIn } from '../../support/axe.ts';
import { becomes, editorOf, linkTo, remarksOn } from '../../support/editor.ts';
import { eventually, press } from '../../support/site.ts';
import { useGallery } from '../sketchbook.ts';
import { AGREES, loop, shader } from './code.ts';

const visit = useGallery({ isHidden: true });

// They part in the third turn.
const TWINS = {
  cpu: loop(`let sum = 0;
  for (let i = 0; i < 4; i++) {
    const wave = Math.sin(x * 0.37 + i);
    sum += i < 2 ? wave : wave * 0.3;
  }
  return sum / 8 + 0.5;`),
  shader: shader(`float total = 0.0;
  for (int i = 0; i < 4; i++) {
    float wave = sin(gl_FragCoord.x * 0.37 + float(i));
    total += i < 2 ? wave : wave + 0.3;
  }
  gl_FragColor = vec4(vec3(total / 8.0 + 0.5), 1.0);`),
};

it('marks the line on each side where the twins part, and cures it in one click that can be undone', async () => {
  const page = await visit(linkTo(TWINS));
  await remarksOn(page, 'cpu').toContain('Line 5 The shader parts from this at its line 5.');
  await remarksOn(page, 'gpu').toMatch(/^Line 5 .*matches with total \+= i < 2 \? wave : wave \* 0.3;/s);
  expect(await page.locator('.cm-lintRange').count()).toBeGreaterThanOrEqual(2);
  expect(await violationsIn(page)).toEqual([]);

  await press(page.locator('[data-twin=gpu]'), 'Change it');
  await becomes(page, AGREES);
  await remarksOn(page, 'cpu').toBe('');
  await editorOf(page, 'shader.frag').press('ControlOrMeta+z');
  await becomes(page, 'mismatch');
});

it("opens Line by line at the turn where they part, with the loop's values beside the shader's", async () => {
  const page = await visit(linkTo(TWINS));
  await page.locator('.explanation summary', { hasText: 'diverges' }).click();
  await press(page, 'Follow it line by line');
  const rowOf = (line: number) => () => page.locator(`.listing [data-line="${line}"] .notes`).innerText();
  await eventually(rowOf(3)).toContain('turn 3 of 4');
  await eventually(rowOf(4)).toMatch(/= loop's wave$/);
  await eventually(rowOf(5)).toMatch(/^total [-\d.]+ ≠ loop's sum [-\d.]+$/);
  await press(page, 'Previous turn at line 3');
  await eventually(rowOf(5)).toMatch(/^total [-\d.]+ = loop's sum$/);
});
