import { blocksIn, type Construct, isConstruct, type Program, type Value } from '../ir/form.ts';

export interface Divergence {
  /** Whether the pixels that are painted together may have different values. */
  varies(value: Value): boolean;
  /** The constructs whose end those may reach at different times. Only these need masks. */
  divergent: Set<Construct>;
  /** The constructs that some jump passes out of. */
  escaped: Set<Construct>;
}

/** Starts from the guess that only the coordinates vary, and corrects it until nothing more changes. */
export function findDivergence({ pixel, values, x, y }: Program): Divergence {
  const constructs = blocksIn(pixel).flatMap(({ statements }) => statements.filter(isConstruct));
  const passedOnTheWay = new Map(constructs.map((construct) => [construct, passedBy(construct)]));
  const varying = new Uint8Array(values.length);
  const varies = ({ id }: Value) => varying[id] === 1;
  const divergent = new Set<Construct>();

  const askedInThisSweep = new Set<Construct>();
  const isDivergent = (construct: Construct): boolean => {
    if (divergent.has(construct) || askedInThisSweep.has(construct)) return divergent.has(construct);
    askedInThisSweep.add(construct);
    const isDivided = construct.kind === 'if' && varies(construct.args[0]);
    // Lanes that are waiting in a construct on the way keep the others from jumping straight out.
    if (isDivided || passedOnTheWay.get(construct)?.some(isDivergent)) divergent.add(construct);
    return divergent.has(construct);
  };

  const sources = new Map<Value, Value[]>();
  for (const { kind, args, parameters, jumps } of constructs) {
    for (const [index, parameter] of parameters.entries())
      sources.set(parameter, [
        ...jumps.map((jump) => jump.args[index]),
        ...(kind === 'loop' ? [args[index]] : []),
      ]);
  }
  const shouldVary = (value: Value): boolean => {
    const { maker } = value;
    if (!maker) return value === x || value === y || value.args.some(varies);
    return !isConstruct(maker) || (sources.get(value)?.some(varies) ?? false) || isDivergent(maker);
  };

  // Values come after their arguments, so only what goes round a loop needs another sweep.
  for (let open = values, count = -1; open.length !== count; ) {
    count = open.length;
    askedInThisSweep.clear();
    open = open.filter((value) => {
      varying[value.id] = Number(shouldVary(value));
      return !varies(value);
    });
  }
  constructs.forEach(isDivergent);
  return { varies, divergent, escaped: new Set([...passedOnTheWay.values()].flat()) };
}

/** The constructs that the jumps to one pass out of. */
function passedBy(target: Construct): Construct[] {
  const passed = new Set<Construct>();
  for (const { from } of target.jumps)
    for (let inner = from.owner; inner && inner !== target && !passed.has(inner); inner = inner.block.owner)
      passed.add(inner);
  return [...passed];
}
