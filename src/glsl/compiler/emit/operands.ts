import type { Value } from '../ir/form.ts';
import type { Layout } from '../ir/memory.ts';
import { FUNCTIONS } from './binary.ts';
import { type Body, Code, Local, type Locals } from './code.ts';

/** Where each value is kept, and how it gets onto the stack. */
export class Operands {
  readonly code: Code;
  /** The lanes that are at this point of the program. */
  readonly mask: Locals;
  readonly varies: (value: Value) => boolean;
  /** The functions that it calls, and that those call. */
  readonly called: Map<string, Body>;
  readonly #layout: Layout;
  readonly #locals: Local[][] = [];
  readonly #addresses = new Map<number | string, number>();

  constructor(
    code: Code,
    layout: Layout,
    varies: (value: Value) => boolean,
    called = new Map<string, Body>(),
  ) {
    this.called = called;
    this.code = code;
    this.mask = code.each(() => new Local());
    this.varies = varies;
    this.#layout = layout;
  }

  push(value: Value): Code {
    return this.code.get(this.localOf(value));
  }

  pushLanes(value: Value, lanes: number[]): Code {
    this.push(value);
    return this.push(value).shuffle(...lanes);
  }

  /** One lane of a value, as an integer. */
  pushLane(value: Value, lane: number): Code {
    return value.op === 'constant'
      ? this.code.integer(value.bits)
      : this.push(value).emit('i32x4.extract_lane', lane);
  }

  /** From memory: given a literal, engines build the vector anew at each use, in four instructions. */
  pushConstant(bits: number): Code {
    const address = this.#addressOf(bits, () => Int32Array.of(bits));
    return this.code.integer(0).access('v128.load32_splat', address);
  }

  pushDouble(value: number): Code {
    const address = this.#addressOf(String(value), () => new Int32Array(Float64Array.of(value).buffer));
    return this.code.integer(0).access('v128.load64_splat', address);
  }

  /** Calls a function for as many quads. It is written when it is first needed. */
  call(name: string, write: (callee: Operands) => Body): Code {
    const { code, called } = this;
    const key = `${name} ${code.quads}`;
    if (!called.has(key))
      called.set(key, write(new Operands(new Code(code.quads), this.#layout, this.varies, called)));
    return code.emit('call', FUNCTIONS.called + [...called.keys()].indexOf(key));
  }

  /** Keeps the vector on the stack as the value. */
  define(value: Value): void {
    this.code.set(this.localOf(value));
  }

  /** Whether this quad keeps the value. One that cannot vary is kept once for them all, by the first. */
  isOwn(value: Value): boolean {
    return this.code.quad === 0 || this.varies(value);
  }

  localOf(value: Value): Local {
    const quad = this.isOwn(value) ? this.code.quad : 0;
    this.#locals[value.id] ??= [];
    this.#locals[value.id][quad] ??= new Local();
    return this.#locals[value.id][quad];
  }

  /** Frees its locals, before it is computed again. */
  forget({ id }: Value): void {
    this.#locals[id] = [];
  }

  #addressOf(key: number | string, words: () => Int32Array): number {
    const address = this.#addresses.get(key) ?? this.#layout.add(words());
    this.#addresses.set(key, address);
    return address;
  }
}
