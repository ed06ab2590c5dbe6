import kit from 'virtual:diptych/draft-kit';
import { loadLoop, readShaders, twinsOf } from '../../src/draft/twins.ts';
import type { Code } from '../../src/exercise/exercise.ts';
import { Problem } from '../../src/problem.ts';
import type { Engine } from '../../src/render/engine.ts';
import type { Twins } from '../../src/sketch/twins.ts';

/** An exercise's own code. `engine` must be a sandbox's. */
export async function loadTwins(engine: Engine, code: Code, title = 'Exercise'): Promise<Twins> {
  const [loop, shaders] = [await loadLoop(code.cpu, kit, engine), readShaders(code, kit)];
  if (!loop || !shaders) throw new Problem('exercise', `The ${loop ? 'shader' : 'loop'} has no code.`);
  return twinsOf(title, loop, shaders);
}
