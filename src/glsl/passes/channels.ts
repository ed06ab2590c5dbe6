// A sampler's settings are written in its shader: `#pragma channel iChannel0 buffer bufferA linear clamp`.
// So they are edited, stored and shared with the code, and no other tool minds them.

import { Problem } from '../../common/problem.ts';
import { spellingOf, type Token } from '../preprocessor/tokens.ts';
import { type Channel, placeOf, type ShaderSource } from '../source/source.ts';

const SETTINGS: Record<string, Partial<Channel>> = {
  nearest: { filter: 'nearest' },
  linear: { filter: 'linear' },
  mipmap: { filter: 'mipmap' },
  clamp: { wrap: 'clamp' },
  repeat: { wrap: 'repeat' },
  topdown: { isTopDown: true },
  srgb: { isSrgb: true },
};

const NAMED_KINDS = ['buffer', 'picture'];
const REFUSED: Record<string, string> = {
  cubemap: 'a cube map',
  volume: 'a volume',
  video: 'a video',
  webcam: 'a webcam',
  music: 'sound',
  musicstream: 'sound',
  mic: 'sound from a microphone',
};

/** Missing for any other directive. */
export function channelIn(
  directive: readonly Token[],
  place: { file: string; line: number },
): [sampler: string, Channel] | undefined {
  const tokens = directive.filter(({ kind }) => kind !== 'newline');
  const end = tokens.findIndex(({ text }, at) => at > 5 && text === 'from');
  const [, pragma, word, sampler, kind, ...rest] = tokens
    .slice(0, end < 0 ? undefined : end)
    .map(({ text }) => text);
  if (pragma !== 'pragma' || word !== 'channel') return undefined;
  const name = NAMED_KINDS.includes(kind) ? rest.shift() : kind;
  const unknown = rest.find((each) => !Object.hasOwn(SETTINGS, each));
  if (!name || unknown) {
    const form = `#pragma channel SAMPLER buffer NAME, or picture NAME, and then any of ${Object.keys(SETTINGS).join(', ')}`;
    throw new Problem(
      'compile',
      `${unknown ? `A channel has no setting "${unknown}". ` : ''}Write ${form}.`,
      place,
    );
  }
  const from = end < 0 ? undefined : spellingOf(tokens.slice(end + 1));
  const channel = { kind, name, from, filter: 'linear', wrap: 'clamp' };
  return [sampler, Object.assign(channel, ...rest.map((each) => SETTINGS[each]))];
}

export function channelPragma(
  sampler: string,
  { kind, name, filter, wrap, isTopDown, isSrgb, from }: Channel,
): string {
  const settings = NAMED_KINDS.includes(kind)
    ? [name, filter, wrap, isTopDown && 'topdown', isSrgb && 'srgb']
    : [];
  return ['#pragma channel', sampler, kind, ...settings, from && `from ${from}`].filter(Boolean).join(' ');
}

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
