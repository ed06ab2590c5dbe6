import { expect, test } from 'vitest';
import { defaultState } from '../../src/core/state/state.ts';
import { variationsOf } from '../../src/tools/export/sheet/variations.ts';

const uniform = (name, type) => ({ type: 'uniform', default: '', uniform: { name, type } });
const params = {
  gain: { type: 'number', default: 1, min: 0, max: 2, step: 0.5 },
  bands: { type: 'integer', default: 3, min: 1, max: 4 },
  tint: { type: 'colour', default: '#000033' },
  style: { type: 'choice', default: 'a', options: ['a', 'b..c'] },
  light: uniform('u_light', 'vec4'),
  cells: uniform('u_cells', 'ivec2'),
  photo: uniform('u_photo', 'sampler2D'),
};
const labels = (vary, count, more = {}) =>
  variationsOf({ params, ...more }, { ...defaultState({ params }), seed: 5 }, { vary, count })
    .map(({ label }) => label.replace(/\w+=/g, ''))
    .join(' | ');

test.each([
  [undefined, 3, '5 | 6 | 7'],
  [{ gain: '' }, 4, '0 | 0.667 | 1.333 | 2'],
  [{ gain: '2..1..2' }, 4, '2 | 1.5 | 1'],
  [{ gain: '1..2' }, 1, '1'],
  [{ bands: '' }, undefined, '1 | 2 | 3 | 4'],
  [{ bands: '3..2' }, 9, '3 | 2'],
  [{ style: '' }, undefined, 'a | b..c'],
  [{ tint: '#000..ff0014', time: '-1..1' }, 3, '#000000 -1 | #80000a 0 | #ff0014 1'],
  [{ u_light: '#ff0000..0,0,1,0' }, 3, '#ff0000 | 0.5,0,0.5,0.5 | 0,0,1,0'],
  [{ cells: '0,0..3,8', mouse: '0,0..1,2' }, 3, '0,0 0,0 | 2,4 0.5,1 | 3,8 1,2'],
])('runs %j through %s', (vary, count, wanted) => expect(labels(vary, count)).toBe(wanted));

test("keeps a p5 sketch's slider on its steps", () =>
  expect(labels({ gain: '' }, 4, { hasFrames: true })).toBe('0 | 0.5 | 1 | 2'));

test.each([
  [{ gian: '' }, /Unknown name to vary "gian".*seed.*gain/],
  [{ gain: '1' }, /gain takes a range such as 0\.\.2, not "1"/],
  [{ gain: '1...2' }, /takes a range/],
  [{ bands: '1..2.5' }, /bands takes a whole number/],
  [{ photo: '' }, /photo is a picture/],
])('refuses %j', (vary, message) => expect(() => labels(vary)).toThrow(message));
