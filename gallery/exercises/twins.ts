import bundle from 'virtual:diptych/library-bundle';
import { Problem } from '../../src/common/problem.ts';
import type { Twins } from '../../src/core/sketch/twins.ts';
import type { Engine } from '../../src/sides/engine.ts';
import { loadLoop, readShaders, twinsOf } from '../../src/tools/drafts/twins.ts';
import type { Code } from '../../src/tools/exercises/exercise.ts';

/** An exercise's own code. `engine` must be a sandbox's. */
export async function loadTwins(engine: Engine, code: Code, title = 'Exercise'): Promise<Twins> {
  const [loop, shaders] = [await loadLoop(code.cpu, bundle, engine), readShaders(code, bundle)];
  if (!loop || !shaders) throw new Problem('exercise', `The ${loop ? 'shader' : 'loop'} has no code.`);
  return twinsOf(title, loop, shaders);
}
