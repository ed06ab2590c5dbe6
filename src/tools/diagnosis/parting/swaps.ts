// Right values may be handed to a function in the wrong order.
import type { Change, Site } from '../../../glsl/float64/tape.ts';
import type { TracedPixel } from './experiments.ts';
import type { Step } from './steps.ts';
import { areSame } from './values.ts';

/** Two runs of a call's scalars that trade places. */
export interface Swap {
  first: number;
  second: number;
  length: number;
  /** The indexes of the arguments that they lie in. */
  args: number[];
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
  const whole = starts.slice(1).flatMap((second, index) => {
    const [first, end] = [starts[index], starts[index + 2] ?? operands.length];
    return second - first === end - second ? { first, second, length: second - first } : [];
  });
  const single = pairsIn(scalars)
    .filter(([first, second]) => orders.has(keyOf(operands[second], operands[first])))
    .filter(([first, second]) => operands[first].value !== operands[second].value)
    .map(([first, second]) => ({ first, second, length: 1 }));
  return [...whole, ...single].map((swap) => ({ ...swap, args: [swap.first, swap.second].map(argumentAt) }));
}

/** `call` is the site of its first scalar. */
export const swapChange =
  (call: number, { first, second, length }: Swap): Change =>
  (entry, site, value, _left, _right, values) => {
    if (site < call + second || site >= call + second + length) return value;
    const earlier = entry - second + first;
    const other = values[earlier];
    values[earlier] = value;
    return other;
  };

/** The reference's call that has the two values in the other order, and is most like the shader's. */
export function counterpartOfCall(call: Step, { first, second }: Swap, { reference }: TracedPixel) {
  const wanted = call.operands.with(first, call.operands[second]).with(second, call.operands[first]);
  const placeIn = ({ operands }: Step, { value }: Step) =>
    operands.findIndex((each) => areSame(each.value, value));
  return reference.calls
    .filter(
      (other) =>
        placeIn(other, wanted[first]) >= 0 && placeIn(other, wanted[first]) < placeIn(other, wanted[second]),
    )
    .map((step) => {
      const shared = wanted.filter((each) => placeIn(step, each) >= 0).length;
      return { step, likeness: 8 * shared - step.operands.length + 16 * Number(step.name === call.name) };
    })
    .sort((a, b) => b.likeness - a.likeness)
    .at(0);
}
