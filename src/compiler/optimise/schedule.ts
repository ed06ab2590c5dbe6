// Cliff Click's global code motion. A value goes as late as it can, so that an arm which is skipped does not pay
// for it, and then out of as many loops as it can. The frame and the row are loops too, so this also does the hoisting.
import { type Block, blocksIn, isConstruct, type Program, type Value } from '../ir/form.ts';

/** Before the statement at `index`, or before the jump if there is none. */
interface Spot {
  block: Block;
  index: number;
}

/** The values to compute at a spot, in order. Those that nothing uses are nowhere. */
export type Schedule = (block: Block, index: number) => readonly Value[];

export function schedule({ frame, row, pixel, values }: Program): Schedule {
  const loopsAround = new Map([frame, row, pixel].map((block, depth) => [block, depth]));
  const spotOf = new Map([row, pixel].map((block) => [block, { block: block.parent as Block, index: 0 }]));
  const outside = ({ block }: Spot) => spotOf.get(block) as Spot;

  const latest: (Spot | undefined)[] = new Array(values.length);
  const use = (value: Value, at: Spot) => {
    if (value.args.length === 0) return;
    let [spot, other] = [at, latest[value.id] ?? at];
    while (spot.block !== other.block) {
      if (spot.block.depth > other.block.depth) spot = outside(spot);
      else other = outside(other);
    }
    latest[value.id] = spot.index < other.index ? spot : other;
  };

  for (const block of blocksIn(pixel)) {
    block.statements.forEach((statement, index) => {
      const spot = { block, index };
      for (const argument of statement.args) use(argument, spot);
      for (const arm of isConstruct(statement) ? statement.arms : []) {
        spotOf.set(arm, spot);
        loopsAround.set(arm, Number(loopsAround.get(block)) + Number(statement.kind === 'loop'));
      }
    });
    for (const argument of block.jump?.args ?? []) use(argument, { block, index: block.statements.length });
  }

  const placed = new Map<Block, Value[][]>();
  for (const value of values.toReversed()) {
    let best = latest[value.id];
    if (!best) continue;
    for (let spot = best; spot.block.depth > value.home.depth; ) {
      spot = outside(spot);
      if (Number(loopsAround.get(spot.block)) < Number(loopsAround.get(best.block))) best = spot;
    }
    const lists = placed.get(best.block) ?? [];
    lists[best.index] ??= [];
    lists[best.index].push(value);
    placed.set(best.block, lists);
    for (const argument of value.args) use(argument, best);
  }
  return (block, index) => placed.get(block)?.[index]?.toReversed() ?? [];
}
