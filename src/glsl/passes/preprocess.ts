// The preprocessor, for shaders as people have them. It runs before any driver's, because what a shader declares
// must be known first, and because `__VERSION__` and `GL_ES` must be those of the shader's home.

import { Preprocessor } from '../preprocessor/preprocessor.ts';
import { ES_EXTENSIONS, type Rules } from '../preprocessor/rules.ts';
import { type Token, tokenise } from '../preprocessor/tokens.ts';
import { fail } from '../source/error.ts';
import { blankComments } from '../source/source.ts';

const DEEPEST = 200;
const MOST_TOKENS = 250_000;

export const LENIENT: Rules = {
  isStrict: false,
  checkLimit(name, amount, at) {
    if (name === 'nesting' && amount > DEEPEST)
      fail(at, `Macros or conditions are nested more than ${DEEPEST} deep.`, 'limit');
    if (amount > MOST_TOKENS) fail(at, `The macros expand to more than ${MOST_TOKENS} words.`, 'limit');
  },
};

/** Extensions whose features are either translated, or refused by name where they are used. */
const KNOWN_EXTENSION =
  /^GL_(GOOGLE_\w+|EXT_(draw_buffers|gpu_shader4)|ARB_(separate_shader_objects|shading_language_\w+|explicit_\w+|shader_texture_lod|shader_bit_encoding))$/;

export const isDesktop = (version = 100): boolean => ![100, 300, 310, 320].includes(version);

/** The tokens that count, with macros expanded. */
export function preprocess(text: string): { tokens: Token[]; version?: number } {
  const preprocessor = new DialectPreprocessor(text);
  // Comments stay for the tokeniser: one may run over lines inside a directive, or take in the line after a backslash.
  const tidy = text
    .replace(/[^\S\n ]/g, ' ')
    .replace(/\/\/.*|(\\) +(?:\/\/.*)?$/gm, (all, backslash) => backslash ?? all);
  const tokens = preprocessor.read(tokenise(tidy));
  preprocessor.finish();
  return { tokens, version: preprocessor.version };
}

/** The code of each line without comments or odd spaces. A line that ends in a backslash takes in the next, which is left empty. */
export function codeLines(text: string): string[] {
  const lines = blankComments(text)
    .replace(/[^\S\n ]/g, ' ')
    .split('\n');
  for (let row = lines.length - 2; row >= 0; row--) {
    const line = lines[row].trimEnd();
    if (!line.endsWith('\\')) continue;
    lines[row] = line.slice(0, -1) + lines[row + 1];
    lines[row + 1] = '';
  }
  return lines;
}

export const isDirective = (code: string): boolean => code.trimStart().startsWith('#');

export class DialectPreprocessor extends Preprocessor {
  /** From the `#version` line, if there is one. */
  version?: number;

  constructor(text: string) {
    super(LENIENT);
    this.#setHome(/\bmainImage\b/.test(text) ? 300 : 100);
  }

  protected obey(name: Token, line: Token[]): boolean {
    const [first, , third] = line;
    switch (name.text) {
      case 'version':
        if (!/^[1-4]\d0$/.test(first.text)) fail(name, `There is no GLSL version "${first.text.trim()}".`);
        if (this.version === undefined) this.#setHome(Number(first.text));
        this.version ??= Number(first.text);
        return true;
      case 'extension':
        if (
          third?.text === 'require' &&
          !ES_EXTENSIONS.includes(first.text) &&
          !KNOWN_EXTENSION.test(first.text)
        )
          fail(name, `The extension ${first.text} is not supported.`, 'unsupported');
        return true;
      case 'include':
        return fail(name, 'Write an include as #include "name.glsl".', 'include');
      case 'pragma':
        if (first.text === 'glslify')
          fail(name, 'glslify is not supported. Run it first, or use #include.', 'unsupported');
        return true;
      case 'line':
        // Errors point at the lines of the file itself, whatever it says. Some tools give a file's name here.
        this.setLine(line.filter(({ text }) => !text.startsWith('"')));
        return true;
      default:
        // As in `#!`.
        return name.kind === 'symbol';
    }
  }

  #setHome(version: number): void {
    this.#predefine('__VERSION__', version);
    this.#predefine('GL_FRAGMENT_PRECISION_HIGH', 1);
    this.#predefine('GL_ES', isDesktop(version) ? undefined : 1);
    for (const name of ES_EXTENSIONS) this.#predefine(name, version === 100 ? 1 : undefined);
    // Shadertoy defines this, as 0 on phones.
    this.#predefine('HW_PERFORMANCE', version === 300 ? 1 : undefined);
  }

  #predefine(name: string, value: number | undefined): void {
    if (value === undefined) this.macros.predefined.delete(name);
    else this.macros.predefined.set(name, value);
  }
}
