import type { Position } from '../../source/error.ts';
import { Builder, blockIn, isConstant } from './builder.ts';
import type { Block, Construct, Load, Mask, Statement, Value } from './form.ts';

/** The values that variables have at one point. Anything can name a variable. Lists are never changed in place. */
export type Variables = Map<object, Value[]>;

/** Somewhere to jump to, and the states that have arrived there. */
export interface Label {
  construct: Construct;
  arrivals: { from: Block; variables: Variables }[];
}

/** What a branch costs, when all lanes are sure to agree and when they may not. Arms that cost less are both run. */
const UNIFORM_BRANCH = 3;
const VARYING_BRANCH = 40;

/** Makes control flow, and turns assignments to variables into parameters where paths meet. */
export class Flow extends Builder {
  block = this.pixel;
  variables: Variables = new Map();
  /** Both arms of every branch are run. */
  isFlat = false;
  /** Inside `aside`, its block's depth. */
  #floor = 0;

  add(statement: Statement): void {
    if (!this.block.closed) this.block.statements.push(statement);
  }

  load(address: number, index: Value): Value {
    return this.#resultOf({ kind: 'load', block: this.block, address, args: [index] } as Load);
  }

  mask(): Value {
    return this.#resultOf({ kind: 'mask', block: this.block, args: [] as Value[] } as Mask);
  }

  store(address: number, index: Value, value: Value): void {
    this.add({ kind: 'store', block: this.block, address, args: [index, value] });
  }

  record(site: number, args: Value[]): void {
    this.add({ kind: 'record', block: this.block, site, args });
  }

  jump({ arrivals, construct }: Label): void {
    if (!this.block.closed && construct.block.depth >= this.#floor)
      arrivals.push({ from: this.block, variables: new Map(this.variables) });
    this.block.closed = true;
  }

  /** `body` may jump to its end. */
  scope(body: (end: Label) => void): void {
    const before = this.variables;
    const end = this.#label('scope');
    this.#arm(end, before, () => body(end));
    this.#join(end, before);
  }

  branch(condition: Value, yes: () => void, no: () => void = () => {}): void {
    if (isConstant(condition)) {
      (condition.bits ? yes : no)();
      return;
    }
    if (condition.op === 'not') {
      this.branch(condition.args[0], no, yes);
      return;
    }
    const { variables: before, spent } = this;
    const end = this.#label('if', [condition]);
    this.#arm(end, before, yes);
    this.#arm(end, before, no);

    const worth = condition.home === this.frame ? UNIFORM_BRANCH : VARYING_BRANCH;
    const isPlain =
      end.arrivals.length === 2 && end.construct.arms.every(({ statements }) => statements.length === 0);
    if (isPlain) this.#merge(end, new Map(before), ([a, b]) => this.op('select', condition, a, b));
    if (!isPlain || (this.spent - spent > worth && !this.isFlat)) this.#join(end, before);
  }

  /** A branch whose arms each give `size` values. */
  choose(condition: Value, size: number, yes: () => Value[], no: () => Value[]): Value[] {
    const result = {};
    this.variables.set(result, new Array(size).fill(this.int(0)));
    this.branch(
      condition,
      () => this.assign(result, yes()),
      () => this.assign(result, no()),
    );
    const values = this.read(result);
    this.variables.delete(result);
    return values;
  }

  /** Repeats `body` until it jumps out. `changes` must admit every variable that it assigns to. */
  loop(at: Position, changes: (variable: object) => boolean, body: () => void): void {
    const { construct } = this.#label('loop');
    const arm = blockIn(this.block, construct);
    const carried = [...this.variables.keys()].filter(changes);
    const current = () => carried.flatMap((variable) => this.read(variable));
    Object.assign(construct, { at, arms: [arm], args: current() });
    const parameter = () => this.given(arm, construct);
    for (const variable of carried) this.assign(variable, this.read(variable).map(parameter));
    construct.parameters = current();

    this.add(construct);
    this.block = arm;
    body();
    if (!arm.closed) link(arm, construct, current());
    this.block = construct.block;
    this.block.closed = true;
  }

  /** Runs `make` for its answer alone: it leaves no statement, and changes no variable. */
  aside<T>(make: () => T): T {
    const { block, variables, spent } = this;
    const floor = this.#floor;
    this.block = blockIn(block);
    this.#floor = this.block.depth;
    this.variables = new Map(variables);
    const result = make();
    this.#floor = floor;
    Object.assign(this, { block, variables, spent });
    return result;
  }

  read(variable: object): Value[] {
    return this.variables.get(variable) as Value[];
  }

  assign(variable: object, values: Value[]): void {
    this.variables.set(variable, values);
  }

  #resultOf(statement: Load | Mask): Value {
    statement.result = this.given(this.block, statement);
    this.add(statement);
    return statement.result;
  }

  #label(kind: Construct['kind'], args: Value[] = []): Label {
    const construct = { kind, block: this.block, arms: [], args, parameters: [], jumps: [] };
    return { construct, arrivals: [] };
  }

  #arm(end: Label, before: Variables, body: () => void): void {
    this.block = blockIn(end.construct.block, end.construct);
    this.variables = new Map(before);
    end.construct.arms.push(this.block);
    body();
    if (!this.block.closed) end.arrivals.push({ from: this.block, variables: this.variables });
    this.block = end.construct.block;
  }

  #join(end: Label, before: Variables): void {
    const { construct, arrivals } = end;
    const jumps = arrivals.map(({ from }) => link(from, construct, []));
    this.#merge(end, before, (values) => {
      const [first] = values;
      if (first.home.depth <= this.block.depth && values.every((value) => value === first)) return first;
      for (const [index, value] of values.entries()) jumps[index].args.push(value);
      const parameter = this.given(this.block, construct);
      construct.parameters.push(parameter);
      return parameter;
    });
    // A scope in which constants decided everything is no more than its values.
    const isEmpty =
      construct.kind === 'scope' && arrivals.length === 1 && construct.arms[0].statements.length === 0;
    if (!isEmpty) this.add(construct);
    if (arrivals.length === 0) this.block.closed = true;
  }

  /** Goes on with the variables from before, each scalar that has changed being made from all its arrivals. */
  #merge({ arrivals }: Label, before: Variables, combine: (values: Value[]) => Value): void {
    this.variables = before;
    for (const [variable, old] of before) {
      if (arrivals.every(({ variables }) => variables.get(variable) === old)) continue;
      const lists = arrivals.map(({ variables }) => variables.get(variable) as Value[]);
      const merged = old.map((_, index) => combine(lists.map((list) => list[index])));
      this.assign(variable, merged);
    }
  }
}

function link(from: Block, target: Construct, args: Value[]) {
  from.jump = { from, target, args };
  target.jumps.push(from.jump);
  return from.jump;
}
