import bundle from 'virtual:diptych/library-bundle';
import { Problem } from '../../src/common/problem.ts';
import type { Engine, SketchCode } from '../../src/sides/engine.ts';
import { loadTwin, sketchOf } from '../../src/tools/drafts/load.ts';
import type { Code } from '../../src/tools/exercises/exercise.ts';

/** An exercise's own code. `engine` must be a sandbox's. */
export async function loadCode(engine: Engine, code: Code, title = 'Exercise'): Promise<SketchCode> {
  const cpu = await loadTwin(code, 'cpu', bundle, engine);
  const gpu = await loadTwin(code, 'gpu', bundle, engine);
  if (!cpu || !gpu) throw new Problem('exercise', `The ${cpu ? 'shader' : 'loop'} has no code.`);
  return sketchOf(title, cpu, gpu);
}
