import { expect, test } from 'vitest';
import { PictureMaker } from '../../src/core/parity/pictures.ts';
import { formatApart } from '../../src/core/parity/verdict.ts';

/** One row of greys, the shader's the other way round. */
function picturesOf(greys: number[]) {
  const size = { width: greys.length, height: 1 };
  const rowOf = (values) => Float32Array.from(values.flatMap((grey) => [grey, grey, grey, 1]));
  const maker = new PictureMaker(size);
  const tile = { x: 0, y: 0, ...size };
  maker.add({
    tile,
    reference: rowOf(greys),
    candidate: rowOf(greys.toReversed()),
    edges: [],
    outlines: [],
    mismatches: [0],
  });
  const { reference, shader, scale } = maker.finish();
  const redsOf = (bytes) => [...bytes].filter((_, at) => at % 4 === 0);
  expect(redsOf(shader)).toEqual(redsOf(reference).toReversed());
  return { reds: redsOf(reference), scale };
}

test.each([
  [[0.2, 0.4, 0.6], [51, 102, 153], undefined],
  [
    [0, 200, 1000],
    [0, 51, 255],
    [0, 1000],
  ],
  [
    [-4, -3, 1],
    [0, 51, 255],
    [-4, 1],
  ],
  [
    [0, 2 ** -20, 5 * 2 ** -20, NaN],
    [0, 51, 255, 0],
    [0, 5 * 2 ** -20],
  ],
])('the pictures of %j show their values', (greys, reds, scale) => {
  expect(picturesOf(greys)).toEqual({ reds, scale });
});

test('one far value does not leave the rest black', () => {
  const { reds } = picturesOf([...Array.from({ length: 200 }, (_, i) => i / 20), 1e9]);
  expect(reds[100]).toBeGreaterThan(100);
});

test('values that differ are never printed alike', () => {
  expect(formatApart([32.538, 1], [32.541, 1])).toEqual(['32.538, 1', '32.541, 1']);
  expect(formatApart([1], [1 + 2 ** -23])).toEqual(['1', '1.0000001']);
});
