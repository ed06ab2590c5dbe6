// The preprocessor, for shaders as people have them. It runs before any driver's, because what a shader declares
// must be known first, and because `__VERSION__` and `GL_ES` must be those of the shader's home.

import { fail } from '../source/error.ts';
import { Preprocessor } from './preprocessor.ts';
import { type Dialect, ES_EXTENSIONS, type Rules } from './rules.ts';
import type { Token } from './tokens.ts';

const DEEPEST = 200;
const MOST_TOKENS = 250_000;

const LENIENT: Rules = {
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
const isKnown = (extension: string) => ES_EXTENSIONS.includes(extension) || KNOWN_EXTENSION.test(extension);

/** Shadertoy defines this, as 0 on phones. */
const HW_PERFORMANCE = 'HW_PERFORMANCE';

export class LenientPreprocessor extends Preprocessor {
  dialect: Dialect = 'es100';
  /** What `__VERSION__` is. */
  version: number;
  /** The line of its `#version`, if it has one. */
  versionLine?: number;

  /** `version` is what its home takes it for, unless it says otherwise. */
  constructor(version: number, isToy: boolean) {
    super(LENIENT);
    this.version = version;
    this.predefine(version);
    if (isToy) this.macros.predefined.set(HW_PERFORMANCE, 1);
  }

  protected obey(name: Token, line: Token[]): boolean {
    const [first, , third] = line;
    switch (name.text) {
      case 'version':
        if (!/^[1-4]\d0$/.test(first.text)) fail(name, `There is no GLSL version "${first.text.trim()}".`);
        if (!this.versionLine) this.#setVersion(Number(first.text), name.line);
        return true;
      case 'extension':
        if (third?.text === 'require' && !isKnown(first.text))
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
        this.setLine(line.filter(({ kind }) => kind !== 'string'));
        return true;
      default:
        // As in `#!`.
        return name.kind === 'symbol';
    }
  }

  #setVersion(version: number, line: number): void {
    this.version = version;
    this.versionLine = line;
    if (version !== 100) this.dialect = [300, 310, 320].includes(version) ? 'es300' : 'desktop';
    this.predefine(version, this.dialect !== 'desktop');
    if (version === 300) this.macros.predefined.set(HW_PERFORMANCE, 1);
    else this.macros.predefined.delete(HW_PERFORMANCE);
  }
}
