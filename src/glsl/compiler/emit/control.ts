// Control flow for all the lanes at once. Where they are sure to agree it is WebAssembly's own. Elsewhere a mask says
// which lanes are here: the others compute along, but neither store nor jump. Code that no lane is in is skipped.
import type { Position } from '../../source/error.ts';
import type { Block, Construct, Jump, Statement } from '../ir/form.ts';
import type { Divergence } from '../optimise/divergence.ts';
import type { Schedule } from '../optimise/schedule.ts';
import type { Code, Label, Local, Locals } from './code.ts';
import { emitEffect } from './effects.ts';
import type { Operands } from './operands.ts';
import type { Values } from './values.ts';

/** An inner loop runs this much longer on an empty budget, so that the one which never ends gets the blame. */
const GRACE = 65_536;

interface Target {
  label?: Label;
  /** The lanes that have reached a divergent construct's end. Not needed if all that entered must. */
  arrived?: Locals;
  /** Its parameters hold values that other lanes need. */
  blends?: boolean;
}

export class Control {
  /** The function returns a loop's place in this list, from 1, if the budget runs out there. */
  readonly loops: Position[] = [];
  recordAddress = 0;

  readonly #code: Code;
  readonly #operands: Operands;
  readonly #values: Values;
  readonly #schedule: Schedule;
  readonly #divergence: Divergence;
  readonly #targets = new Map<Construct, Target>();
  /** Where to go on when no lane is left here: the end of the innermost divergent arm. */
  #resume?: Label;
  #loopDepth = 0;

  constructor(operands: Operands, values: Values, schedule: Schedule, divergence: Divergence) {
    this.#code = operands.code;
    this.#operands = operands;
    this.#values = values;
    this.#schedule = schedule;
    this.#divergence = divergence;
  }

  block(block: Block): void {
    for (let index = 0; index <= block.statements.length; index++) {
      this.#values.emit(this.#schedule.at(block, index), block);
      if (index < block.statements.length) this.#statement(block.statements[index]);
    }
    if (block.jump) this.#jump(block.jump);
  }

  #statement(statement: Statement): void {
    if (!('arms' in statement)) emitEffect(this.#operands, statement, this.recordAddress);
    else if (statement.kind === 'loop') this.#loop(statement);
    else if (this.#divergence.divergent.has(statement)) this.#divergent(statement);
    else this.#uniform(statement);
  }

  #uniform(construct: Construct): void {
    const [first, second] = construct.arms;
    if (second) this.#operands.push(construct.args[0]).emit('i32x4.bitmask');
    this.#code.nest(second ? 'if' : 'block', (label) => {
      this.#targets.set(construct, { label });
      this.block(first);
      if (!second) return;
      this.#code.emit('else');
      this.block(second);
    });
  }

  #loop(loop: Construct): void {
    const code = this.#code;
    this.#pass({ target: loop, args: loop.args }, false);
    code.nest('loop', (label) => {
      this.#targets.set(loop, { label });
      code.get('fuel').integer(1).emit('i32.sub').tee('fuel');
      code.integer(-GRACE * this.#loopDepth++).emit('i32.lt_s');
      code.seldom(() => code.integer(this.loops.push(loop.at as Position)).emit('return'));
      this.block(loop.arms[0]);
      this.#loopDepth--;
    });
  }

  #divergent(construct: Construct): void {
    const { mask } = this.#operands;
    const code = this.#code;
    const isEscaped = this.#divergence.escaped.has(construct);
    const outer = this.#resume;

    let arms: { block: Block; lanes?: Locals }[] = construct.arms.map((block, index) => {
      if (construct.kind === 'scope') return { block };
      const lanes = code.each(() => {
        code.get(mask);
        this.#operands.push(construct.args[0]).emit(index === 0 ? 'v128.and' : 'v128.andnot');
        return code.keep();
      });
      return { block, lanes };
    });
    // An arm that does nothing has arrived already.
    const idle = arms.find(({ block, lanes }) => lanes && this.#isIdle(block, construct));
    arms = arms.filter((arm) => arm !== idle);
    if (idle) this.#pass(idle.block.jump as Jump, false);
    // Or the engine would keep the old values alive from one time round a loop to the next.
    else
      for (const parameter of construct.parameters)
        code.each(() => code.zeros().set(this.#operands.localOf(parameter)));
    const after =
      (isEscaped && idle?.lanes) || code.each(() => (isEscaped ? code.zeros() : code.get(mask)).keep());
    const leaveIfEmpty = () => {
      if (!isEscaped) return;
      code.any(() => code.get(after)).emit('i32.eqz');
      code.branch('br_if', outer as Label);
    };

    arms.forEach(({ block, lanes }, index) => {
      const run = () => {
        code.nest('block', (label) => {
          this.#resume = label;
          this.#targets.set(construct, {
            arrived: isEscaped ? after : undefined,
            blends: !lanes || !!idle || index > 0,
          });
          this.block(block);
        });
        if (idle) leaveIfEmpty();
      };
      if (lanes) code.any(() => code.get(lanes).tee(mask)).nest('if', run);
      else run();
    });
    this.#resume = outer;
    if (!idle) leaveIfEmpty();
    code.each(() => code.get(after).set(mask));
  }

  #isIdle(arm: Block, owner: Construct): boolean {
    return (
      arm.statements.length === 0 && arm.jump?.target === owner && this.#schedule.at(arm, 0).length === 0
    );
  }

  #jump(jump: Jump): void {
    const { label, arrived, blends = false } = this.#targets.get(jump.target) as Target;
    const code = this.#code;
    this.#pass(jump, blends);
    if (arrived) code.each(() => code.get(arrived).get(this.#operands.mask).emit('v128.or').set(arrived));
    code.branch('br', label ?? (this.#resume as Label));
  }

  /** Sets all the parameters at once, since a loop's may depend on each other. */
  #pass({ target, args }: Pick<Jump, 'target' | 'args'>, blends: boolean): void {
    const locals: Local[] = [];
    this.#code.each(() => {
      for (const [index, parameter] of target.parameters.entries()) {
        if (!this.#operands.isOwn(parameter)) continue;
        const local = this.#operands.localOf(parameter);
        this.#operands.push(args[index]);
        if (blends) this.#code.get(local).get(this.#operands.mask).emit('v128.bitselect');
        locals.push(local);
      }
    });
    for (const local of locals.toReversed()) this.#code.set(local);
  }
}
