// The preprocessor, held to GLSL ES as it is specified.
import { fail } from '../source/error.ts';
import { checkLimit } from '../source/limits.ts';
import { Preprocessor } from './preprocessor.ts';
import { ES_EXTENSIONS, type Version } from './rules.ts';
import { spellingOf, type Token, tokenise } from './tokens.ts';

/** Obeys the directives, and expands the macros. `extensions` are those that the shader turns on. */
export function preprocessStrictly(source: string) {
  const input = tokenise(source, true);
  const end = input[input.length - 1];
  checkLimit('tokens', input.length - 1, end);
  const preprocessor = new StrictPreprocessor(input.find(({ kind }) => kind !== 'newline'));
  const tokens = preprocessor.read(input);
  preprocessor.finish();
  tokens.push(end);
  return { version: preprocessor.version, extensions: preprocessor.extensions, tokens };
}

class StrictPreprocessor extends Preprocessor {
  version: Version = 100;
  readonly extensions = new Set<string>();
  readonly #first?: Token;

  constructor(first?: Token) {
    super({ isStrict: true, checkLimit });
    this.#first = first;
    this.predefine(100);
  }

  protected obey(name: Token, line: Token[], hash: Token): boolean {
    if (name.text === 'line') this.setLine(line);
    else if (name.text === 'version') this.#setVersion(hash, line);
    else if (name.text === 'extension') this.#setExtension(name, line);
    else if (name.text !== 'pragma') return false;
    else if (this.version === 300 && line[0].text === 'STDGL' && line[1].text === 'invariant')
      fail(name, 'A fragment shader cannot make all its outputs invariant.');
    return true;
  }

  #setVersion(hash: Token, line: Token[]): void {
    const words = spellingOf(line.slice(0, -1));
    if (words !== '100' && words !== '300 es')
      fail(line[0], `The version must be "100" or "300 es", not "${words}".`);
    if (hash !== this.#first || (words !== '100' && hash.line > 1))
      fail(hash, '#version must be the first line.');
    if (words === '100') return;
    this.version = 300;
    this.predefine(300);
  }

  #setExtension(directive: Token, line: Token[]): void {
    const [name, colon, behaviour] = line;
    if (name.kind !== 'name' || colon.text !== ':' || !/^(require|enable|warn|disable)$/.test(behaviour.text))
      fail(directive, 'Expected "#extension NAME : require", or enable, warn or disable.');
    this.expectEnd(line, 3);
    if (this.hasCode) fail(directive, '#extension must come before any code.');
    const known = this.version === 100 ? ES_EXTENSIONS : [];
    if (name.text === 'all' && /require|enable/.test(behaviour.text))
      fail(behaviour, '"all" takes only warn or disable.');
    if (behaviour.text === 'require' && !known.includes(name.text))
      fail(name, `The extension ${name.text} is not supported.`);
    for (const each of known)
      if (name.text === 'all' || name.text === each)
        this.extensions[behaviour.text === 'disable' ? 'delete' : 'add'](each);
  }
}
