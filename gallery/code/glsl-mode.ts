// GLSL as CodeMirror reads it. Unlike the compiler it takes any text, half typed or wrong.
import { clike } from '@codemirror/legacy-modes/mode/clike';
import { type StreamParser, StringStream } from '@codemirror/streamparser';
import { type Tag, tags } from '@lezer/highlight';
import { BUILT_INS, KEYWORDS, TYPES } from './glsl-words.ts';

const setOf = (names: string[]) => Object.fromEntries(names.map((name) => [name, true]));

export const glslMode: StreamParser<unknown> = clike({
  name: 'glsl',
  keywords: setOf(KEYWORDS),
  types: setOf(TYPES),
  builtin: setOf(BUILT_INS.map(({ name }) => name)),
  blockKeywords: setOf(['for', 'while', 'do', 'if', 'else', 'struct']),
  atoms: setOf(['true', 'false']),
  hooks: {
    '#': (stream: StringStream) => {
      stream.eatWhile(/\w/);
      return 'meta';
    },
  },
});

/** What the mode's names for tokens stand for. */
const TAGS: Record<string, Tag> = {
  comment: tags.comment,
  keyword: tags.keyword,
  type: tags.typeName,
  meta: tags.meta,
  string: tags.string,
  number: tags.number,
  atom: tags.atom,
  builtin: tags.standard(tags.variableName),
  variable: tags.variableName,
};

export interface Token {
  text: string;
  tag?: Tag;
}

/** Each line's tokens, white space too. CodeMirror's own way to run a mode would load the whole editor. */
export function glslTokensOf(text: string): Token[][] {
  const state = glslMode.startState?.(2);
  return text.split(/\r?\n/).map((line) => {
    const tokens: Token[] = [];
    for (const stream = new StringStream(line, 2, 2); !stream.eol(); stream.start = stream.pos) {
      const name = glslMode.token(stream, state);
      tokens.push({ text: stream.current(), tag: TAGS[name ?? ''] });
    }
    return tokens;
  });
}
