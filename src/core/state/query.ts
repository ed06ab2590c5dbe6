// A state as the query of a link: `v=1&size=800x600&u.grain=12`. Only what differs from the defaults is written.
import { messageOf } from '../../common/problem.ts';
import type { SketchInfo } from '../sketch/info.ts';
import type { Params, Values } from '../sketch/params.ts';
import { formatValue } from '../sketch/values.ts';
import { applyChoices, type Choices, changedChoices } from './choices.ts';
import { defaultState, MAX_PAGE_SIDE, SETTINGS, type State, withValue } from './state.ts';

const VERSION = '1';
/** Keeps a sketch's parameters apart from the link's own names, those of later releases too. */
const PARAMETER = 'u.';

export interface Link {
  state: State;
  /** How the page shows the state, by a schema of the page's own. */
  view: Values;
}

/** A name in a query that could not be used. */
export interface Ignored {
  name: string;
  why: string;
}

export function formatLink(info: SketchInfo, viewParams: Params, { state, view }: Link): string {
  const changed = Object.entries(view)
    .map(([name, value]) => [name, formatValue(value)])
    .filter(([name, text]) => text !== formatValue(viewParams[name].default));
  return queryOf(changedChoices(info, state), changed);
}

export function queryOf({ set = {}, ...settings }: Choices, view: string[][] = []): string {
  const pairs = [
    ...Object.entries(settings).filter(([, text]) => text !== undefined),
    ...Object.entries(set).map(([name, text]) => [PARAMETER + name, text]),
    ...view,
  ];
  return formatPairs(pairs);
}

export function formatPairs(pairs: string[][]): string {
  const versioned = [['v', VERSION], ...pairs.filter(([name]) => name !== 'v')];
  // A comma is safe in a fragment, and points read better with it.
  return String(new URLSearchParams(versioned)).replaceAll('%2C', ',');
}

/** Takes all that is valid in a query, and says what was not. */
export function parseLink(
  info: SketchInfo,
  viewParams: Params,
  query: string,
  maxSide = MAX_PAGE_SIDE,
): Link & { ignored: Ignored[] } {
  let state = defaultState(info);
  let view = defaultState({ params: viewParams }).values;
  const ignored: Ignored[] = [];

  // A preset sets every parameter, so it goes first wherever it stands.
  const pairs = [...new URLSearchParams(query)].sort(
    ([a], [b]) => Number(b === 'preset') - Number(a === 'preset'),
  );
  for (const [name, text] of pairs) {
    try {
      if (name === 'v') {
        if (text !== VERSION)
          throw new Error(`The link's format is "${text}", and was read as format ${VERSION}.`);
      } else if (Object.hasOwn(viewParams, name)) view = withValue(viewParams, view, name, text);
      else state = applyChoices(info, choiceOf(name, text), state, maxSide);
    } catch (error) {
      ignored.push({ name, why: messageOf(error) });
    }
  }
  return { state, view, ignored };
}

function choiceOf(name: string, text: string): Choices {
  if (['preset', ...SETTINGS].includes(name)) return { [name]: text };
  // Someone who types a link may leave the prefix out.
  return { set: { [name.startsWith(PARAMETER) ? name.slice(PARAMETER.length) : name]: text } };
}
