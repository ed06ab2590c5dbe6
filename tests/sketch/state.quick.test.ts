import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkInfo } from '../../src/core/check-info.ts';
import { applyChoices, changedChoices } from '../../src/core/state/choices.ts';
import { inputsOf } from '../../src/core/state/inputs.ts';
import { randomState, seededDraw } from '../../src/core/state/random-state.ts';
import { sweepStates } from '../../src/tools/verify/sweep.ts';

const declared = {
  title: 'Test',
  prepares: false,
  params: {
    gain: { type: 'number', default: 0.1, min: -1, max: 1 },
    zoom: { type: 'integer', default: 2, min: 0, max: 40, breaksParity: { above: 9 } },
    smooth: { type: 'boolean', default: true },
    hash: { type: 'choice', options: ['integer', 'sine'], default: 'integer', breaksParity: ['sine'] },
    ink: { type: 'colour', default: '#8B4513' },
    at: { type: 'point', default: [0, 0], min: -5, max: 5 },
  },
  presets: { deep: { zoom: 8 } },
  stages: Object.fromEntries(['a', 'b', 'c'].map((name) => [name, { about: '', range: [0, 1] }])),
};
const info = checkInfo(declared, 'test.ts');
const read = (name, text) => applyChoices(info, { set: { [name]: text } }).values[name];

describe('values as people type them', () => {
  test.each([
    ['gain', ' .5 ', 0.5],
    ['gain', '+5e-1', 0.5],
    ['gain', '0,5', 0.5],
    ['gain', '-0,125', -0.125],
    ['gain', '\u22121', -1],
    ['zoom', '3.0', 3],
    ['smooth', 'False', false],
    ['smooth', '0', false],
    ['hash', 'Sine', 'sine'],
    ['ink', '8b4513', '#8b4513'],
    ['ink', '#FA0', '#ffaa00'],
    ['at', '[1, -2]', [1, -2]],
    ['at', '1 2', [1, 2]],
  ])('%s=%s', (name, text, value) => expect(read(name, text)).toEqual(value));

  test.each([
    ['gain', '', 'a number from -1 to 1'],
    ['gain', '1,000', 'The comma could mean 1000 or 1.000.'],
    ['gain', '0,1,2', 'a number from'],
    ['gain', '2', 'from -1 to 1'],
    ['gain', 'NaN', 'a number'],
    ['zoom', '1.5', 'a whole number'],
    ['zoom', '0x10', 'a whole number'],
    ['hash', 'md5', 'one of integer, sine'],
    ['ink', 'brown', 'a colour'],
    ['at', '1', 'a point'],
    ['at', '1,9', 'from -5 to 5'],
    ['gian', '1', 'Unknown parameter "gian". Choose from: gain, zoom'],
    ['constructor', '1', 'Unknown parameter'],
  ])('%s=%s is refused', (name, text, message) => expect(() => read(name, text)).toThrow(message));

  test.each([
    { size: '0x5' },
    { size: '16385x1' },
    { size: 'big' },
    { seed: '16777216' },
    { seed: '-1' },
    { stage: 'z' },
    { preset: 'toString' },
  ])('%o is refused', (choices) =>
    expect(() => applyChoices(info, choices)).toThrow(Object.keys(choices)[0]),
  );
});

test('any state survives being written as text', () => {
  const property = fc.property(fc.nat(), (seed) => {
    const state = randomState(info, seededDraw(seed));
    expect(applyChoices(info, changedChoices(info, state))).toEqual(state);
  });
  fc.assert(property, { seed: 1 });
});

test('inputs are rounded to float32, as uniforms are', () => {
  const u = inputsOf(info.params, applyChoices(info, { time: '0.1' }));
  expect(u).toMatchObject({
    width: 512,
    seed: 1,
    time: Math.fround(0.1),
    gain: Math.fround(0.1),
    hash: 'integer',
  });
  expect(u.ink).toEqual([0x8b, 0x45, 0x13].map((byte) => Math.fround(byte / 255)));
});

describe('a sweep', () => {
  const states = sweepStates(info, {}, 50);
  const seen = (pick) => new Set(states.map(pick));

  test('is the same every time, and reaches the ends of ranges, odd sizes and late times', () => {
    expect(sweepStates(info, {}, 50)).toEqual(states);
    expect([...seen(({ values }) => values.gain)]).toEqual(expect.arrayContaining([-1, 1]));
    expect(seen(({ width }) => width % 2).size).toBe(2);
    expect(seen(({ time }) => time)).toContain(3600);
  });

  test('skips what is declared to break parity, unless it is asked for', () => {
    expect([...seen(({ values }) => values.hash)]).toEqual(['integer']);
    expect(Math.max(...seen(({ values }) => values.zoom))).toBe(9);
    expect(
      sweepStates(info, { set: { hash: 'sine' } }, 5).every(({ values }) => values.hash === 'sine'),
    ).toBe(true);
  });

  test.each([1, 2, 50])('of %i tries every stage', (count) => {
    expect(new Set(sweepStates(info, {}, count).map(({ stage }) => stage))).toEqual(
      new Set([undefined, 'a', 'b', 'c']),
    );
  });
});

test.each([
  [{ params: { time: { type: 'boolean', default: true } } }, 'built in'],
  [{ params: { a: { type: 'number', default: 5, min: 0, max: 1 } } }, 'params.a.default'],
  [{ params: { a: { type: 'color', default: '#000' } } }, '"colour"'],
  [{ presets: { p: { nothing: 1 } } }, 'presets.p: Unknown parameter "nothing"'],
  [{ tolerance: { value: 0.01, why: 'Because.' } }, 'under 2/255'],
])('a sketch that declares %j is refused', (fault, message) => {
  expect(() => checkInfo({ ...declared, presets: {}, ...fault }, 'test.ts')).toThrow(message);
});
