import { ENCODINGS, I32, type Instruction, NO_RESULT, signed, unsigned, V128 } from './instructions.ts';

/** The integer locals of `paint`. The first seven are its parameters. */
const INTEGERS = [
  'xs',
  'xsStep',
  'ys',
  'rows',
  'rowBytes',
  'out',
  'table',
  'hasColumns',
  'x',
  'column',
  'left',
  'fuel',
] as const;
export const PARAMETERS = 7;
type Integer = (typeof INTEGERS)[number];

/** An open `block`, `loop` or `if`. */
export interface Label {
  isLoop: boolean;
  start: number;
  end: number;
}

/** A vector that is kept for a while. Those whose times do not overlap share one of the function's locals. */
export class Local {
  first = -1;
  last = -1;
  /** It is needed again each time this loop goes round. */
  loop?: Label;
  index = 0;
}

/** A local for each of the quads that are painted together. */
export type Locals = readonly Local[];
type Variable = Local | Locals | Integer;

export interface Body {
  parameters: number[];
  results: number[];
  bytes: ArrayLike<number>;
  /** Where in them an `if` is seldom entered. */
  unlikely: number[];
  /** How many vector locals it needs. */
  vectors: number;
}

/** The body of one function, as it is written. */
export class Code {
  /** How many quads it is being written for, and for which of them just now. */
  quads: number;
  quad = 0;

  readonly #unlikely: number[] = [];
  readonly #items: (number | Local)[] = [];
  readonly #locals: Local[] = [];
  readonly #open: Label[] = [];

  constructor(quads = 1) {
    this.quads = quads;
  }

  /** Writes the same code for each quad in turn. */
  each<T>(write: () => T): T[] {
    const results: T[] = [];
    for (this.quad = 0; this.quad < this.quads; this.quad++) results.push(write());
    this.quad = 0;
    return results;
  }

  /** Writes as if there were only the first quad. */
  once(write: () => void): void {
    const { quads } = this;
    this.quads = 1;
    write();
    this.quads = quads;
  }

  /** Leaves an integer that is zero if `push` gives false in every lane of every quad. */
  any(push: () => void): this {
    this.each(() => {
      push();
      if (this.quad > 0) this.emit('v128.or');
    });
    return this.emit('i32x4.bitmask');
  }

  emit(instruction: Instruction, ...immediates: number[]): this {
    const encoding = ENCODINGS[instruction];
    for (let at = 0; at < encoding.length; at++) this.#items.push(encoding[at]);
    for (let at = 0; at < immediates.length; at++) this.#items.push(immediates[at]);
    return this;
  }

  /** A load or a store, at `offset` past the address on the stack. */
  access(instruction: Instruction, offset: number, ...lane: number[]): this {
    return this.emit(instruction, 2, ...unsigned(offset), ...lane);
  }

  integer(value: number): this {
    return value === 0 ? this.emit('i32.const', 0) : this.emit('i32.const', ...signed(value));
  }

  /** Picks four 32-bit lanes, numbered from 0 to 7, from the two vectors on the stack. */
  shuffle(...lanes: number[]): this {
    const bytes = lanes.flatMap((lane) => [0, 1, 2, 3].map((byte) => lane * 4 + byte));
    return this.emit('i8x16.shuffle', ...bytes);
  }

  get(local: Variable): this {
    return this.#touch('local.get', local);
  }

  set(local: Variable): this {
    return this.#touch('local.set', local);
  }

  tee(local: Variable): this {
    return this.#touch('local.tee', local);
  }

  /** Moves the vector on the stack into a new local. */
  keep(): Local {
    const local = new Local();
    this.set(local);
    return local;
  }

  nest(kind: 'block' | 'loop' | 'if', body: (label: Label) => void): this {
    const label = { isLoop: kind === 'loop', start: this.#items.length, end: 0 };
    this.emit(kind, NO_RESULT).#open.push(label);
    body(label);
    this.#open.pop();
    label.end = this.#items.length;
    return this.emit('end');
  }

  /** An `if` that the engine is to keep out of the way of the code around it. */
  seldom(body: () => void): this {
    this.#unlikely.push(this.#items.length);
    return this.nest('if', body);
  }

  branch(kind: 'br' | 'br_if', label: Label): this {
    return this.emit(kind, ...unsigned(this.#open.length - 1 - this.#open.lastIndexOf(label)));
  }

  finish(parameters: number[], results: number[]): Body {
    const vectors = this.#allocate();
    const bytes = [2, INTEGERS.length - parameters.length, I32, ...unsigned(vectors), V128];
    const unlikely: number[] = [];
    this.#items.forEach((item, index) => {
      if (index === this.#unlikely[unlikely.length]) unlikely.push(bytes.length);
      if (typeof item === 'number') bytes.push(item);
      else if (INTEGERS.length + item.index < 0x80) bytes.push(INTEGERS.length + item.index);
      else bytes.push(...unsigned(INTEGERS.length + item.index));
    });
    bytes.push(...ENCODINGS.end);
    return { parameters, results, bytes, unlikely, vectors };
  }

  #touch(instruction: Instruction, variable: Variable): this {
    if (typeof variable === 'string') return this.emit(instruction, INTEGERS.indexOf(variable));
    const local = variable instanceof Local ? variable : variable[this.quad];
    local.last = this.emit(instruction).#items.push(local);
    if (local.first < 0) {
      local.first = local.last;
      this.#locals.push(local);
    }
    for (let depth = this.#open.length - 1; depth >= 0 && this.#open[depth].start >= local.first; depth--)
      if (this.#open[depth].isLoop) local.loop = this.#open[depth];
    return this;
  }

  /** A linear scan. Engines copy all the locals at every branch, so few of them compile much faster. */
  #allocate(): number {
    for (const local of this.#locals) local.last = Math.max(local.last, local.loop?.end ?? 0);
    const ending = this.#locals.toSorted((a, b) => b.last - a.last);
    const free: number[] = [];
    let count = 0;
    for (const local of this.#locals) {
      while (ending[ending.length - 1].last < local.first) free.push((ending.pop() as Local).index);
      local.index = free.pop() ?? count++;
    }
    return count;
  }
}
