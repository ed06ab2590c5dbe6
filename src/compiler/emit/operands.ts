import type { Block, Value } from '../ir/form.ts';
import type { Layout } from '../ir/memory.ts';
import { type Code, Local } from './code.ts';

/**
 * Where each value is kept. Constants, and what is hoisted to the frame, are loaded from memory at each use:
 * engines build a vector constant in four instructions, and would spill it besides.
 */
export class Operands {
  readonly code: Code;
  readonly layout: Layout;
  readonly varies: (value: Value) => boolean;
  readonly #frame: Block;
  readonly #locals: Local[] = [];
  readonly #addresses = new Map<Value | string | number, number>();

  constructor(code: Code, layout: Layout, frame: Block, varies: (value: Value) => boolean) {
    this.code = code;
    this.layout = layout;
    this.varies = varies;
    this.#frame = frame;
  }

  push(value: Value): Code {
    if (value.op === 'constant') return this.pushConstant(value.bits);
    if (value.home === this.#frame)
      return this.code.integer(0).access('v128.load', this.#addresses.get(value) as number);
    return this.code.get(this.localOf(value));
  }

  pushConstant(bits: number): Code {
    const address = this.#addresses.get(bits) ?? this.layout.add(new Int32Array(4).fill(bits));
    this.#addresses.set(bits, address);
    return this.code.integer(0).access('v128.load', address);
  }

  pushDouble(value: number): Code {
    return this.code.integer(0).access('v128.load', this.addressOf([value, value]));
  }

  addressOf(data: readonly number[]): number {
    const key = data.join();
    const address =
      this.#addresses.get(key) ?? this.layout.add(new Int32Array(Float64Array.from(data).buffer));
    this.#addresses.set(key, address);
    return address;
  }

  /** One lane of a value, as an integer. */
  pushLane(value: Value, lane: number): Code {
    return value.op === 'constant'
      ? this.code.integer(value.bits)
      : this.push(value).emit('i32x4.extract_lane', lane);
  }

  /** Keeps what `compute` leaves on the stack. */
  define(value: Value, compute: () => void): void {
    if (value.home !== this.#frame) {
      compute();
      this.code.set(this.localOf(value));
      return;
    }
    const address = this.layout.reserve(4);
    this.#addresses.set(value, address);
    this.code.integer(0);
    compute();
    this.code.access('v128.store', address);
  }

  localOf({ id }: Value): Local {
    this.#locals[id] ??= new Local();
    return this.#locals[id];
  }
}
