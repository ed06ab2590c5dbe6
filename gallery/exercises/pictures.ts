import { toBytes, wholeOf } from '../../src/core/region.ts';
import { prepareScene } from '../../src/core/scene.ts';
import { asShown } from '../../src/core/shown.ts';
import { defaultState } from '../../src/core/state/state.ts';
import { Sandbox } from '../editor/sandbox.ts';
import type { Listed } from './course.ts';
import { loadCode } from './load-code.ts';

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
      const pair = engine.pair(await loadCode(engine, exercise.puzzle?.solution ?? exercise.starter));
      const state = defaultState(pair.info);
      const region = { ...wholeOf(SIZE), spacing: state.width / SIZE.width };
      const values = await asShown(await prepareScene(pair, state, signal), engine.side(pair)).paint(
        region,
        signal,
      );
      show(id, new ImageData(toBytes(values, SIZE), SIZE.width));
    } catch {
      // Its frame stays empty, and its own page says what is wrong.
    }
  }
  sandbox.close();
}
