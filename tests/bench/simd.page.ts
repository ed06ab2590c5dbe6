import { wholeOf } from '../../src/core/region.ts';
import { prepareScene } from '../../src/core/scene.ts';
import { defaultState } from '../../src/core/state/state.ts';
import { clocked } from '../../src/core/timing/measure.ts';
import { Engine } from '../../src/sides/engine.ts';
import { LocalDevice } from '../../src/sides/webgl/local-device.ts';
import { Surface } from '../../src/sides/webgl/surface.ts';
import { Pool } from '../../src/sides/workers/pool.ts';
import { painterOf } from '../support/painter.ts';
import { race } from './race.ts';

/** A picture grows until it takes this long, so that what a frame costs by itself favours neither side. */
const SHORTEST_MS = 8;

const loop =
  (painter, { state }) =>
  () =>
    painter.paintTiles(wholeOf(state), () => {});

export default async function run(all) {
  const spawn = () => {
    const worker = new Worker('/worker.js', { type: 'module' });
    return { endpoint: worker, stop: () => worker.terminate() };
  };
  const engine = new Engine(new Pool(spawn, navigator.hardwareConcurrency), new LocalDevice());
  const sceneOf = (twins, width, height) =>
    prepareScene(engine.pair(twins), {
      ...defaultState(twins.info),
      width,
      height,
      time: twins.module ? 0 : 3,
    });
  const surface = await Surface.open();

  const shaders = [];
  for (const twins of all) {
    const isBare = twins.module === undefined;
    const simd = engine.simd(twins.shader);
    let scene = await (isBare ? sceneOf(twins, 64, 36) : sceneOf(twins, 512, 512));
    const { ms: compileMs } = await simd.withPass(scene, (pass) => simd.device.build(pass));
    // The browser compiles WebAssembly again, and better, once it has run for a while.
    for (let spent = 0; spent < 100 + 10 * compileMs; )
      spent += await clocked(loop(painterOf(engine, 'simd', scene), scene));
    while (
      scene.state.width < 1024 &&
      (await clocked(loop(painterOf(engine, 'simd', scene), scene))) < SHORTEST_MS
    )
      scene = await sceneOf(twins, scene.state.width * 2, scene.state.height * 2);

    const pass = await simd.withPass(scene, async (pass) => pass);
    const gpu = () => {
      surface.draw(pass, wholeOf(scene.state));
      surface.block();
    };
    const times = await race({ gpu, simd: loop(painterOf(engine, 'simd', scene), scene) }, 5, 2);
    shaders.push({
      id: twins.id,
      isBare,
      size: `${scene.state.width}x${scene.state.height}`,
      compileMs,
      ...times,
    });
  }

  const fbm = await sceneOf(
    all.find(({ id }) => id === 'fbm'),
    1024,
    1024,
  );
  const peer = { ...fbm, pair: engine.pair({ ...fbm.pair, module: '/peer.js' }) };
  const noise = await race({
    peer: loop(painterOf(engine, 'cpu', peer, 1), fbm),
    simd: loop(painterOf(engine, 'simd', fbm, 1), fbm),
  });
  return { noise, shaders };
}
