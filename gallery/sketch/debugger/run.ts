// A trace is a list in time, and a shader is a list of lines. A line may run many times, so one turn of each loop
// and one call of each function are on show, and the values beside the lines always belong together.
import type { TraceFrame, TraceStep } from '../../../src/tools/debugger/trace.ts';

export interface Place {
  file: string;
  line: number;
}

/** A variable as one line leaves it. */
export interface Variable extends Place {
  name: string;
}

/** The whole run, one call, or one turn of a loop. */
export interface Scope {
  frame?: TraceFrame;
  outer?: Scope;
  /** The way to it, whichever turns the loops are in. It is the same at another pixel. */
  route: string;
  /** Where it is written: the loop's line, or the function's first that assigns. */
  home: Place;
  /** The index of its first step in the trace. */
  first: number;
  steps: TraceStep[];
  /** Its calls, each alone, and its loops, each as its turns. */
  inner: Scope[][];
}

/** Which turn of each loop is wanted, and the route of a call. Anything else is at its first. */
export interface Focus {
  turns: Readonly<Record<string, number>>;
  route: string;
}

/** The turns of a loop or the calls of a function, and the one on show. */
export interface Choice {
  among: Scope[];
  shown: Scope;
}

/** What stands beside one line. A variable with no step has none in the turn or call on show. */
export interface Notes {
  choices: Choice[];
  values: { variable: Variable; step?: TraceStep }[];
}

export const START: Focus = { turns: {}, route: '' };

export const placeKey = ({ file, line }: Place): string => `${line} ${file}`;
export const variableKey = (variable: Variable): string => `${variable.name} ${placeKey(variable)}`;
export const turnOf = ({ frame }: Scope): number | undefined =>
  frame?.kind === 'loop' ? frame.iteration : undefined;

/** One pixel's run of a shader. */
export class Run {
  /** Every value that each variable takes, in order. */
  readonly #histories = new Map<string, TraceStep[]>();
  readonly #places = new Map<TraceStep, { scope: Scope; index: number }>();
  readonly #root: Scope = { route: '', home: { file: '', line: 0 }, first: 0, steps: [], inner: [] };

  constructor(steps: readonly TraceStep[]) {
    steps.forEach((step, index) => {
      const scope = step.path.reduce((outer, frame) => enter(outer, frame, index), this.#root);
      if (scope.steps.push(step) === 1 && scope.frame?.kind === 'call') scope.home = step;
      this.#places.set(step, { scope, index });
      append(this.#histories, variableKey(step), step);
    });
  }

  historyOf(variable: Variable): readonly TraceStep[] {
    return this.#histories.get(variableKey(variable)) ?? [];
  }

  /** A step of a line's nth run, or else of the nearest line above that assigns as often. */
  stepAt({ file, line }: Place, turn: number): TraceStep | undefined {
    return [...this.#places.keys()]
      .filter((step) => step.file === file && step.line <= line && step.occurrence === turn)
      .sort((a, b) => b.line - a.line)[0];
  }

  /** The turn or call in which a step's value is on show. For a loop's counter that is the turn after it. */
  scopeOf(step: TraceStep): Scope {
    const { scope = this.#root, index = 0 } = this.#places.get(step) ?? {};
    const around = isTurnAt(scope, step) ? (scope.outer ?? scope) : scope;
    if (!around.steps.some((other) => variableKey(other) === variableKey(step))) return scope;
    return around.inner.flat().find((turn) => isTurnAt(turn, step) && turn.first > index) ?? scope;
  }

  /** The focus that shows a turn or a call. */
  focusOn(scope: Scope, { turns, route }: Focus): Focus {
    const wanted = { ...turns };
    for (let each: Scope | undefined = scope; each; each = each.outer) {
      const turn = turnOf(each);
      if (turn !== undefined) wanted[loopKey(each)] = turn;
    }
    // Turning a loop keeps the call that was chosen inside it.
    const keeps = turnOf(scope) !== undefined && route.startsWith(scope.route);
    return { turns: wanted, route: keeps ? route : scope.route };
  }

  /** The notes of each line that has any, by its `placeKey`. */
  notesAt({ turns, route }: Focus): Map<string, Notes> {
    const chosenOf = (group: Scope[]) =>
      group.findLast((each) => (turnOf(each) ?? 0) <= (turns[loopKey(each)] ?? 0)) ?? group[0];

    const calls = new Map<string, Scope[]>();
    const gather = (scope: Scope) => {
      if (scope.frame?.kind === 'call' && scope.steps.length > 0) append(calls, placeKey(scope.home), scope);
      for (const group of scope.inner) gather(chosenOf(group));
    };
    gather(this.#root);

    const notes = new Map<string, Notes>();
    const notesOf = (place: Place) => {
      const known = notes.get(placeKey(place)) ?? { choices: [], values: [] };
      notes.set(placeKey(place), known);
      return known;
    };
    const visible = new Map<string, TraceStep[]>();
    const entered = new Set<Scope[]>();
    const show = (scope: Scope) => {
      for (const step of scope.steps) append(visible, variableKey(step), step);
      for (const group of scope.inner) {
        const shown = chosenOf(group);
        const isLoop = turnOf(shown) !== undefined;
        const among = isLoop ? group : shown.steps.length > 0 ? calls.get(placeKey(shown.home)) : undefined;
        if (among && !isLoop) {
          const wanted = among.find((call) => route.startsWith(call.route));
          if (wanted ? wanted !== shown : entered.has(among)) continue;
          entered.add(among);
        }
        if (among) notesOf(shown.home).choices.push({ among, shown });
        show(shown);
      }
    };
    show(this.#root);

    for (const [key, history] of this.#histories) {
      const [{ file, line, name }] = history;
      const variable = { file, line, name };
      const steps = this.#asCounter(history, visible.get(key) ?? [], notesOf(variable));
      const values = steps.length > 0 ? steps.map((step) => ({ variable, step })) : [{ variable }];
      notesOf(variable).values.push(...values);
    }
    return notes;
  }

  /** A loop's line both starts its counter and moves it on. What a reader wants is its value during the turn. */
  #asCounter(history: TraceStep[], visible: TraceStep[], { choices }: Notes): TraceStep[] {
    const outer = visible.length > 0 ? this.#places.get(visible[0])?.scope : undefined;
    const turn = choices.find(({ shown }) => turnOf(shown) !== undefined && shown.outer === outer)?.shown;
    if (!turn) return visible;
    const before = history.findLast((step) => (this.#places.get(step)?.index ?? 0) < turn.first);
    return before ? [before] : visible;
  }
}

const loopKey = ({ home, outer }: Scope): string =>
  // Two loops on one line are two loops.
  placeKey(home) + (isTurnAt(outer, home) ? ' inner' : '');

const isTurnAt = (scope: Scope | undefined, place: Place): boolean =>
  scope?.frame?.kind === 'loop' && placeKey(scope.home) === placeKey(place);

function append<T>(lists: Map<string, T[]>, key: string, item: T): void {
  if (!lists.get(key)?.push(item)) lists.set(key, [item]);
}

/** Steps come in order, so a frame is either the newest inside its outer scope, or new. */
function enter(outer: Scope, frame: TraceFrame, first: number): Scope {
  const isLike = ([other]: Scope[]) =>
    other.frame?.kind === frame.kind && placeKey(other.frame) === placeKey(frame);
  const group = outer.inner.at(-1);
  const isSame = group && isLike(group) && group[0].frame?.start === frame.start;
  const newest = isSame ? group[group.length - 1] : undefined;
  if (newest && (frame.kind === 'call' || turnOf(newest) === frame.iteration)) return newest;

  const route =
    newest?.route ?? `${outer.route}${frame.kind} ${frame.line}.${outer.inner.filter(isLike).length}/`;
  const scope: Scope = { frame, outer, route, home: frame, first, steps: [], inner: [] };
  if (isSame) group.push(scope);
  else outer.inner.push([scope]);
  return scope;
}
