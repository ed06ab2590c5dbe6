// What the samplers that a shader has tied to channels are given.

import { Problem } from '../../common/problem.ts';
import type { Scene } from '../../core/scene.ts';
import { isTable } from '../../core/state/inputs.ts';
import type { Size } from '../../core/state/state.ts';
import { translate } from '../../glsl/passes/translate.ts';
import { type Channel, placeOf, type ShaderSource } from '../../glsl/source/source.ts';
import { toLinear } from '../../library/palette.ts';
import { makeTable, type Table } from '../../library/table.ts';

/** Shadertoy's, with no key down. */
const KEYBOARD = makeTable(256, 3);

const converted = new WeakMap<Table, Record<string, Table>>();

/** Missing for a buffer that is not painted yet. Throws, at the line that first reads it, if there is no such thing. */
export function channelValue(
  scene: Scene,
  source: ShaderSource,
  sampler: string,
  channel: Channel,
): Table | undefined {
  const { kind, name, from } = channel;
  const { inputs, pair } = scene;
  const value = Object.hasOwn(inputs, name) ? inputs[name] : undefined;
  const buffers = pair.info.buffers?.names ?? [];
  if (kind === 'keyboard') return KEYBOARD;
  if (kind === 'buffer' && buffers.includes(name)) return value as Table | undefined;
  if (kind === 'picture' && isTable(value)) return asRead(value, channel);

  const message =
    kind === 'buffer'
      ? `${sampler} reads the buffer ${name}, and there is none of that name.${buffers.length > 0 ? ` There is ${buffers.join(', ')}.` : ''}`
      : `${sampler} needs a picture${from ? `, which was ${from}` : ''}. On a page, choose or drop one for ${name}. In a command, give --set ${name}=FILE.`;
  throw new Problem(kind, message, placeOf(source, translate(source).words.get(sampler)?.line ?? 0));
}

/** By their samplers. A shader may ask for the size of a channel that it never reads. */
export function channelSizes(
  { inputs, state, pass }: Scene,
  { channels = {} }: ShaderSource,
): Record<string, Size | undefined> {
  const sizeOf = ({ kind, name }: Channel) =>
    kind === 'keyboard'
      ? KEYBOARD
      : ((inputs[name] as Size | undefined) ?? (kind === 'buffer' ? (pass?.picture ?? state) : undefined));
  return Object.fromEntries(Object.entries(channels).map(([sampler, channel]) => [sampler, sizeOf(channel)]));
}

/** The same table each time, so that it is sent to each worker and GPU once. */
function asRead(picture: Table, { isTopDown, isSrgb }: Channel): Table {
  if (!isTopDown && !isSrgb) return picture;
  const { width, height, data } = picture;
  const number = (at: number) => {
    const value = data[isTopDown ? at + (height - 1 - 2 * Math.floor(at / (width * 4))) * width * 4 : at];
    return isSrgb && at % 4 !== 3 ? toLinear(value) : value;
  };
  const known = converted.get(picture) ?? {};
  converted.set(picture, known);
  known[`${isTopDown} ${isSrgb}`] ??= { ...picture, data: data.map((_, at) => number(at)) };
  return known[`${isTopDown} ${isSrgb}`];
}
