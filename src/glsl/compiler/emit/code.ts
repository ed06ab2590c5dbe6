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

const [GET, SET, TEE] = [ENCODINGS['local.get'], ENCODINGS['local.set'], ENCODINGS['local.tee']].flat();
const ZEROS = new Array(16).fill(0);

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
  place = 0;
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
  /** Bytes, and for a local, whose index is not known yet, the complement of its place in `#locals`. */
  #items = new Int32Array(1024);
  #length = 0;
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

  emit(instruction: Instruction, immediate?: number): this {
    this.#pushAll(ENCODINGS[instruction]);
    return immediate === undefined ? this : this.#push(immediate);
  }

  /** A load or a store, at `offset` past the address on the stack. */
  access(instruction: Instruction, offset: number, lane?: number): this {
    this.emit(instruction, 2).#pushAll(unsigned(offset));
    return lane === undefined ? this : this.#push(lane);
  }

  integer(value: number): this {
    return this.emit('i32.const').#pushAll(signed(value));
  }

  zeros(): this {
    return this.emit('v128.const').#pushAll(ZEROS);
  }

  /** Picks four 32-bit lanes, numbered from 0 to 7, from the two vectors on the stack. */
  shuffle(...lanes: number[]): this {
    this.emit('i8x16.shuffle');
    for (let byte = 0; byte < 16; byte++) this.#push(lanes[byte >> 2] * 4 + (byte & 3));
    return this;
  }

  get(local: Variable): this {
    return this.#touch(GET, local);
  }

  set(local: Variable): this {
    return this.#touch(SET, local);
  }

  tee(local: Variable): this {
    return this.#touch(TEE, local);
  }

  /** Moves the vector on the stack into a new local. */
  keep(): Local {
    const local = new Local();
    this.set(local);
    return local;
  }

  nest(kind: 'block' | 'loop' | 'if', body: (label: Label) => void): this {
    const label = { isLoop: kind === 'loop', start: this.#length, end: 0 };
    this.emit(kind, NO_RESULT).#open.push(label);
    body(label);
    this.#open.pop();
    label.end = this.#length;
    return this.emit('end');
  }

  /** An `if` that the engine is to keep out of the way of the code around it. */
  seldom(body: () => void): this {
    this.#unlikely.push(this.#length);
    return this.nest('if', body);
  }

  branch(kind: 'br' | 'br_if', label: Label): this {
    return this.emit(kind).#pushAll(unsigned(this.#open.length - 1 - this.#open.lastIndexOf(label)));
  }

  finish(parameters: number[], results: number[]): Body {
    const vectors = this.#allocate();
    const head = [2, INTEGERS.length - parameters.length, I32, ...unsigned(vectors), V128];
    const items = this.emit('end').#items.subarray(0, this.#length);
    const bytes = new Uint8Array(head.length + items.length * 3);
    const unlikely: number[] = [];
    bytes.set(head);
    let length = head.length;
    for (let at = 0; at < items.length; at++) {
      if (unlikely.length < this.#unlikely.length && at === this.#unlikely[unlikely.length])
        unlikely.push(length);
      let item = items[at];
      if (item < 0)
        for (item = INTEGERS.length + this.#locals[~item].index; item >= 0x80; item >>= 7)
          bytes[length++] = item | 0x80;
      bytes[length++] = item;
    }
    return { parameters, results, bytes: bytes.subarray(0, length), unlikely, vectors };
  }

  #push(item: number): this {
    if (this.#length === this.#items.length) {
      const full = this.#items;
      this.#items = new Int32Array(full.length * 4);
      this.#items.set(full);
    }
    this.#items[this.#length++] = item;
    return this;
  }

  #pushAll(items: readonly number[]): this {
    for (let at = 0; at < items.length; at++) this.#push(items[at]);
    return this;
  }

  #touch(opcode: number, variable: Variable): this {
    this.#push(opcode);
    if (typeof variable === 'string') return this.#push(INTEGERS.indexOf(variable));
    const local = variable instanceof Local ? variable : variable[this.quad];
    local.last = this.#length;
    if (local.first < 0) {
      local.first = local.last;
      local.place = this.#locals.push(local) - 1;
    }
    this.#push(~local.place);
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
