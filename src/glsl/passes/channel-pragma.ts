// A sampler's settings are written in its shader: `#pragma channel iChannel0 buffer bufferA linear clamp`.
// So they are edited, stored and shared with the code, and no other tool minds them.

import { Problem } from '../../common/problem.ts';
import { spellingOf, type Token } from '../preprocessor/tokens.ts';
import type { Channel } from '../source/source.ts';
import { NAMED_KINDS } from './channels.ts';

const SETTINGS: Record<string, Partial<Channel>> = {
  nearest: { filter: 'nearest' },
  linear: { filter: 'linear' },
  mipmap: { filter: 'mipmap' },
  clamp: { wrap: 'clamp' },
  repeat: { wrap: 'repeat' },
  topdown: { isTopDown: true },
  srgb: { isSrgb: true },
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
