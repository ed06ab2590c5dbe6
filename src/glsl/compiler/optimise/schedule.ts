// Cliff Click's global code motion. A value goes as late as it can, so that an arm which is skipped does not pay
// for it, and then out of as many loops as it can. The frame and the row are loops too, so this also does the hoisting.
import { type Block, blocksIn, isConstruct, type Program, type Value } from '../ir/form.ts';

/** Before the statement at `index`, or before the jump if there is none. */
interface Spot {
  block: Block;
  index: number;
}

export interface Schedule {
  /** The values to compute at a spot, in order. Those that nothing uses are nowhere. */
  at(block: Block, index: number): readonly Value[];
  /** The column's values that a pixel uses. Each is also at a spot in the pixel, where it is fetched. */
  fetched: Value[];
  /** How many times a pixel's value is an argument. */
  usesOf(value: Value): number;
}

export function schedule({ frame, row, column, pixel, values }: Program): Schedule {
  const loopsAround = new Map([frame, row, pixel].map((block, depth) => [block, depth]));
  const spotOf = new Map([row, pixel].map((block) => [block, { block: block.parent as Block, index: 0 }]));
  const outside = ({ block }: Spot) => spotOf.get(block) as Spot;

  const latest: (Spot | undefined)[] = new Array(values.length);
  const inColumn = new Set<Value>();
  const uses = new Uint32Array(values.length);
  const use = (value: Value, at: Spot) => {
    uses[value.id]++;
    if (value.op === 'given') return;
    if (at.block === column) {
      if (value.home === column) inColumn.add(value);
      else use(value, { block: frame, index: 0 });
      return;
    }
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
  const place = (value: Value, { block, index }: Spot) => {
    const lists = placed.get(block) ?? [];
    lists[index] ??= [];
    lists[index].push(value);
    placed.set(block, lists);
  };
  const hoisted = (from: Spot, { depth }: Block): Spot => {
    let best = from;
    for (let spot = from; spot.block.depth > depth; ) {
      spot = outside(spot);
      if (Number(loopsAround.get(spot.block)) < Number(loopsAround.get(best.block))) best = spot;
    }
    return best;
  };

  const fetched: Value[] = [];
  for (const value of values.toReversed()) {
    const used = latest[value.id];
    if (!used && !inColumn.has(value)) continue;
    if (used && value.home === column) {
      fetched.push(value);
      place(value, hoisted(used, pixel));
    }
    const spot = value.home === column ? { block: column, index: 0 } : hoisted(used as Spot, value.home);
    place(value, spot);
    for (const argument of value.args) use(argument, spot);
  }
  return {
    at: (block, index) => placed.get(block)?.[index]?.toReversed() ?? [],
    fetched,
    usesOf: ({ id }) => uses[id],
  };
}
