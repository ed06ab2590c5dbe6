import type { Block, Construct, Program, Value } from './form.ts';
import { Layout } from './memory.ts';
import { bitsOf, OPERATIONS, type Op } from './operations.ts';
import { simplify } from './simplify.ts';

export const blockIn = (parent?: Block, owner?: Construct): Block => ({
  parent,
  owner,
  depth: parent ? parent.depth + 1 : 0,
  statements: [],
  closed: parent?.closed ?? false,
});

export const isConstant = (value: Value): boolean => value.op === 'constant';

const NUMBERS = Object.fromEntries(Object.keys(OPERATIONS).map((op, index) => [op, index]));
const COMMUTING = new Set<Op>(['fadd', 'fmul', 'feq', 'fne', 'iadd', 'imul', 'ieq', 'and', 'or', 'xor']);

/** Makes values. Constants are folded, and the same operation on the same values is the same value. */
export class Builder implements Program {
  readonly values: Value[] = [];
  readonly layout = new Layout();
  readonly frame = blockIn();
  readonly row = blockIn(this.frame);
  readonly column = blockIn(this.frame);
  readonly pixel = blockIn(this.row);
  readonly x = this.given(this.column);
  readonly y = this.given(this.row);
  /** The cost of all that has been made and must be computed for each pixel. */
  spent = 0;
  /** And of all the rest. */
  hoisted = 0;

  readonly #constants = new Map<number, Value>();
  /** By a hash of their operation and arguments. One that collides takes the next free number. */
  readonly #known = new Map<number, Value>();

  int(value: number): Value {
    const bits = value | 0;
    let constant = this.#constants.get(bits);
    if (!constant) {
      constant = this.#add('constant', [], this.frame, bits);
      this.#constants.set(bits, constant);
    }
    return constant;
  }

  float(value: number): Value {
    return this.int(bitsOf(value));
  }

  bool(value: boolean): Value {
    return this.int(value ? -1 : 0);
  }

  /** Of a float. */
  abs(value: Value): Value {
    return this.op('and', value, this.int(0x7fffffff));
  }

  given(home: Block, maker?: Value['maker']): Value {
    return this.#add('given', [], home, 0, maker);
  }

  op(op: Op, ...args: Value[]): Value {
    const { fold, cost } = OPERATIONS[op];
    if (fold && args.every(isConstant)) return this.int(fold(...args.map(({ bits }) => bits)));
    // A constant goes last, so that each rule of simplification is needed once.
    if (COMMUTING.has(op) && (isConstant(args[0]) || (!isConstant(args[1]) && args[0].id > args[1].id)))
      args.reverse();
    let key = NUMBERS[op];
    let home = this.frame;
    for (const argument of args) {
      key = (Math.imul(key, 0x9e3779b1) + argument.id) & 0x3fffffff;
      if (argument.home.depth > home.depth) home = argument.home;
      // Of the row and of the column.
      else if (argument.home.depth === 1 && home.depth === 1 && argument.home !== home) home = this.pixel;
    }
    for (let known = this.#known.get(key); known; known = this.#known.get(++key))
      if (known.op === op && known.args.every((argument, index) => argument === args[index])) return known;
    const simpler = simplify(this, op, args);
    if (simpler) return simpler;
    if (home.depth >= this.pixel.depth) this.spent += cost;
    else this.hoisted += cost;
    const value = this.#add(op, args, home, 0);
    this.#known.set(key, value);
    return value;
  }

  #add(op: Value['op'], args: Value[], home: Block, bits: number, maker?: Value['maker']): Value {
    const value = { id: this.values.length, op, args, bits, home, maker };
    this.values.push(value);
    return value;
  }
}
