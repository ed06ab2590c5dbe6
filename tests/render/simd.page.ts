import { wholeOf } from '../../src/core/region.ts';
import { prepareScene } from '../../src/core/scene.ts';
import { Engine } from '../../src/sides/engine.ts';
import { Pool } from '../../src/sides/workers/pool.ts';
import { trace } from '../../src/tools/debugger/trace.ts';
import { paintVariable } from '../../src/tools/debugger/variable.ts';
import { lint } from '../../src/tools/lint/lint.ts';
import { painterOf } from '../support/painter.ts';

/** All that the page asks of the backend, with no GPU. */
export default async function run({ twins, state }) {
  const spawn = () => {
    const worker = new Worker('/worker.js', { type: 'module' });
    return { endpoint: worker, stop: () => worker.terminate() };
  };
  const engine = new Engine(new Pool(spawn, 2), {});
  const scene = await prepareScene(engine.pair(twins), state);
  const steps = await trace(engine, scene, 3, 4);
  return {
    picture: [...(await painterOf(engine, 'simd', scene).paint(wholeOf(state)))],
    steps,
    range: (await paintVariable(engine, scene, steps.at(-1))).range,
    findings: await lint(engine, scene),
  };
}
