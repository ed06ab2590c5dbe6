import { blocksIn, type Construct, isConstruct, type Program, type Value } from '../ir/form.ts';

export interface Divergence {
  /** Whether the four pixels of a vector may have different values. */
  varies(value: Value): boolean;
  /** The constructs whose end the four may reach at different times. Only these need masks. */
  divergent: Set<Construct>;
  /** The constructs that some jump passes out of. */
  escaped: Set<Construct>;
}

/** Starts from the guess that only the coordinates vary, and follows the consequences until there are no more. */
export function findDivergence({ pixel, values, x, y }: Program): Divergence {
  const constructs = blocksIn(pixel).flatMap(({ statements }) => statements.filter(isConstruct));
  const consequences = new Map<Value | Construct, (Value | Construct)[]>();
  const implies = (cause: Value | Construct, effect: Value | Construct) => {
    const effects = consequences.get(cause);
    if (effects) effects.push(effect);
    else consequences.set(cause, [effect]);
  };

  const escaped = new Set<Construct>();
  for (const value of values)
    for (const argument of value.args) if (argument.op !== 'constant') implies(argument, value);
  for (const construct of constructs) {
    const { kind, args, parameters, jumps } = construct;
    if (kind === 'if') implies(args[0], construct);
    parameters.forEach((parameter, index) => {
      implies(kind === 'loop' ? args[index] : construct, parameter);
      for (const jump of jumps) implies(jump.args[index], parameter);
    });
    // Lanes that are waiting in a construct on the way keep the others from jumping straight out.
    for (const { from } of jumps) {
      for (let passed = from.owner; passed && passed !== construct; passed = passed.block.owner) {
        escaped.add(passed);
        implies(passed, construct);
      }
    }
  }

  const varying = new Set<Value | Construct>([x, y, ...values.filter(({ maker }) => maker?.kind === 'load')]);
  for (const cause of varying) for (const effect of consequences.get(cause) ?? []) varying.add(effect);
  const divergent = new Set(constructs.filter((construct) => varying.has(construct)));
  return { varies: (value) => varying.has(value), divergent, escaped };
}
