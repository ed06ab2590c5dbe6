import {
  blocksIn,
  type Construct,
  isConstruct,
  type Program,
  type Statement,
  type Value,
} from '../ir/form.ts';

/**
 * Removes the statements and parameters that nothing visible depends on, and gives the values that something does.
 * Loops stay, since they may never end.
 */
export function removeDeadCode({ pixel, values }: Program): Value[] {
  const blocks = blocksIn(pixel);
  const neededValues = new Uint8Array(values.length);
  const needed = new Set<Statement>();
  const open: (Value | Statement | undefined)[] = blocks.flatMap(({ statements }) =>
    statements.filter(({ kind }) => !['if', 'scope', 'load', 'mask'].includes(kind)),
  );
  const places = new Map<Value, number>();
  const placeOf = (parameter: Value, { parameters }: Construct): number => {
    if (!places.has(parameter)) for (const [index, each] of parameters.entries()) places.set(each, index);
    return places.get(parameter) as number;
  };

  while (open.length > 0) {
    const item = open.pop();
    if (!item || ('id' in item ? neededValues[item.id] : needed.has(item))) continue;
    if ('id' in item) {
      neededValues[item.id] = 1;
      const { maker } = item;
      open.push(maker, ...item.args);
      if (!maker || !isConstruct(maker)) continue;
      const index = placeOf(item, maker);
      for (const jump of maker.jumps) open.push(jump.args[index]);
      if (maker.kind === 'loop') open.push(maker.args[index]);
    } else {
      needed.add(item);
      open.push(item.block.owner);
      if (item.kind !== 'loop') open.push(...item.args);
      if (isConstruct(item)) for (const { from } of item.jumps) open.push(from.owner);
    }
  }

  for (const block of blocks) {
    block.statements = block.statements.filter((statement) => needed.has(statement));
    for (const construct of block.statements.filter(isConstruct)) {
      const isKept = (_: Value, index: number) => neededValues[construct.parameters[index].id];
      for (const jump of construct.jumps) jump.args = jump.args.filter(isKept);
      if (construct.kind === 'loop') construct.args = construct.args.filter(isKept);
      construct.parameters = construct.parameters.filter(isKept);
    }
  }
  return values.filter(({ id }) => neededValues[id]);
}
