// Desktop GLSL turns an int into a float wherever one is wanted, and ES never does. This writes the conversions out.
// It knows just enough of types for that: where it cannot tell one it changes nothing, and the driver has the last word.
import { ExpressionReader } from './expressions.ts';
import { closerOf, isName, type Token } from './tokens.ts';

const QUALIFIER =
  /^(uniform|varying|in|out|inout|const|invariant|precise|flat|smooth|centroid|noperspective|struct)$/;

export function withExplicitConversions(tokens: readonly Token[]): Token[] {
  const reader = new StatementReader(tokens);
  while (reader.word !== undefined) reader.statement();
  return reader.edited();
}

class StatementReader extends ExpressionReader {
  #returned?: string;
  readonly #constants = new Set<string>();

  statement(): void {
    // These lead straight into another statement, and long chains of `else if` must not nest.
    while (
      this.take('else') ||
      this.take('do') ||
      this.take('case') ||
      this.take('default') ||
      this.take(':')
    );
    if (this.take('{')) this.#scoped(() => this.#until('}', () => this.statement()));
    else if (this.take('for')) {
      this.#scoped(() => {
        this.take('(');
        this.#until(')', () => this.statement());
        this.statement();
      });
    } else if (this.take('if') || this.take('while') || this.take('switch')) this.#condition();
    else if (this.take('return')) {
      if (this.word !== ';') this.convert(this.expression(), this.#returned);
      this.take(';');
    } else if (!this.take(';')) {
      if (!this.#declaration()) this.expression();
      this.take(';');
    }
  }

  #condition(): void {
    this.take('(');
    this.#until(')', () => this.statement());
    if (this.word !== 'else') this.nested(() => this.statement());
    if (this.word === 'else' && this.tokens[this.at + 1]?.text !== 'if') this.nested(() => this.statement());
  }

  #until(closer: string, read: () => void): void {
    while (this.word !== undefined && !this.take(closer)) read();
  }

  #scoped(read: () => void): void {
    this.scopes.push(new Map());
    this.nested(read);
    this.scopes.pop();
  }

  /** Reads variables, a struct, a block or a function, if one starts here. Gives the type of the first. */
  #declaration(onlyOne = false): string | undefined {
    const start = this.at;
    while (QUALIFIER.test(this.word ?? '') || this.word === 'layout')
      this.at = this.word === 'layout' ? closerOf(this.tokens, this.at + 1) + 1 : this.at + 1;
    const name = this.word ?? '';
    const hasMembers = this.at > start && this.tokens[this.at + 1]?.text === '{';
    this.at++;
    if (hasMembers) this.#members(name, this.tokens[this.at - 2].text === 'uniform');
    const type = name + this.#brackets();
    if (!this.isType(name) || !(hasMembers || onlyOne || isName(this.word))) {
      this.at = start;
      return undefined;
    }

    let first: string | undefined;
    while (isName(this.word)) {
      const declared = this.tokens[this.at++].text;
      if (this.take('(')) {
        this.#function(declared, type);
        break;
      }
      const whole = type + this.#brackets();
      first ??= whole;
      const valueAt = this.at;
      if (this.take('=')) this.#initialiser(whole);
      // From version 420 a local `const` may hold any value, where ES wants it constant.
      if (this.tokens[start].text === 'const' && !this.#varies(valueAt)) this.#constants.add(declared);
      else if (this.tokens[start].text === 'const') this.replace(start, '');
      this.scopes[this.scopes.length - 1].set(declared, whole);
      if (onlyOne || !this.take(',')) break;
    }
    return first ?? type;
  }

  /** Whether what has been read since `start` names a variable or one of the shader's functions. */
  #varies(start: number): boolean {
    const isVariable = (name: string) =>
      !this.#constants.has(name) && this.scopes.some((scope) => scope.has(name));
    return this.tokens
      .slice(start, this.at)
      .some(
        ({ text }, i) =>
          this.tokens[start + i - 1].text !== '.' && (isVariable(text) || this.functions.has(text)),
      );
  }

  #brackets(): string {
    if (this.word !== '[') return '';
    this.at = closerOf(this.tokens, this.at) + 1;
    return '[]';
  }

  #members(name: string, isBlock: boolean): void {
    const members = new Map<string, string>();
    this.structs.set(name, members);
    this.scopes.push(members);
    this.take('{');
    this.#until('}', () => this.statement());
    this.scopes.pop();
    if (isBlock && this.word === ';') for (const member of members) this.scopes[0].set(...member);
  }

  #function(name: string, returned: string): void {
    const params: string[] = [];
    this.#scoped(() => {
      this.#until(')', () => {
        const type = this.#declaration(true);
        if (type === undefined) this.at++;
        else if (type !== 'void') params.push(type);
      });
      this.functions.set(name, [...(this.functions.get(name) ?? []), { params, returned }]);
      this.#returned = returned;
      if (this.word === '{') this.statement();
    });
  }

  /** A list in braces becomes a constructor. */
  #initialiser(type: string | undefined): void {
    if (this.word !== '{') {
      this.convert(this.assignment(), type);
      return;
    }
    this.replace(this.at++, `${type}(`);
    const parts = [...(this.structs.get(type ?? '')?.values() ?? [])];
    for (let i = 0; this.word !== undefined && this.word !== ('}' as string); i++) {
      this.#initialiser(parts[i] ?? this.elementOf(type));
      if (this.take(',') && this.word === ('}' as string)) this.replace(this.at - 1, '');
    }
    this.replace(this.at++, ')');
  }
}
