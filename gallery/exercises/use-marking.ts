import { useEffect, useState } from 'preact/hooks';
import { type Finding, messageOf } from '../../src/common/problem.ts';
import type { SketchCode } from '../../src/sides/engine.ts';
import { type Answer, diagnose, type Grade, grade } from '../../src/tools/exercises/grade.ts';
import type { Editing } from '../editor/follow.ts';
import { delay, isAbort } from '../runtime/pacing.ts';

/** What is known so far of one version of the learner's code. */
export interface Marking {
  grade?: Grade;
  diagnosis?: Finding[];
  problem?: string;
}

/** Marking waits for a pause in the typing, and for the panes to have their turn. */
const PAUSE_MS = 300;
const PROMISING = ['exact', 'match', 'inconclusive', 'playing'];

/** Grades the code once its pictures look right, or when a diagnosis is wanted. Gives nothing for code that does not run. */
export function useMarking(
  { workbench, model }: Editing,
  own: SketchCode,
  part: Answer['part'],
  wantsDiagnosis: boolean,
): Marking | undefined {
  const sketch = workbench.sketch.value;
  const status = model.status.value;
  // What a failing GPU gave is no mark, so the code is marked again: on a new context, or on the CPU.
  const losses = model.runtime.losses.value;
  const [last, setLast] = useState<Marking & { sketch?: SketchCode; losses?: number }>({});
  const known: Marking = last.sketch === sketch && last.losses === losses ? last : {};

  const runs = !workbench.problem.value && !model.problem.value;
  const isDue = known.grade
    ? wantsDiagnosis && !known.diagnosis
    : wantsDiagnosis || PROMISING.includes(status);
  const isWanted = runs && isDue && !known.problem;

  useEffect(() => {
    if (!isWanted) return;
    const { engine, scheduler } = model.runtime;
    const stop = new AbortController();
    const { signal } = stop;
    const mark = async (): Promise<Marking> => {
      if (known.grade) return { ...known, diagnosis: await diagnose(engine, known.grade, signal) };
      await delay(PAUSE_MS);
      signal.throwIfAborted();
      return { grade: await grade(engine, own, { part, sketch }, signal) };
    };
    scheduler.busy(mark).then(
      (marking) => signal.aborted || setLast({ ...marking, sketch, losses }),
      (error) =>
        signal.aborted || isAbort(error) || setLast({ ...known, problem: messageOf(error), sketch, losses }),
    );
    return () => stop.abort();
  }, [sketch, losses, isWanted, known.grade]);

  return runs ? known : undefined;
}
