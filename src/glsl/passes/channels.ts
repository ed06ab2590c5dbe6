import { Problem } from '../../common/problem.ts';
import type { Token } from '../preprocessor/tokens.ts';
import { placeOf, type ShaderSource } from '../source/source.ts';

/** The kinds of channel that read something by its name. */
export const NAMED_KINDS = ['buffer', 'picture'];
const REFUSED: Record<string, string> = {
  cubemap: 'a cube map',
  volume: 'a volume',
  video: 'a video',
  webcam: 'a webcam',
  music: 'sound',
  musicstream: 'sound',
  mic: 'sound from a microphone',
};

/** A channel that is never read may be of any kind. */
export function refuseChannels(source: ShaderSource, code: readonly Token[]): void {
  for (const [sampler, { kind }] of Object.entries(source.channels ?? {})) {
    const read =
      kind !== 'keyboard' && !NAMED_KINDS.includes(kind) && code.find(({ text }) => text === sampler);
    if (!read) continue;
    const what = Object.hasOwn(REFUSED, kind) ? REFUSED[kind] : `of the kind "${kind}"`;
    throw new Problem(
      'unsupported',
      `${sampler} is ${what}, which is not supported.`,
      placeOf(source, read.line),
    );
  }
}

export const hasMipmaps = ({ channels = {} }: ShaderSource): boolean =>
  Object.values(channels).some(({ filter }) => filter === 'mipmap');
