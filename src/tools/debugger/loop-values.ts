// The loop's variables at one pixel, each beside the shader's variable that it stands for.
import type { Scene } from '../../core/scene.ts';
import type { Point } from '../../core/sketch/params.ts';
import { traceScript } from '../diagnosis/parting/trace-script.ts';
import { areSame, isCommon } from '../diagnosis/parting/values.ts';
import type { TraceStep } from './trace.ts';

/** All that one line of the loop gives to one variable. */
interface History {
  name: string;
  file: string;
  line: number;
  values: number[];
}

export interface LoopValue extends Omit<History, 'values'> {
  value: number;
  /** With the shader's value, as far as float32 can. */
  agrees: boolean;
}

/** For a step of the shader: the loop's value for each of its own, where there is one. */
export type LoopValues = Map<TraceStep, (LoopValue | undefined)[]>;

/** Twins that part later are known by their first turns. */
const COMPARED_TURNS = 16;
const MOST_SCALARS = 4;

/** The shader's floats are float32 here. */
const areNear = (a: number, b: number): boolean => areSame(a, b, 1e-4) || Math.abs(a - b) < 1e-6;

const keyOf = ({ name, line, file }: Omit<History, 'values'>): string => `${name} ${line} ${file}`;

/** Empty if the reference cannot be traced. */
export async function loopValuesBeside(
  scene: Scene,
  [x, y]: Point,
  steps: readonly TraceStep[],
  signal?: AbortSignal,
): Promise<LoopValues> {
  const { script } = await traceScript(scene, [{ x: x + 0.5, y: y + 0.5, wanted: [] }], signal);
  const histories = new Map<string, History>();
  const log = script?.pixels[0] ?? [];
  for (let at = 0; script && at < log.length; at += 2) {
    const { assigns: name, file, line, isPostfix, operation } = script.reports[log[at]] ?? {};
    if (name === undefined) continue;
    const key = keyOf({ name, file, line });
    const history = histories.get(key) ?? { name, file, line, values: [] };
    history.values.push(log[at + 1] + (isPostfix ? (operation === '++' ? 1 : -1) : 0));
    histories.set(key, history);
  }
  return paired(steps, [...histories.values()]);
}

/** A scalar of the shader's goes with the variable that takes its values, or else with one of its name that is left. */
function paired(steps: readonly TraceStep[], histories: History[]): LoopValues {
  const variables = new Map<string, TraceStep[]>();
  for (const step of steps) if (!variables.get(keyOf(step))?.push(step)) variables.set(keyOf(step), [step]);
  const scalars = [...variables.values()].flatMap((own) =>
    own[0].labels.slice(0, MOST_SCALARS).map((label, index) => {
      const isNamesake = ({ name }: History) => simplified(name) === simplified(own[0].name + label);
      return { own, index, isNamesake, twin: twinOf(own, index, histories, isNamesake) };
    }),
  );

  const taken = new Set(scalars.map(({ twin }) => twin));
  const values: LoopValues = new Map();
  for (const { own, index, isNamesake, twin: agreeing } of scalars) {
    const twin =
      agreeing ??
      histories.find(
        (each) =>
          !taken.has(each) &&
          isNamesake(each) &&
          !isInCall(own[0]) &&
          each.values.length === own[0].occurrences,
      );
    if (!twin) continue;
    taken.add(twin);
    const { values: given, ...place } = twin;
    for (const step of own.filter(({ occurrence }) => occurrence < given.length)) {
      const [value, beside] = [given[step.occurrence], values.get(step) ?? step.values.map(() => undefined)];
      values.set(
        step,
        beside.with(index, { ...place, value, agrees: areNear(Number(step.values[index]), value) }),
      );
    }
  }
  return values;
}

/** Helpers have short names such as `t`, which the loop may use for anything. */
const isInCall = ({ path }: TraceStep): boolean => path.some(({ kind }) => kind === 'call');

/** `p.x` is `px`, `pX` or `p_x` in a loop. */
const simplified = (name: string): string => name.replace(/[._]/g, '').toLowerCase();

/** Noughts and ones are everywhere, so they pair only variables of one name. */
function twinOf(
  own: TraceStep[],
  index: number,
  histories: History[],
  isNamesake: (history: History) => boolean,
) {
  const first = own.slice(0, COMPARED_TURNS);
  let best: { history?: History; score: number } = { score: 0 };
  for (const history of histories) {
    const agreeing = first.filter(({ values, occurrence }) =>
      areNear(Number(values[index]), history.values[occurrence]),
    );
    const telling = agreeing.filter(({ values }) => !isCommon(Number(values[index]))).length;
    if (agreeing[0] !== first[0] || (telling === 0 && !isNamesake(history))) continue;
    const score =
      telling +
      agreeing.length +
      Number(isNamesake(history)) +
      Number(history.values.length === first[0].occurrences) / 2;
    if (score > best.score) best = { history, score };
  }
  return best.history;
}
