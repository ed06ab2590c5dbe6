import { ENCODINGS, I32, type Instruction, NO_RESULT, signed, unsigned, V128 } from './instructions.ts';

/** The function's integer locals. The first seven are its parameters. */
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
  'scratch',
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

/** The body of one function, as it is written. */
export class Code {
  readonly #items: (number | Local)[] = [];
  readonly #locals: Local[] = [];
  readonly #open: Label[] = [];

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

  get(local: Local | Integer): this {
    return this.#touch('local.get', local);
  }

  set(local: Local | Integer): this {
    return this.#touch('local.set', local);
  }

  tee(local: Local | Integer): this {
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

  branch(kind: 'br' | 'br_if', label: Label): this {
    return this.emit(kind, ...unsigned(this.#open.length - 1 - this.#open.lastIndexOf(label)));
  }

  /** The function's bytes, and how many vector locals it needs. */
  finish(): { bytes: number[]; vectors: number } {
    const vectors = this.#allocate();
    const bytes = [2, INTEGERS.length - PARAMETERS, I32, ...unsigned(vectors), V128];
    this.#items.forEach((item) => {
      if (typeof item === 'number') bytes.push(item);
      else if (INTEGERS.length + item.index < 0x80) bytes.push(INTEGERS.length + item.index);
      else bytes.push(...unsigned(INTEGERS.length + item.index));
    });
    bytes.push(...ENCODINGS.end);
    return { bytes, vectors };
  }

  #touch(instruction: Instruction, local: Local | Integer): this {
    if (typeof local === 'string') return this.emit(instruction, INTEGERS.indexOf(local));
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
