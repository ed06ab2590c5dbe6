import { toBytes, wholeOf } from '../../src/core/region.ts';
import { defaultState } from '../../src/core/state/state.ts';
import { Sandbox } from '../editor/sandbox.ts';
import type { Listed } from './course.ts';
import { loadTwins } from './twins.ts';

const SIZE = { width: 256, height: 256 };

/** Paints what each exercise should come to, one after another, until `signal` aborts. */
export async function paintGoals(
  wanted: Listed[],
  show: (id: string, picture: ImageData) => void,
  signal: AbortSignal,
): Promise<void> {
  const sandbox = new Sandbox();
  const { engine } = sandbox.runtime;
  for (const { id, exercise } of wanted) {
    if (!exercise || signal.aborted) continue;
    try {
      const twins = await loadTwins(engine, exercise.puzzle?.solution ?? exercise.starter);
      const state = defaultState(twins.info);
      const region = { ...wholeOf(SIZE), spacing: state.width / SIZE.width };
      const values = await engine.cpu(await engine.scene(twins, state, signal)).paint(region, signal);
      show(id, new ImageData(toBytes(values, SIZE), SIZE.width));
    } catch {
      // Its frame stays empty, and its own page says what is wrong.
    }
  }
  sandbox.close();
}
