// Our own preprocessor, because what a shader declares must be known before a driver sees it,
// and because `__VERSION__` and `GL_ES` must be those of the shader's home.
import { wholeValue } from './constant.ts';
import { expandMacros, Macros, readMacro } from './macros.ts';
import { blankComments } from './source.ts';
import { ShaderFault, type Token, tokensOf, wordsOf } from './tokens.ts';

/** GLSL ES 1.00's extensions that ES 3.00 has built in. */
const ES_EXTENSIONS = ['GL_OES_standard_derivatives', 'GL_EXT_shader_texture_lod', 'GL_EXT_frag_depth'];
/** Those whose features are either translated, or refused by name where they are used. */
const KNOWN_EXTENSION =
  /^GL_(GOOGLE_\w+|EXT_(draw_buffers|gpu_shader4)|ARB_(separate_shader_objects|shading_language_\w+|explicit_\w+|shader_texture_lod|shader_bit_encoding))$/;

/** The code of each line without comments. A line that ends in a backslash takes in the next, which is left empty. */
export function codeLines(text: string): string[] {
  const lines = blankComments(text).split('\n');
  for (let row = lines.length - 2; row >= 0; row--) {
    const line = lines[row].trimEnd();
    if (!line.endsWith('\\')) continue;
    lines[row] = line.slice(0, -1) + lines[row + 1];
    lines[row + 1] = '';
  }
  return lines;
}

export const isDirective = (code: string): boolean => code.trimStart().startsWith('#');

interface Branch {
  line: number;
  isActive: boolean;
  /** No later `#elif` or `#else` may become active. */
  isSettled: boolean;
}

/** What the directives so far have defined, and whether the lines that follow count. */
export class Directives {
  readonly macros = new Macros();
  /** From the `#version` line, if there is one. */
  version?: number;
  readonly #branches: Branch[] = [];

  constructor(text: string) {
    this.#define('__FILE__', 0);
    this.#setHome(/\bmainImage\b/.test(text) ? 300 : 100);
  }

  get isActive(): boolean {
    return this.#branches.at(-1)?.isActive ?? true;
  }

  take(code: string, line: number): void {
    const [, name, rest] = /^\s*#\s*(\w*)(.*)$/s.exec(code) as string[];
    if (/^if(n?def)?$/.test(name)) {
      const isActive = this.isActive && this.#holds(name, rest, line);
      this.#branches.push({ line, isActive, isSettled: isActive || !this.isActive });
    } else if (/^(elif|else|endif)$/.test(name)) {
      const branch = this.#branches.at(-1);
      if (!branch) throw new ShaderFault('compile', `This #${name} has no #if.`, line);
      if (name === 'endif') this.#branches.pop();
      else branch.isActive = !branch.isSettled && (name === 'else' || this.#holds(name, rest, line));
      branch.isSettled ||= branch.isActive;
    } else if (this.isActive) this.#obey(name, rest, line);
  }

  finish(): void {
    const open = this.#branches.at(-1);
    if (open) throw new ShaderFault('compile', 'This #if has no #endif.', open.line);
  }

  #obey(name: string, rest: string, line: number): void {
    const [first, , third] = wordsOf(rest);
    switch (name) {
      case 'define':
        this.macros.set(...readMacro(rest, line));
        return;
      case 'undef':
        this.macros.delete(first);
        return;
      case 'version':
        if (!/^[1-4]\d0$/.test(first))
          throw new ShaderFault('compile', `There is no GLSL version "${rest.trim()}".`, line);
        if (this.version === undefined) this.#setHome(Number(first));
        this.version ??= Number(first);
        return;
      case 'extension':
        if (third !== 'require' || ES_EXTENSIONS.includes(first) || KNOWN_EXTENSION.test(first)) return;
        throw new ShaderFault('unsupported', `The extension ${first} is not supported.`, line);
      case 'error':
        throw new ShaderFault('compile', `#error ${rest.trim()}`, line);
      case 'include':
        throw new ShaderFault('include', 'Write an include as #include "name.glsl".', line);
      case 'pragma':
        if (first === 'glslify')
          throw new ShaderFault(
            'unsupported',
            'glslify is not supported. Run it first, or use #include.',
            line,
          );
        return;
      // Errors point at the lines of the file itself, whatever #line says.
      case 'line':
      case '':
        return;
      default:
        throw new ShaderFault('compile', `There is no directive #${name}.`, line);
    }
  }

  #holds(name: string, rest: string, line: number): boolean {
    if (name.endsWith('def')) return this.macros.has(wordsOf(rest)[0]) === (name === 'ifdef');
    const resolved = rest.replace(/\bdefined\b\s*(?:\(\s*(\w+)\s*\)|(\w+))/g, (_, inside, bare) =>
      this.macros.has(inside ?? bare) ? ' 1 ' : ' 0 ',
    );
    const words = expandMacros(tokensOf(resolved, line), this.macros).map(({ text }) => text);
    const value = wholeValue(words, () => 0);
    if (Number.isNaN(value))
      throw new ShaderFault(
        'compile',
        `#${name} takes an expression of whole numbers, not "${rest.trim()}".`,
        line,
      );
    return value !== 0;
  }

  #setHome(version: number): void {
    this.#define('__VERSION__', version);
    this.#define('GL_FRAGMENT_PRECISION_HIGH', 1);
    this.#define('GL_ES', isDesktop(version) ? undefined : 1);
    for (const name of ES_EXTENSIONS) this.#define(name, version === 100 ? 1 : undefined);
    // Shadertoy defines this, as 0 on phones.
    this.#define('HW_PERFORMANCE', version === 300 ? 1 : undefined);
  }

  #define(name: string, value: number | undefined): void {
    if (value === undefined) this.macros.delete(name);
    else this.macros.set(name, { body: [String(value)] });
  }
}

export const isDesktop = (version = 100): boolean => ![100, 300, 310, 320].includes(version);

/** The tokens that count, with macros expanded. */
export function preprocess(text: string): { tokens: Token[]; version?: number } {
  const directives = new Directives(text);
  const runs: Token[][] = [];
  let run: Token[][] = [];
  const endRun = () => {
    runs.push(expandMacros(run.flat(), directives.macros));
    run = [];
  };
  codeLines(text).forEach((code, row) => {
    if (isDirective(code)) {
      // A macro's arguments may have conditions among them, so only a change of macros ends a run.
      if (/^\s*#\s*(define|undef)\b/.test(code)) endRun();
      directives.take(code, row + 1);
    } else if (directives.isActive) run.push(tokensOf(code, row + 1));
  });
  directives.finish();
  endRun();
  return { tokens: runs.flat(), version: directives.version };
}
