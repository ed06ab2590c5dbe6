// The code between two statements, for all the quads.
import type { Block, Value } from '../ir/form.ts';
import type { Run } from '../optimise/cells.ts';
import type { Code, Locals } from './code.ts';
import { farAngle } from './far-angle.ts';
import type { Operands } from './operands.ts';
import { emitValue } from './operations.ts';

/** A quad's turn ends with a chain of so many values that wait for each other, or after so many in all. Shorter ones spill more registers. */
const TURN = { depth: 5, values: 24 };

export class Values {
  /** Where each of a column's values lies in its entry of the table, in vectors for one quad. */
  readonly columnPlaces: Map<Value, number>;

  readonly #code: Code;
  readonly #operands: Operands;
  readonly #split: (spot: readonly Value[]) => Run[];

  constructor(operands: Operands, fetched: Value[], split: (spot: readonly Value[]) => Run[]) {
    this.#code = operands.code;
    this.#operands = operands;
    this.#split = split;
    this.columnPlaces = new Map(fetched.map((value, index) => [value, index * this.#code.quads]));
  }

  emit(spot: readonly Value[], block: Block): void {
    const { mask } = this.#operands;
    const code = this.#code;
    for (const { values, shared } of code.quads > 1 ? this.#split(spot) : [{ values: spot }]) {
      if (!shared) {
        this.#inTurns(values, block, mask);
        continue;
      }
      this.#pushDiffers(shared.inputs).nest('if', () => {
        this.#inTurns(values, block, mask);
        code.emit('else');
        const kept = shared.outputs.map((value) => code.each(() => this.#operands.localOf(value)));
        for (const value of values) if (!shared.outputs.includes(value)) this.#operands.forget(value);
        code.once(() => this.#inTurns(values, block));
        for (const locals of kept) code.each(() => code.quad > 0 && code.get(locals[0]).set(locals));
      });
    }
  }

  /** Whether any quad has other bits than the first. */
  #pushDiffers(values: Value[]): Code {
    const code = this.#code;
    const firsts = values.map((value) => this.#operands.localOf(value));
    code.each(() => {
      for (const [index, value] of code.quad > 0 ? values.entries() : []) {
        this.#operands.push(value).get(firsts[index]).emit('v128.xor');
        if (code.quad > 1 || index > 0) code.emit('v128.or');
      }
    });
    return code.emit('v128.any_true');
  }

  /** Lanes outside the `mask` need not be right. */
  #inTurns(values: readonly Value[], block: Block, mask?: Locals): void {
    const operands = this.#operands;
    const code = this.#code;
    const placeOf = (value: Value) => (value.home === block ? undefined : this.columnPlaces.get(value));
    const compute = (value: Value) => {
      const place = placeOf(value);
      if (place === undefined) emitValue(operands, value);
      else code.get('column').access('v128.load', (place + code.quad) * 16);
      operands.define(value);
    };
    const turn = new Map<Value, number>();
    const takeTurns = () => {
      code.each(() => {
        for (const value of turn.keys()) if (operands.isOwn(value)) compute(value);
      });
      turn.clear();
    };
    for (const value of values) {
      if (value.op === 'farAngle' && placeOf(value) === undefined) {
        // It has one branch for all the quads.
        takeTurns();
        if (operands.varies(value)) farAngle(operands, value, mask);
        else code.once(() => farAngle(operands, value));
      } else {
        const depth = 1 + value.args.reduce((most, argument) => Math.max(most, turn.get(argument) ?? 0), 0);
        if (turn.set(value, depth).size === TURN.values || depth === TURN.depth) takeTurns();
      }
    }
    takeTurns();
  }
}
