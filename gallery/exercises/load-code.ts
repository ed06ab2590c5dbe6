import bundle from 'virtual:diptych/library-bundle';
import { Problem } from '../../src/common/problem.ts';
import type { Engine, SketchCode } from '../../src/sides/engine.ts';
import { loadLoop, readShaders, sketchOf } from '../../src/tools/drafts/load.ts';
import type { Code } from '../../src/tools/exercises/exercise.ts';

/** An exercise's own code. `engine` must be a sandbox's. */
export async function loadCode(engine: Engine, code: Code, title = 'Exercise'): Promise<SketchCode> {
  const [loop, shaders] = [await loadLoop(code.cpu, bundle, engine), readShaders(code, bundle)];
  if (!loop || !shaders) throw new Problem('exercise', `The ${loop ? 'shader' : 'loop'} has no code.`);
  return sketchOf(title, loop, shaders);
}
