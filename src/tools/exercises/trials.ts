import type { Scene } from '../../core/scene.ts';
import type { SketchInfo } from '../../core/sketch/info.ts';
import { changedChoices } from '../../core/state/choices.ts';
import { randomValues, seededDraw, withinReach } from '../../core/state/random-state.ts';
import { defaultState, type State } from '../../core/state/state.ts';

/** Wide and tall, even and odd, and all large enough to see what is wrong. */
const SIZES = [
  [320, 180],
  [180, 320],
  [255, 255],
  [301, 200],
  [200, 263],
  [384, 161],
  [192, 192],
];
/** A beginner is not asked to keep float32 exact for an hour. */
const LATEST_TIME = 10;

export const TRIALS = SIZES.length + 1;

/** The picture as it opens, then others in which the size, seed, time, mouse and every parameter vary. Always the same ones. */
export function trialsOf(info: SketchInfo): State[] {
  const draw = seededDraw(1);
  const varied = SIZES.map(
    ([width, height]): State => ({
      ...defaultState(info),
      width,
      height,
      seed: Math.floor(draw() * 1000),
      time: Number((draw() * LATEST_TIME).toFixed(2)),
      mouse: [Math.floor(draw() * width), Math.floor(draw() * height)],
      values: randomValues(info.params, draw, 0.25),
    }),
  );
  // A p5 sketch is asked for early frames. Its size still varies, so that an answer must read it.
  const reached = varied.map((state) => {
    const { time, values } = withinReach(info, state);
    return { ...state, time, values };
  });
  return [defaultState(info), ...reached];
}

/** The states that take just one setting from `trial`, and the rest from the first picture. */
export function oneAtATime(info: SketchInfo, { width, height, seed, time, mouse, values }: State): State[] {
  const first = defaultState(info);
  const params = Object.entries(values).map(([name, value]) => ({
    values: { ...first.values, [name]: value },
  }));
  return [{ width, height }, ...params, { seed }, { time }, { mouse }].map((one) => ({ ...first, ...one }));
}

/** Such as `size 320x180, seed 7, rings 12`. */
export function describeTrial({ pair: { info }, state }: Scene): string {
  const { set, ...settings } = changedChoices(info, state);
  const named = Object.entries({ ...settings, ...set });
  return named.map(([name, text]) => `${name} ${text}`).join(', ') || 'its first settings';
}
