import type { Finding } from '../../src/common/problem.ts';
import type { SketchCode } from '../../src/sides/engine.ts';
import { type Answer, diagnose, type Grade, grade } from '../../src/tools/exercises/grade.ts';
import type { Editing } from '../editor/editing.ts';
import { delay } from '../runtime/pacing.ts';
import { useAnswer } from '../runtime/use-answer.ts';

/** What is known so far of one version of the learner's code. */
export interface Marking {
  grade?: Grade;
  diagnosis?: Finding[];
  problem?: string;
}

/** Marking waits for a pause in the typing, and for the panes to have their turn. */
const PAUSE_MS = 300;
const PROMISING = ['exact', 'match', 'inconclusive', 'playing'];

const current = <T extends { isCurrent: boolean }>(answer: T) => (answer.isCurrent ? answer : undefined);

/** Grades the code once its pictures look right, or when a diagnosis is wanted. Gives nothing for code that does not run. */
export function useMarking(
  { editor, model }: Editing,
  own: SketchCode,
  part: Answer['part'],
  wantsDiagnosis: boolean,
): Marking | undefined {
  const sketch = editor.sketch.value;
  const status = model.status.value;
  const { engine, losses } = model.runtime;
  // What a failing GPU gave is no mark, so the code is marked again: on a new context, or on the CPU.
  const keys = [sketch, losses.value];
  const runs = !editor.problem.value && !model.problem.value;

  const mark = async (signal: AbortSignal) => {
    await delay(PAUSE_MS);
    signal.throwIfAborted();
    return grade(engine, own, { part, sketch }, signal);
  };
  const graded = current(useAnswer(runs && (wantsDiagnosis || PROMISING.includes(status)) && mark, keys));
  const found = graded?.value;
  const explain = found && ((signal: AbortSignal) => diagnose(engine, found, signal));
  const explained = current(useAnswer(runs && wantsDiagnosis && explain, keys));
  if (runs)
    return { grade: found, diagnosis: explained?.value, problem: graded?.problem ?? explained?.problem };
}
