import { wholeOf } from '../../src/core/region.ts';
import { Engine } from '../../src/sides/engine.ts';
import { Pool } from '../../src/sides/workers/pool.ts';
import { lint } from '../../src/tools/lint/lint.ts';

/** All that the page asks of the backend, with no GPU. */
export default async function run({ twins, state }) {
  const spawn = () => {
    const worker = new Worker('/worker.js', { type: 'module' });
    return { endpoint: worker, stop: () => worker.terminate() };
  };
  const engine = new Engine(new Pool(spawn, 2), {});
  const scene = await engine.scene(twins, state);
  const steps = await engine.trace(scene, 3, 4);
  return {
    picture: [...(await engine.simd(scene).paint(wholeOf(state)))],
    steps,
    range: (await engine.paintVariable(scene, steps.at(-1))).range,
    findings: await lint(engine, scene),
  };
}
