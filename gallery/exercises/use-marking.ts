import { useEffect, useRef, useState } from 'preact/hooks';
import type { Puzzle } from '../../src/exercise/exercise.ts';
import { diagnose, type Grade, grade } from '../../src/exercise/grade.ts';
import { type Finding, messageOf } from '../../src/problem.ts';
import type { Twins } from '../../src/sketch/twins.ts';
import type { Editing } from '../editor/follow.ts';
import { delay, isAbort } from '../runtime/pacing.ts';
import { loadTwins } from './twins.ts';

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
  { workbench, studio }: Editing,
  puzzle: Puzzle,
  wantsDiagnosis: boolean,
): Marking | undefined {
  const twins = workbench.sketch.value;
  const status = studio.status.value;
  const own = useRef<Twins>(undefined);
  const [last, setLast] = useState<Marking & { twins?: Twins }>({});
  const known: Marking = last.twins === twins ? last : {};

  const runs = !workbench.problem.value && !studio.problem.value;
  const isDue = known.grade
    ? wantsDiagnosis && !known.diagnosis
    : wantsDiagnosis || PROMISING.includes(status);
  const isWanted = runs && isDue && !known.problem;

  useEffect(() => {
    if (!isWanted) return;
    const { engine, quiet } = studio.runtime;
    const stop = new AbortController();
    const { signal } = stop;
    const mark = async (): Promise<Marking> => {
      if (known.grade) return { ...known, diagnosis: await diagnose(engine, known.grade, signal) };
      await delay(PAUSE_MS);
      signal.throwIfAborted();
      own.current ??= await loadTwins(engine, puzzle.solution);
      return { grade: await grade(engine, own.current, { part: puzzle.part, twins }, signal) };
    };
    quiet.busy(mark).then(
      (marking) => signal.aborted || setLast({ ...marking, twins }),
      (error) => signal.aborted || isAbort(error) || setLast({ ...known, problem: messageOf(error), twins }),
    );
    return () => stop.abort();
  }, [twins, isWanted, known.grade]);

  return runs ? known : undefined;
}
