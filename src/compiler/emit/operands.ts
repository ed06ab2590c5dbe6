import type { Value } from '../ir/form.ts';
import type { Layout } from '../ir/memory.ts';
import { type Code, Local } from './code.ts';

/** Where each value is kept, and how it gets onto the stack. */
export class Operands {
  readonly code: Code;
  readonly varies: (value: Value) => boolean;
  readonly #layout: Layout;
  readonly #locals: Local[] = [];
  readonly #addresses = new Map<string, number>();

  constructor(code: Code, layout: Layout, varies: (value: Value) => boolean) {
    this.code = code;
    this.varies = varies;
    this.#layout = layout;
  }

  push(value: Value): Code {
    return this.code.get(this.localOf(value));
  }

  /** One lane of a value, as an integer. */
  pushLane(value: Value, lane: number): Code {
    return value.op === 'constant'
      ? this.code.integer(value.bits)
      : this.push(value).emit('i32x4.extract_lane', lane);
  }

  /** From memory: given a literal, engines build the vector anew at each use, in four instructions. */
  pushConstant(bits: number): Code {
    return this.code.integer(0).access('v128.load32_splat', this.#layout.add(Int32Array.of(bits)));
  }

  pushDouble(value: number): Code {
    return this.code.integer(0).access('v128.load64_splat', this.addressOf([value]));
  }

  addressOf(doubles: readonly number[]): number {
    const key = doubles.join();
    const address =
      this.#addresses.get(key) ?? this.#layout.add(new Int32Array(Float64Array.from(doubles).buffer));
    this.#addresses.set(key, address);
    return address;
  }

  /** Keeps the vector on the stack as the value. */
  define(value: Value): void {
    this.code.set(this.localOf(value));
  }

  localOf({ id }: Value): Local {
    this.#locals[id] ??= new Local();
    return this.#locals[id];
  }
}
