import { toBytes, wholeOf } from '../../src/core/region.ts';
import { prepareScene } from '../../src/core/scene.ts';
import { asShown } from '../../src/core/shown.ts';
import { defaultState } from '../../src/core/state/state.ts';
import { inSandbox } from '../editor/sandbox.ts';
import { course, goals } from './course.ts';
import { loadCode } from './load-code.ts';

const SIZE = { width: 256, height: 256 };

/** Paints what each exercise should come to, one after another, until `signal` aborts. */
export const paintGoals = (signal: AbortSignal): Promise<void> =>
  inSandbox(async (engine) => {
    for (const { id, exercise } of course) {
      if (!exercise || goals.value.has(id) || signal.aborted) continue;
      try {
        const pair = engine.pair(await loadCode(engine, exercise.puzzle?.solution ?? exercise.starter));
        const scene = await prepareScene(pair, defaultState(pair.info), signal);
        const region = { ...wholeOf(SIZE), spacing: scene.state.width / SIZE.width };
        const values = await asShown(scene, engine.side(pair)).paint(region, signal);
        goals.value = new Map(goals.value).set(id, new ImageData(toBytes(values, SIZE), SIZE.width));
      } catch {
        // Its frame stays empty, and its own page says what is wrong.
      }
    }
  });
