import { expect, it } from 'vitest';
import { patched } from '../../gallery/sketch/model/patch.ts';
import { Settings } from '../../gallery/sketch/model/settings.ts';
import { frameOf, timeOf } from '../../src/core/state/state.ts';

const gap = { type: 'integer', default: 1, min: 1, max: 99, step: 7 };
const sketch = { info: { params: { gap }, presets: {}, stages: {}, hasFrames: true } };

it.each(['v=1&frame=4', 'v=1&time=0.05'])(
  'stores one spelling of a frame after %s, and undoes it',
  (query) => {
    const settings = new Settings(sketch, query);
    let stored = query;
    settings.onChange = (patch) => {
      stored = patched(stored, patch);
    };
    settings.change({ time: timeOf(8) });
    expect(stored).toBe('v=1&frame=8');
    settings.undo();
    expect([stored, frameOf(settings.state.value.time)]).toEqual([query, 4]);
  },
);

it("randomises a p5 sketch's slider to one of its steps", () => {
  const settings = new Settings(sketch);
  settings.randomise(() => 0.4);
  expect(settings.state.value.values.gap).toBe(36);
});
