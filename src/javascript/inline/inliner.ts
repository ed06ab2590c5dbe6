// V8 inlines only about a thousand bytes of bytecode into a function. Past that, each call boxes its numbers and
// allocates its result. This inlines in the text, by writing new functions to add to a script.
import type { Function as FunctionNode } from 'acorn';
import type { Script } from '../script.ts';
import { type Callee, Callees } from './callees.ts';
import { type Deliver, Frame, type Inlined, type Surroundings } from './frame.ts';

export class Inliner {
  /** No name in the script starts with it. The inliner's own go on with a digit. */
  readonly prefix: string;
  /** Declarations that the inlined code needs, for the end of the script. */
  readonly copies: string[] = [];
  readonly #callees: Callees;
  readonly #around: Surroundings;
  readonly #names = new Map<Callee, string>();

  constructor(script: Script) {
    const names = [...script.variables.keys(), ...script.globals];
    let prefix = '$';
    while (names.some((name) => name.startsWith(prefix))) prefix += '$';
    this.prefix = prefix;
    this.#callees = new Callees(script);
    this.#around = { script, prefix, copyOf: (callee) => this.#copyOf(callee) };
  }

  /** The statements of a call, for the script's top level. Missing if the function cannot be inlined. */
  inline(node: FunctionNode, args: string[], deliver: Deliver): Inlined | undefined {
    const callee = this.#callees.of(node);
    return callee && new Frame(this.#around).write(callee, args, deliver);
  }

  #copyOf(callee: Callee): string {
    const known = this.#names.get(callee);
    if (known) return known;
    const name = `${this.prefix}${this.#names.size}copy`;
    this.#names.set(callee, name);
    const args = callee.node.params.map((_, index) => `${this.prefix}${index}arg`);
    const { variables, body } = new Frame(this.#around).write(callee, args, (value) => `return${value};`);
    this.copies.push(`const ${name}=(${args})=>{${variables}${body}};`);
    return name;
  }
}
