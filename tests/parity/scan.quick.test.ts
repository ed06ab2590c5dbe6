import fc from 'fast-check';
import { expect, test } from 'vitest';
import { errorBetween, isWithin, scan } from '../../src/core/parity/scan.ts';

test('the fast scan agrees with the plain definition', () => {
  const value = fc.oneof(
    fc.constantFrom(0, 0.001, 0.0015, 0.002, 1000, 1003, -1000, NaN, Infinity),
    fc.float({ min: 0, max: 0.0078125 }),
  );
  const frames = fc.array(fc.array(value, { minLength: 8, maxLength: 8 }), { maxLength: 40 });
  const property = fc.property(frames, (pixels) => {
    const [a, b] = [0, 4].map((from) =>
      Float32Array.from(pixels.flatMap((pixel) => pixel.slice(from, from + 4))),
    );
    const errors = pixels.map((_, pixel) => errorBetween(a, pixel, b, pixel));
    const { suspects, maxError } = scan(a, b, 0.005);
    expect(suspects).toEqual(errors.flatMap((error, pixel) => (error <= 0.005 ? [] : [pixel])));
    expect(suspects).toEqual([...pixels.keys()].filter((pixel) => !isWithin(a, pixel, b, pixel, 0.005)));
    expect(maxError).toBe(Math.max(0, ...errors.filter((error) => error <= 0.005)));
  });
  fc.assert(property, { seed: 1 });
});
