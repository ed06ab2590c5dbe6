// What the states that fail have in common, and those that pass have not.
import type { Value } from '../../core/sketch/params.ts';
import { formatValue } from '../../core/sketch/values.ts';
import { frameOf, type State } from '../../core/state/state.ts';

/** Among a few states, many traits part the two groups by chance. So many are put to the test. */
const MOST_TRIALS = 6;
const MOST_LISTED = 3;

interface Trait {
  name: string;
  of(state: State): Value;
  /** The state, with this trait of another. */
  takenFrom(state: State, other: State): State;
}

const fields = (name: string, of: Trait['of'], ...keys: (keyof State)[]): Trait => ({
  name,
  of,
  takenFrom: (state, other) => ({ ...state, ...Object.fromEntries(keys.map((key) => [key, other[key]])) }),
});

const traitsOf = ({ values }: State, hasFrames?: boolean): Trait[] => [
  hasFrames
    ? fields('the frame', ({ time }) => frameOf(time), 'time')
    : fields('the time', ({ time }) => time, 'time'),
  fields(
    'the picture',
    ({ width, height }) => (width === height ? 'square' : 'not square'),
    'width',
    'height',
  ),
  fields('the width', ({ width }) => (width % 2 ? 'odd' : 'even'), 'width'),
  fields('the height', ({ height }) => (height % 2 ? 'odd' : 'even'), 'height'),
  ...Object.keys(values).map(
    (name): Trait => ({
      name,
      of: (state) => state.values[name],
      takenFrom: (state, other) => ({ ...state, values: { ...state.values, [name]: other.values[name] } }),
    }),
  ),
  fields('the mouse', ({ mouseIsPressed }) => (mouseIsPressed ? 'pressed' : 'not pressed'), 'mouseIsPressed'),
  fields('the mouse', ({ mouse }) => mouse, 'mouse'),
  fields('the seed', ({ seed }) => seed, 'seed'),
  fields('the width', ({ width }) => width, 'width'),
  fields('the height', ({ height }) => height, 'height'),
];

/**
 * A sentence, if there is a trait that parts the states, and with which alone taken from one that passed the first
 * that failed passes too.
 */
export async function findSharedTrait(
  { failed, passed }: Record<'failed' | 'passed', State[]>,
  passes: (state: State) => Promise<boolean>,
  hasFrames?: boolean,
): Promise<string | undefined> {
  const parting = traitsOf(failed[0], hasFrames).flatMap((trait) => {
    const rule = ruleOf(failed.map(trait.of), passed.map(trait.of));
    return rule ? { trait, rule } : [];
  });
  for (const { trait, rule } of parting.slice(0, MOST_TRIALS))
    if (await passes(trait.takenFrom(failed[0], passed[0])))
      return `In all that failed, and in none that passed, ${trait.name} is ${rule}.`;
  return undefined;
}

/** What holds of all the first values, and of none of the second. */
function ruleOf(failed: Value[], passed: Value[]): string | undefined {
  const [bad, good] = [failed, passed].map((values) => [...new Set(values.map(formatValue))]);
  if (bad.some((text) => good.includes(text))) return undefined;
  if (bad.length === 1) return bad[0];
  if (good.length === 1) return `not ${good[0]}`;

  // A uniform's value is text, even if it is a number.
  const [low, high] = [failed, passed].map((values) => values.map(Number).sort((a, b) => a - b));
  if (low[0] > (high.at(-1) as number)) return `${low[0]} or more`;
  if ((low.at(-1) as number) < high[0]) return `${low.at(-1)} or less`;
  return bad.length <= MOST_LISTED && bad.length < failed.length ? bad.join(' or ') : undefined;
}
