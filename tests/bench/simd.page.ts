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
import * as released from './release-simd.ts';

/** A sketch's picture grows until it takes this long, so that what a frame costs by itself favours neither side. */
const SHORTEST_MS = 8;
/** Another shader's is 640×360, unless the driver would take longer than this. */
const LONGEST_MS = 2000;

const loop =
  (painter, { state }) =>
  () =>
    painter.paintTiles(wholeOf(state), () => {});

const poolOf = (Kind, script: string) =>
  new Kind(() => {
    const worker = new Worker(script, { type: 'module' });
    return { endpoint: worker, stop: () => worker.terminate() };
  }, navigator.hardwareConcurrency);

export default async function run(all) {
  const engine = new Engine(poolOf(Pool, '/worker.js'), new LocalDevice());
  const release = new released.SimdDevice(poolOf(released.Pool, '/release-worker.js'));
  const surface = await Surface.open();
  const sceneOf = (twins, width, height) =>
    prepareScene(engine.pair(twins), {
      ...defaultState(twins.info),
      width,
      height,
      time: twins.module ? 0 : 3,
    });

  /** All three are given the same program and uniforms. */
  async function contendersOf(twins, width, height) {
    const scene = await sceneOf(twins, width, height);
    const pass = await engine.simd(twins.shader).withPass(scene, async (pass) => pass);
    const paints = {
      gpu() {
        surface.draw(pass, wholeOf(scene.state));
        surface.block();
      },
      release: () => release.paintTiles(pass, wholeOf(scene.state), () => {}),
      simd: loop(painterOf(engine, 'simd', scene), scene),
    };
    return { pass, paints, width, height };
  }

  const shaders = [];
  for (const twins of all) {
    let at = await (twins.module ? contendersOf(twins, 512, 512) : contendersOf(twins, 80, 45));
    const { ms: compileMs } = await engine.simd(twins.shader).device.build(at.pass);
    const { ms: releaseCompileMs } = await release.build(at.pass);
    // The browser compiles WebAssembly again, and better, once it has run for a while.
    for (const paint of [at.paints.release, at.paints.simd])
      for (let spent = 0; spent < 100 + 5 * compileMs; ) spent += await clocked(paint);
    at.paints.gpu();
    const grows = async () =>
      twins.module
        ? at.width < 1024 && (await clocked(at.paints.simd)) < SHORTEST_MS
        : at.width < 640 && (await clocked(at.paints.gpu)) * 4 < LONGEST_MS;
    while (await grows()) at = await contendersOf(twins, at.width * 2, at.height * 2);

    const isQuick = Math.max(...Object.values(await race(at.paints, 1, 0))) < 100;
    const times = await race(at.paints, isQuick ? 7 : 3, 0);
    shaders.push({ id: twins.id, size: `${at.width}x${at.height}`, compileMs, releaseCompileMs, ...times });
  }

  const fbmTwins = all.find(({ id }) => id === 'fbm');
  if (!fbmTwins?.module) return { shaders };
  const fbm = await sceneOf(fbmTwins, 1024, 1024);
  const peer = { ...fbm, pair: engine.pair({ ...fbm.pair, module: '/peer.js' }) };
  const noise = await race({
    peer: loop(painterOf(engine, 'cpu', peer, 1), fbm),
    simd: loop(painterOf(engine, 'simd', fbm, 1), fbm),
  });
  return { noise, shaders };
}
