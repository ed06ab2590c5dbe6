import fc from 'fast-check';
import { expect, it } from 'vitest';
import { checkInfo } from '../../src/core/check-info.ts';
import { formatLink, parseLink } from '../../src/core/state/query.ts';
import { randomState, seededDraw } from '../../src/core/state/random-state.ts';
import { defaultState } from '../../src/core/state/state.ts';

const number = { type: 'number', default: 1, min: -1e22, max: 1e22 };
// The first three share their names with the link's own.
const params = {
  size: number,
  v: { type: 'choice', options: ['a&b=c', 'd + e'], default: 'd + e' },
  zoom: { type: 'point', default: [0, 0], min: -5, max: 5 },
  ink: { type: 'colour', default: '#000000' },
  gain: number,
};
const info = checkInfo(
  { title: 'T', params, presets: { loud: { gain: 9, size: 3 } }, prepares: false },
  't.ts',
);
const VIEW = { zoom: number };
const parse = (query: string) => parseLink(info, VIEW, query);

it('carries any state and view', () => {
  for (let seed = 0; seed < 200; seed++) {
    const link = { state: randomState(info, seededDraw(seed)), view: { zoom: seed } };
    expect(parse(formatLink(info, VIEW, link))).toEqual({ ...link, ignored: [] });
  }
});

it('writes its version, and only what differs from the defaults', () => {
  const state = defaultState(info);
  expect(formatLink(info, VIEW, { state, view: { zoom: 1 } })).toBe('v=1');
  const changed = { ...state, seed: 7, values: { ...state.values, zoom: [1, 2] } };
  expect(formatLink(info, VIEW, { state: changed, view: { zoom: 4 } })).toBe('v=1&seed=7&u.zoom=1,2&zoom=4');
});

it('reads a link as a person types it', () => {
  const { state, ignored } = parse('gain=2&ink=#F00&preset=loud&size=64');
  expect(ignored).toEqual([]);
  expect(state).toMatchObject({ width: 64, values: { gain: 2, size: 3, ink: '#ff0000' } });
});

it('says so when a link is of another format, and keeps what it can', () => {
  expect(parse('v=2&seed=5')).toMatchObject({
    state: { seed: 5 },
    ignored: [{ name: 'v', why: expect.stringContaining('"2"') }],
  });
});

it('opens whatever is left of a damaged link', () => {
  const pieces = fc.constantFrom(
    'u.',
    'size',
    'stage',
    '__proto__',
    'constructor',
    '=',
    '&',
    '%',
    '99999',
    ',',
  );
  fc.assert(
    fc.property(fc.array(pieces), (query) => {
      const link = parse(query.join(''));
      expect(parse(formatLink(info, VIEW, link))).toEqual({ ...link, ignored: [] });
    }),
    { seed: 1 },
  );
});

it('a sketch that draws frame by frame has its frame in the link, and no time past its last', () => {
  const framed = { ...checkInfo({ title: '', prepares: false }, 'a.js'), hasFrames: true };
  expect(formatLink(framed, {}, parseLink(framed, {}, 'time=0.51'))).toBe('v=1&frame=32');
  expect(parseLink(framed, {}, 'time=5000')).toMatchObject({
    state: { time: 0 },
    ignored: [{ name: 'time' }],
  });
});
