import * as lib from 'diptych';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import fbmSketch from '../../sketches/fbm.ts';
import { byName, FRACTALS, NOISES, PERIOD } from './noises.ts';
import { scatter } from './twins.ts';

fc.configureGlobal({ seed: 1, numRuns: 500 });

/** Multiples of a power of two, which add without rounding. */
const steps = (reach: number, perUnit: number) =>
  fc.integer({ min: -reach * perUnit, max: reach * perUnit }).map((n) => n / perUnit);
// Quarters lie on the borders of cells and of triangles, which is where a seam would be.
const coordinate = fc.oneof(steps(10000, 65536), steps(8, 65536), steps(8, 4));
const triple = (each) => fc.tuple(each, each, each);
const point = triple(coordinate);
const seed = fc.integer();
const plus = (a: number[], b: readonly number[], times = [1, 1, 1]) => a.map((v, i) => v + b[i] * times[i]);

test("improved noise has Perlin's value at (3.14, 42, 7)", () => {
  expect(lib.perlinNoise(3.14, 42, 7)).toBe(0.13691995878400012);
});

test('improved noise is 0 at whole points, and repeats every 256', () => {
  fc.assert(
    fc.property(point, triple(steps(9, 1)), (p, laps) => {
      expect(Math.abs(lib.perlinNoise(...p.map(Math.floor)))).toBe(0);
      expect(lib.perlinNoise(...plus(p, laps, [256, 256, 256]))).toBe(lib.perlinNoise(...p));
    }),
  );
});

test("hash is Wellons's lowbias32", () => {
  const lowbias32 = (n: bigint) => {
    n = BigInt.asUintN(32, (n ^ (n >> 16n)) * 0x7feb352dn);
    n = BigInt.asUintN(32, (n ^ (n >> 15n)) * 0x846ca68bn);
    return Number(n ^ (n >> 16n));
  };
  fc.assert(fc.property(seed, (n) => lib.hash(n) === lowbias32(BigInt(n >>> 0))));
});

test('neighbouring cells, layers and seeds have even, unrelated random numbers', () => {
  for (const way of [
    [1, 0, 0, 0],
    [0, 1, 0, 0],
    [0, 0, 1, 0],
    [0, 0, 0, 1],
  ]) {
    const counts = new Array(64).fill(0);
    for (let i = 0; i < 6400; i++) {
      const cell = [2 * (i % 80), 2 * Math.floor(i / 80), 0, 1];
      const [here, there] = [cell, plus(cell, way, way)].map((at) => Math.floor(8 * lib.random3d(...at)));
      counts[8 * here + there]++;
    }
    // Chi-square with 63 degrees of freedom passes 103.4 once in a thousand.
    expect(counts.reduce((sum, count) => sum + (count - 100) ** 2 / 100, 0)).toBeLessThan(103.4);
  }
});

describe.each(Object.entries({ ...NOISES, ...FRACTALS }))('%s', (_, noise) => {
  const { at, range, steepest, travel, tiles } = noise;

  test('stays in its range, and uses a good part of it', () => {
    fc.assert(fc.property(point, seed, (p, s) => at(...p, s) >= range[0] && at(...p, s) <= range[1]));
    const values = scatter([100, 100, 100], 5000).map((p) => at(...p, 1));
    expect(Math.max(...values) - Math.min(...values)).toBeGreaterThan(0.3 * (range[1] - range[0]));
  });

  test('is continuous, across borders too', () => {
    fc.assert(
      fc.property(point, triple(steps(1, 4)), seed, (p, way, s) => {
        const nudge = way.map((v) => v / 2 ** 20);
        const change = at(...plus(p, nudge), s) - at(...plus(p, nudge, [-1, -1, -1]), s);
        return Math.abs(change) <= steepest * 2 * Math.hypot(...nudge) + 1e-10;
      }),
    );
  });

  if (travel) {
    test('travels by its seed', () => {
      const cell = triple(steps(5000, 1).map((n) => 2 * n));
      fc.assert(
        fc.property(point, cell, seed, (p, c, s) => {
          const moved = lib.seedAt3d(...plus([0, 0, 0], c, travel), s);
          expect(at(...p, moved)).toBeCloseTo(at(...plus(p, c), s), 9);
        }),
      );
    });
  }

  if (tiles) {
    test('repeats', () => {
      fc.assert(
        fc.property(point, triple(steps(100, 1)), seed, (p, laps, s) => {
          expect(at(...plus(p, laps, PERIOD), s)).toBeCloseTo(at(...p, s), 12);
        }),
      );
    });
  }
});

describe.each(Object.entries(NOISES).filter(([, { tiles }]) => tiles))('%s', (name, { tiles, steepest }) => {
  const axes = name.endsWith('3d') ? 3 : 2;
  const tiled = (p, periods, s) => byName(name)(...p.slice(0, axes), ...periods.slice(0, axes), s);

  test('is the plain noise at periods of 0', () => {
    fc.assert(
      fc.property(point, seed, (p, s) => {
        expect(tiled(p, [0, 0, 0], s)).toBeCloseTo(NOISES[tiles].at(...p, s), 12);
      }),
    );
  });

  test('joins its opposite edges at any period', () => {
    const period = fc.integer({ min: 1, max: 9 });
    fc.assert(
      fc.property(point, triple(period), fc.nat(axes - 1), seed, (p, periods, axis, s) => {
        if (name === 'tiledSimplexNoise') periods[1] *= 2;
        const gap =
          tiled(p.with(axis, 1e-6), periods, s) - tiled(p.with(axis, periods[axis] - 1e-6), periods, s);
        return Math.abs(gap) <= steepest * 2.01e-6;
      }),
    );
  });
});

test('a sum of octaves grows smoothly with their number, from nothing', () => {
  expect(lib.fbm(0.3, 0.4, 0, 2, 0.5, 1)).toBe(0);
  expect(lib.fbm(0.3, 0.4, 1, 2, 0.5, 1)).toBe(lib.gradientNoise(0.3, 0.4, 1));
  fc.assert(
    fc.property(point, fc.nat(8), seed, ([x, y], octaves, s) => {
      expect(lib.fbm(x, y, octaves + 1e-9, 2, 0.8, s)).toBeCloseTo(lib.fbm(x, y, octaves, 2, 0.8, s), 8);
    }),
  );
});

test('the fbm sketch joins its opposite edges when seamless', () => {
  const { params, prepare, pixel } = fbmSketch;
  const within = ({ min, max }) => fc.double({ min, max, noNaN: true });
  const side = fc.integer({ min: 16, max: 600 });
  const inputs = fc.record({
    width: side,
    height: side,
    seed: fc.nat(2 ** 24 - 1),
    time: within({ min: 0, max: 3600 }),
    style: fc.constantFrom(...params.style.options),
    octaves: fc.integer({ min: params.octaves.min, max: params.octaves.max }),
    offset: fc.tuple(within(params.offset), within(params.offset)),
    ...Object.fromEntries(
      ['scale', 'lacunarity', 'gain', 'drift'].map((name) => [name, within(params[name])]),
    ),
  });
  const grey = { mistake: 'none', contrast: 1, low: [0, 0, 0], middle: [0.5, 0.5, 0.5], high: [1, 1, 1] };

  const widestGap = (chosen, seamless: boolean) => {
    const u = { ...chosen, ...grey, seamless };
    Object.assign(u, prepare(u));
    const gaps = [0.1, 0.35, 0.8].flatMap((share) => [
      pixel(0, share * u.height, u)[0] - pixel(u.width, share * u.height, u)[0],
      pixel(share * u.width, 0, u)[0] - pixel(share * u.width, u.height, u)[0],
    ]);
    return Math.max(...gaps.map(Math.abs));
  };
  // The frequencies are float32, so a lap is only that nearly whole.
  fc.assert(fc.property(inputs, (chosen) => widestGap(chosen, true) < 1e-4));
  expect(fc.sample(inputs, 20).some((chosen) => widestGap(chosen, false) > 0.01)).toBe(true);
});
