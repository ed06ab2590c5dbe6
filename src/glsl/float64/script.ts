import type { Position } from '../source/error.ts';
import type { Scalar } from '../types/type.ts';
import { fitted, templateOf } from './operations.ts';
import type { Site } from './tape.ts';

/** `float32` rounds after each operation. */
export interface Mode {
  precision: 'float64' | 'float32';
  isTaped?: boolean;
}

/**
 * JavaScript as it is being written. A scalar is the text of a name or a number.
 * When taped it stands for an entry of the tape, so that all code that only moves scalars is the same in every mode.
 */
export class Script {
  readonly mode: Mode;
  readonly sites: Site[] = [];
  /** The call of a built-in function whose body is being written. */
  builtIn?: { name: string; at: Position };
  /** How many numbers `memory` holds. */
  size = 0;
  hasDerivatives = false;

  readonly #functions: string[] = [];
  #lines: string[] = [];
  #locals: string[] = [];
  #names = 0;

  constructor(mode: Mode) {
    this.mode = mode;
  }

  get text(): string {
    return this.#functions.join('\n');
  }

  /** Another function may be defined in the midst of this one. */
  define(name: string, parameters: readonly string[], writeBody: () => void): void {
    const outer = [this.#lines, this.#locals];
    [this.#lines, this.#locals] = [[], []];
    writeBody();
    const locals = this.#locals.map((local) => `let ${local} = 0;`).join(' ');
    this.#functions.push(`function ${name}(${parameters}) {${locals}\n${this.#lines.join('\n')}\n}`);
    [this.#lines, this.#locals] = outer;
  }

  add(line: string): void {
    this.#lines.push(line);
  }

  block(head: string, writeBody: () => void): void {
    this.add(`${head} {`);
    writeBody();
    this.add('}');
  }

  name(): string {
    return `_${this.#names++}`;
  }

  locals(count: number): string[] {
    const names = Array.from({ length: count }, () => this.name());
    this.#locals.push(...names);
    return names;
  }

  reserve(size: number): number {
    this.size += size;
    return this.size - size;
  }

  /** What `code` is now, whatever is assigned later. */
  hold(code: string): string {
    const name = this.name();
    this.add(`const ${name} = ${code};`);
    return name;
  }

  store(targets: readonly string[], scalars: readonly string[]): void {
    for (const [index, target] of targets.entries()) this.add(`${target} = ${scalars[index]};`);
  }

  valueOf(scalar: string): string {
    return this.mode.isTaped ? `values[${scalar}]` : scalar;
  }

  site(site: Omit<Site, keyof Position>, at: Position): number {
    const { line, column } = this.builtIn?.at ?? at;
    return this.sites.push({ ...site, line, column, builtIn: this.builtIn?.name }) - 1;
  }

  /** The scalar that `code` computes. */
  compute(site: Omit<Site, keyof Position>, at: Position, code: string, operands: string[] = []): string {
    const value = fitted(code, site.scalar, this.mode.precision === 'float32');
    return this.hold(this.mode.isTaped ? `tape.put(${[this.site(site, at), value, ...operands]})` : value);
  }

  literal(value: number, scalar: Scalar, at: Position): string {
    const isRounded = scalar === 'float' && this.mode.precision === 'float32';
    const code = String(scalar === 'int' ? value | 0 : isRounded ? Math.fround(value) : value);
    return this.mode.isTaped ? this.compute({ operation: 'literal', scalar }, at, code) : `(${code})`;
  }

  /** `from` is the type of its operands. */
  operate(operation: string, from: Scalar, scalar: Scalar, at: Position, ...operands: string[]): string {
    const [a, b] = operands.map((operand) => this.valueOf(operand));
    const code = (templateOf(operation, from) as string).replaceAll('$a', a).replaceAll('$b', b);
    return this.compute({ operation, scalar, from }, at, code, operands);
  }

  /** The same value, with an entry that says what becomes of it. */
  note(site: Omit<Site, keyof Position>, at: Position, ...operands: string[]): string {
    return this.mode.isTaped ? this.compute(site, at, this.valueOf(operands[0]), operands) : operands[0];
  }
}
