import { expect, it } from 'vitest';
import { BUILT_INS } from '../../src/tools/accuracy/functions.ts';
import { measureAccuracy, SAMPLES } from '../../src/tools/accuracy/measure.ts';
import { useSession } from '../support/session.ts';

const session = useSession();
const measure = (glsl: string, exact, ...domain) => measureAccuracy(session.device, { glsl, exact, domain });

it('finds no error where there is none, so arguments and results travel bit for bit', async () => {
  const wide = [1e-6, 1e6];
  const found = await measure('-w', (_x, _y, _z, w) => -w, wide, wide, wide, wide);
  expect(found).toMatchObject({ maxAbsolute: 0, maxUlp: 0, nonFinite: 0 });
});

it('counts a known error in the units of each result', async () => {
  const found = await measure('uintBitsToFloat(floatBitsToUint(x) + 3u)', (x) => x, [1, 3.9]);
  expect(found).toMatchObject({ maxUlp: 3, medianUlp: 3, maxAbsolute: 3 * 2 ** -22 });
});

it('says where the worst error is, and counts results that are not finite apart', async () => {
  const glsl = 'x < 1.25 ? uintBitsToFloat(0x7f800000u) : x > 1.99 ? 1.0 : x';
  const { worstAt, nonFinite, maxAbsolute, medianUlp } = await measure(glsl, (x) => x, [1, 2]);
  expect(nonFinite / SAMPLES).toBeCloseTo(0.25, 1);
  expect([worstAt[0], maxAbsolute, medianUlp]).toEqual([expect.closeTo(2, 3), expect.closeTo(1, 3), 0]);
});

it("has each built-in's true twin, on a domain where it is defined", async () => {
  for (const builtIn of Object.values(BUILT_INS).flat()) {
    const { medianUlp, nonFinite } = await measureAccuracy(session.device, builtIn);
    // WebGL's own tests allow 2^-11, which is 2^13 ULP of a result near 1.
    expect([builtIn.glsl, nonFinite, medianUlp < 2 ** 13]).toEqual([builtIn.glsl, 0, true]);
  }
});
