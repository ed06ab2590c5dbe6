import { expect, it } from 'vitest';
import { downloadBy, eventually, hiddenOnceTimed, press, withoutWebGl } from '../../support/site.ts';
import { useGallery } from '../sketchbook.ts';

const visit = useGallery();

it('measures the built-ins, checks every sketch, and saves what it has found', async () => {
  const page = await visit('', { before: hiddenOnceTimed('.device-sketches') });
  await page.getByRole('link', { name: 'Check this device' }).click();
  await press(page, 'Check this device');
  const summary = page.locator('.device-summary p').first();
  await eventually(() => summary.innerText()).not.toBe('Not checked yet.');
  expect(await summary.innerText()).not.toMatch(/^0 of/);
  await page.getByText('Timing the sketches').waitFor();
  await eventually(() => page.locator('.device-sketches').innerText()).toMatch(/\d ms\s+[\d.]+ ms/);
  await press(page, 'Stop checking');
  await page.evaluate(() => setHidden(false));
  await page.getByText(/^3 of 6 agree, \d not timed\. Stopped before the end\.$/).waitFor();

  const report = JSON.parse(String((await downloadBy(page, 'Save the report')).bytes));
  expect(report).toMatchObject({ version: 1, complete: false, software: true, samples: 65536 });
  expect(report.results).toMatchObject([
    { name: 'ramp', verdict: expect.stringMatching(/exact|match/), gpuMs: expect.any(Number) },
    { name: 'tie', verdict: 'mismatch', maxError: 1 },
    { name: 'counter' },
    { name: 'slow', verdict: 'exact' },
    { name: 'typo', verdict: 'error', message: expect.stringContaining('part.glsl:2') },
    { name: 'broken', verdict: 'error' },
  ]);
  expect(report.accuracy).toHaveLength(await page.locator('.device-functions tbody tr').count());
  const [sine] = report.accuracy;
  expect(sine).toMatchObject({ glsl: 'sin(x)', domain: [[-Math.PI, Math.PI]] });
  expect(await page.locator('.device-functions tbody td').first().innerText()).toBe(
    sine.maxAbsolute.toExponential(1),
  );
});

it('says so where there is no WebGL2', async () => {
  const page = await visit('#/device', { before: withoutWebGl });
  await press(page, 'Check this device');
  await page.getByText(/cannot be checked.*WebGL2/).waitFor();
});
