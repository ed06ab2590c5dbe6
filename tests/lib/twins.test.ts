import { expect, test } from 'vitest';
import { scatter, useTwinCheck } from './twins.ts';

const expectTwins = useTwinCheck();
const points = scatter([10, 10, 10, 10]);

test('twins that agree pass', () =>
  expectTwins({ glsl: 'p.wzy', ts: (_, y, z, w) => [w, z, y], points, tolerance: 0 }));

test.each([
  ['a wrong value', (x: number, y: number) => [x, y + 0.01]],
  ['a missing value', (x: number) => x],
  ['NaN', (x: number) => [x, Number.NaN]],
])('%s is caught', (_, ts) =>
  expect(expectTwins({ glsl: 'p.xy', ts, points, tolerance: 1e-3 })).rejects.toThrow('p.xy differs at'),
);
