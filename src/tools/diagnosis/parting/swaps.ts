// Right values may be handed to a function in the wrong order.
import type { Change, Site } from '../../../glsl/float64/tape.ts';
import type { TracedPixel } from './experiments.ts';
import type { Step } from './steps.ts';
import { areSame } from './values.ts';

/** Two runs of a call's scalars that trade places. */
export interface Swap {
  /** Where each starts. */
  first: number;
  second: number;
  /** The indexes of the arguments that they lie in. */
  args: number[];
  /** For each of the call's scalars, the one that takes its place. */
  order: number[];
}

const keyOf = (a: Step, b: Step): string => `${Math.fround(a.value)} ${Math.fround(b.value)}`;

const pairsIn = <T>(items: T[]): [T, T][] =>
  items.flatMap((item, index) => items.slice(index + 1).map((other): [T, T] => [item, other]));

/** Any two values that one of these calls is given, in their order. */
export const ordersIn = (calls: Step[]): Set<string> =>
  new Set(calls.flatMap(({ operands }) => pairsIn(operands.slice(0, 8)).map(([a, b]) => keyOf(a, b))));

/** Of two arguments side by side, and of any two scalars that the reference gives in the other order. */
export function swapsOf({ site, operands }: Step, sites: readonly Site[], orders: Set<string>): Swap[] {
  const argumentAt = (at: number) => sites[site + at].argument?.index ?? 0;
  const scalars = [...operands.keys()];
  const starts = scalars.filter((at) => at === 0 || argumentAt(at) !== argumentAt(at - 1));
  const swap = (first: number, firstEnd: number, second: number, end: number): Swap => ({
    first,
    second,
    args: [first, second].map(argumentAt),
    order: [[0, first], [second, end], [firstEnd, second], [first, firstEnd], [end]].flatMap((run) =>
      scalars.slice(...run),
    ),
  });
  const whole = starts
    .slice(1)
    .map((second, index) => swap(starts[index], second, second, starts[index + 2] ?? operands.length));
  const single = pairsIn(scalars)
    .filter(([first, second]) => orders.has(keyOf(operands[second], operands[first])))
    .filter(([first, second]) => operands[first].value !== operands[second].value)
    .map(([first, second]) => swap(first, first + 1, second, second + 1));
  return [...whole, ...single];
}

/** `call` is the site of its first scalar. They are all put in order when the last is handed over. */
export const swapChange =
  (call: number, { order }: Swap): Change =>
  (entry, site, value, _left, _right, values) => {
    if (site !== call + order.length - 1) return value;
    const start = entry - order.length + 1;
    const given = [...values.subarray(start, entry), value];
    values.set(
      order.map((from) => given[from]),
      start,
    );
    return values[entry];
  };

/** The reference's call that has the two values in the other order, and is most like the shader's. */
export function counterpartOfCall(call: Step, { first, second, order }: Swap, { reference }: TracedPixel) {
  const wanted = order.map((from) => call.operands[from]);
  const [earlier, later] = [call.operands[second], call.operands[first]];
  const placeIn = ({ operands }: Step, { value }: Step) =>
    operands.findIndex((each) => areSame(each.value, value));
  const calls = reference.calls.filter(
    (other) => placeIn(other, earlier) >= 0 && placeIn(other, earlier) < placeIn(other, later),
  );
  const likenessOf = (other: Step) =>
    8 * wanted.filter((each) => placeIn(other, each) >= 0).length -
    other.operands.length +
    16 * Number(other.name === call.name);
  const [best] = calls.toSorted((a, b) => likenessOf(b) - likenessOf(a));
  // Calls are in the order in which they end. One that lies within another such call only hands the mistake on.
  return (
    best && { step: calls.findLast(({ index }) => index <= best.index) ?? best, likeness: likenessOf(best) }
  );
}
