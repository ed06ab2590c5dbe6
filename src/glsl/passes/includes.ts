import { Problem } from '../../common/problem.ts';
import type { LenientPreprocessor } from '../preprocessor/lenient.ts';
import { spellingOf, type Token, tokenise } from '../preprocessor/tokens.ts';
import { ShaderError } from '../source/error.ts';
import type { Channel, Origin, ShaderSource } from '../source/source.ts';
import { channelIn } from './channel-pragma.ts';
import { preprocessorFor } from './entry.ts';

export interface ShaderFile {
  file: string;
  text: string;
  /** For a text that was cut out of its file: the file's line for each of its own. */
  lines?: readonly number[];
  isLibrary?: boolean;
}

/** Finds the file that `from` means by `name`. */
export type FindInclude = (name: string, from: string) => ShaderFile | undefined;

/** Of a shader with all that it includes, in characters. */
export const MAX_SOURCE_LENGTH = 2 ** 20;
const MAX_INCLUDE_DEPTH = 32;

export const tooLong = (file: string): Problem =>
  new Problem('limit', 'The shader, with what it includes, is past the limit of 1 MB.', { file });

/** Puts each `#include`d file in place, once, however many files ask for it. `common` goes before it all. */
export function expandIncludes(main: ShaderFile, find: FindInclude, common?: ShaderFile): ShaderSource {
  const files: string[] = [];
  const library: number[] = [];
  const lines: string[] = [];
  const origins: Origin[] = [];
  const preprocessor = preprocessorFor(main.text.includes('mainImage') ? tokenise(main.text) : []);
  const channels = new Map<string, Channel>();
  let length = 0;

  function add({ file, text, lines: ownLines, isLibrary }: ShaderFile, chain: string[]): void {
    length += text.length;
    if (length > MAX_SOURCE_LENGTH) throw tooLong(main.file);
    const index = files.push(file) - 1;
    if (isLibrary) library.push(index);
    if (index === 0 && common) add(common, [...chain, common.file]);
    const rows = text.split(/\r\n?|\n/);
    const tokens = text.includes('#') ? tokenise(text, false, '#') : [];
    const lineOf = (row: number) => ownLines?.[row] ?? row + 1;
    let row = 0;
    const keepUntil = (end: number) => {
      for (; row < end; row++) {
        lines.push(rows[row]);
        origins.push([index, lineOf(row)]);
      }
    };
    for (const { directive, rowsBefore } of directivesIn(tokens)) {
      const place = { file, line: lineOf(directive[0].line - 1) };
      const channel = preprocessor.isActive && channelIn(directive, place);
      if (channel) channels.set(...channel);
      const name = preprocessor.isActive ? includedBy(directive) : undefined;
      if (name === undefined) follow(preprocessor, [...directive, tokens[tokens.length - 1]]);
      else {
        keepUntil(rowsBefore);
        include(name, place, chain);
        row = directive[directive.length - 1].line;
      }
    }
    keepUntil(rows.length);
  }

  function include(name: string, place: { file: string; line: number }, chain: string[]): void {
    const included = find(name, place.file);
    if (!included)
      throw new Problem('include', `"${name}" is neither beside this file nor in the library.`, place);
    const longer = [...chain, included.file];
    if (chain.includes(included.file))
      throw new Problem('include', `These includes go in a circle: ${longer.join(' > ')}.`, place);
    if (chain.length > MAX_INCLUDE_DEPTH)
      throw new Problem('limit', `Includes are nested past the limit of ${MAX_INCLUDE_DEPTH} deep.`, place);
    if (!files.includes(included.file)) add(included, longer);
  }

  add(main, [main.file]);
  return {
    text: lines.join('\n'),
    files,
    library,
    origins,
    ...(channels.size > 0 && { channels: Object.fromEntries(channels) }),
  };
}

/** Each with the end of its line. A comment or a backslash may make that more than one row of the text. */
function* directivesIn(tokens: readonly Token[]): Generator<{ directive: Token[]; rowsBefore: number }> {
  let start = 0;
  for (let at = 0; at < tokens.length; at++) {
    if (tokens[at].kind !== 'newline') continue;
    if (tokens[start].text === '#')
      yield { directive: tokens.slice(start, at + 1), rowsBefore: tokens[start - 1]?.line ?? 0 };
    start = at + 1;
  }
}

/** The name in `#include "name"` or `#include <name>`. */
function includedBy([, word, ...rest]: Token[]): string | undefined {
  const path = spellingOf(rest.filter(({ kind, text }) => kind !== 'newline' && text !== ';'));
  const isEnclosed = path.length > 2 && ['""', '<>'].includes(path[0] + path.at(-1));
  return word.text === 'include' && isEnclosed ? path.slice(1, -1) : undefined;
}

function follow(preprocessor: LenientPreprocessor, directive: Token[]): void {
  try {
    preprocessor.read(directive);
  } catch (error) {
    // It is reported when the shader is translated. An editor must be able to load a faulty one.
    if (!(error instanceof ShaderError)) throw error;
  }
}
