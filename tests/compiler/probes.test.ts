import { expect, test } from 'vitest';
import { valuesFor, wholeOf } from '../../src/core/region.ts';
import { build } from '../../src/sides/simd/build.ts';
import { Runner } from '../../src/sides/simd/runner.ts';
import { buildProbed } from '../../src/tools/probes/build.ts';
import { generate } from './generate.ts';

const SIZE = { width: 10, height: 6 };
const [first, count] = (process.env.DIPTYCH_FUZZ ?? '101+6').split('+').map(Number);

// A probe changes which branches are flattened and which loops are unrolled, and single points share no row or column.
test(`${count} generated programs paint the same with each probe, and point by point`, () => {
  const centres = Float64Array.from(
    { length: 120 },
    (_, i) => (i % 2 ? Math.floor(i / 20) : (i / 2) % 10) + 0.5,
  );
  for (let seed = first; seed < first + count; seed++) {
    const [plain, ...probed] = [
      undefined,
      { kind: 'undefined', mayHaveMipmaps: true },
      { kind: 'non-finite' },
      { kind: 'trace' },
    ].map((variant) => {
      const runner = new Runner((variant ? buildProbed : build)(generate(seed), variant).compiled);
      runner.use({ u_seed: seed % 9 });
      return runner;
    });
    const picture = valuesFor(SIZE);
    plain.paint(wholeOf(SIZE), picture);
    for (const runner of [plain, ...probed]) expect(runner.sample(centres), `seed ${seed}`).toEqual(picture);
  }
});
