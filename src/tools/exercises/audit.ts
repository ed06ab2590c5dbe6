import type { Engine, SketchCode } from '../../sides/engine.ts';
import type { Code, Exercise } from './exercise.ts';
import { diagnose, grade } from './grade.ts';
import { describeTrial } from './trials.ts';

/** Why an exercise should not be handed out yet, if there is a reason. Code that does not load throws. */
export async function audit(
  engine: Engine,
  { starter, puzzle }: Exercise,
  load: (code: Code) => Promise<SketchCode>,
): Promise<string | undefined> {
  const own = await load(puzzle?.solution ?? starter);
  const part = puzzle?.part ?? 'shader';
  const solved = await grade(engine, own, { part, sketch: own });
  if (solved.failure) {
    const [why] = await diagnose(engine, solved);
    const what = puzzle ? 'The solution does not pass' : 'The twins do not agree';
    return `${what} at ${describeTrial(solved.failure.scene)}. ${why?.message.split('\n')[0] ?? ''}`;
  }
  if (puzzle && !(await grade(engine, own, { part, sketch: await load(starter) })).failure)
    return 'The starter passes as it is, so there is nothing to do.';
  return undefined;
}
