// What a config file's entry and the library's options have in common, checked and turned into a request's fields.
import * as v from 'valibot';
import { Problem } from '../../../common/problem.ts';
import type { PictureData } from '../../../core/sketch/define.ts';
import { parseTolerance } from '../../../core/sketch/literals.ts';
import { MOST_SWEEPS } from '../../../tools/verify/sweep.ts';
import type { Settings } from './options.ts';
import type { VerifyRequest } from './request.ts';

const number = v.pipe(v.number(), v.finite());
const pair = v.strictTuple([number, number]);
const scalar = v.union([number, v.boolean(), v.string()]);
const setting = v.union(
  [scalar, v.array(v.union([scalar, v.array(scalar)]))],
  'Expected a number, true or false, text or a list of them',
);
const side = v.pipe(number, v.integer(), v.minValue(1));
const pixels = v.union(
  [v.instance(Uint8Array), v.instance(Uint8ClampedArray), v.instance(Uint16Array), v.instance(Float32Array)],
  "A picture's data is a Uint8Array, Uint8ClampedArray, Uint16Array or Float32Array",
);
const picture = v.object({ width: side, height: side, data: pixels });
const isPicture = (value: unknown): value is PictureData =>
  value instanceof Uint8Array || 'data' in Object(value);
const settingOrPicture = v.lazy((value) =>
  value instanceof Uint8Array ? v.instance(Uint8Array) : isPicture(value) ? picture : setting,
);
const range = v.union(
  [
    v.pipe(
      pair,
      v.check(([min, max]) => min <= max, 'The minimum is above the maximum'),
    ),
    v.strictObject({ oneOf: v.pipe(v.array(setting), v.nonEmpty()) }),
  ],
  'Expected [min, max] or { "oneOf": [values] }',
);

export const SETTINGS_SCHEMA = {
  referenceCmd: v.optional(v.pipe(v.string(), v.nonEmpty())),
  self: v.optional(v.boolean()),
  size: v.optional(v.union([v.string(), number, pair], 'Expected a size such as "800x600"')),
  seed: v.optional(number),
  time: v.optional(number),
  frame: v.optional(number),
  mouse: v.optional(v.strictTuple([number, number, v.optional(v.literal('pressed'))])),
  preset: v.optional(v.string()),
  set: v.optional(v.record(v.string(), settingOrPicture)),
  ranges: v.optional(v.record(v.string(), range)),
  sweep: v.optional(v.pipe(number, v.integer(), v.minValue(0), v.maxValue(MOST_SWEEPS))),
  tolerance: v.optional(v.union([number, v.string()])),
  acceptRounding: v.optional(v.boolean()),
};

const mapValues = <A, B>(record: Readonly<Record<string, A>> = {}, map: (value: A) => B): Record<string, B> =>
  Object.fromEntries(Object.entries(record).map(([name, value]) => [name, map(value)]));

export function requestOf(
  target: string,
  settings: Settings,
  reference: VerifyRequest['reference'],
): VerifyRequest {
  const { referenceCmd, self, size, seed, time, frame, mouse, preset, set, ranges, sweep, tolerance } =
    settings;
  if (reference && referenceCmd) throw new Problem('usage', 'Give a reference or a referenceCmd, not both.');
  if (self && (reference || referenceCmd)) throw new Problem('usage', 'Give a reference or self, not both.');
  const given = Object.entries(set ?? {});
  const inMemory = (name: string) => `${name} (in memory)`;
  return {
    target,
    reference: self ? { self } : referenceCmd ? { command: referenceCmd } : reference,
    size: size?.toString().replace(/^(\d+),(\d+)$/, '$1x$2'),
    seed: seed?.toString(),
    time: time?.toString(),
    frame: frame?.toString(),
    mouse: mouse?.filter((part) => part !== undefined).join(),
    preset,
    set: Object.fromEntries(
      given.map(([name, value]) => [name, isPicture(value) ? inMemory(name) : String(value)]),
    ),
    inMemory: Object.fromEntries(
      given.flatMap(([name, value]) => (isPicture(value) ? [[inMemory(name), value]] : [])),
    ),
    ranges: mapValues(ranges, (each) =>
      'oneOf' in each ? { values: each.oneOf.map(String) } : { min: each[0], max: each[1] },
    ),
    sweep,
    acceptRounding: settings.acceptRounding,
    tolerance: tolerance === undefined ? undefined : parseTolerance(String(tolerance)),
  };
}
