import type { OnDemand } from '../../common/on-demand.ts';
import { type Buffers, hasBuffers, passSourceOf, withBuffers } from '../../core/buffers.ts';
import type { Painter } from '../../core/painter.ts';
import { wholeOf } from '../../core/region.ts';
import type { BufferScene, Scene } from '../../core/scene.ts';
import type { Rerounding, ShaderCode, ShaderSide } from '../../core/side.ts';
import { type CpuBench, speedOf, timeRuns } from '../../core/timing/bench.ts';
import { clocked } from '../../core/timing/measure.ts';
import type { ShaderBuffers } from '../shader/buffers.ts';
import { bufferOf, type HeldBuffer } from '../shader/device.ts';
import { picturePass } from '../shader/programs.ts';
import type { SimdDevice, SimdPass } from './device.ts';
import { explained } from './fault.ts';
import { REROUNDING, reroundingUniforms } from './rerounding.ts';

const LONGEST_SETTLING_MS = 1500;

/** The shaders whose strict text has passed. */
const checked = new WeakSet<ShaderCode>();

export interface SimdSide extends ShaderSide {
  device: SimdDevice;
  /** Gives `use` the scene's pass, with its buffers painted, and points a fault at the shader's own file and line. */
  withPass<T>(scene: Scene, use: (pass: SimdPass) => Promise<T>, signal?: AbortSignal): Promise<T>;
}

/** A shader, compiled to WebAssembly and run in tiles on the pool. It needs no GPU, and can be probed. */
export function simdSide(
  device: SimdDevice,
  buffers: OnDemand<ShaderBuffers>,
  shader: ShaderCode,
  way?: Rerounding,
): SimdSide {
  function open(scene: Scene, threads?: number): Required<Painter> {
    const using = <T>(use: (painter: Required<Painter>) => Promise<T>, signal?: AbortSignal) =>
      withPass(scene, (pass) => use(device.painter(pass, threads)), signal);
    return {
      paint: (region, signal) => using(({ paint }) => paint(region, signal), signal),
      sample: (points, signal) => using(({ sample }) => sample(points, signal), signal),
      paintTiles: (region, onTile, signal) =>
        using(({ paintTiles }) => paintTiles(region, onTile, signal), signal),
    };
  }

  async function tablesOf(scene: BufferScene, signal?: AbortSignal): Promise<Buffers> {
    const copy = async (held: Buffers<HeldBuffer>) =>
      Object.fromEntries(Object.entries(held).map(([name, buffer]) => [name, device.tableOf(buffer)]));
    return (await buffers()).withHeld(scene, shader, copy, signal).catch((error) => {
      const name = bufferOf(error);
      return explained(name ? passSourceOf(scene, shader, name) : shader.source, () => Promise.reject(error));
    });
  }

  async function bench(scene: Scene, threads?: number, signal?: AbortSignal): Promise<CpuBench> {
    const { ms: compileMs } = await withPass(scene, (pass) => device.build(pass), signal);
    const step = hasBuffers(scene) ? await (await buffers()).timeStep(scene, shader, signal) : undefined;
    const paint = () => open(scene, threads).paintTiles(wholeOf(scene.state), () => {}, signal);
    // The engine compiles WebAssembly again in the background, and better, which takes a few times as long as our compiler.
    for (let spent = 0; spent < Math.min(3 * compileMs, LONGEST_SETTLING_MS); ) spent += await clocked(paint);
    const speed = speedOf(await timeRuns(paint, signal), scene);
    return { backend: 'simd', threads: device.pool.threads(threads), ...speed, step, compileMs };
  }

  const withPass: SimdSide['withPass'] = (scene, use, signal) =>
    explained(shader.source, async () => {
      if (shader.strictText && !checked.has(shader)) await device.check(shader.strictText);
      checked.add(shader);
      const pass = picturePass(
        hasBuffers(scene) ? withBuffers(scene, await tablesOf(scene, signal)) : scene,
        shader,
      );
      if (!way) return use(pass);
      return use({
        ...pass,
        uniforms: { ...pass.uniforms, ...reroundingUniforms(way) },
        variant: REROUNDING,
      });
    });

  const withShader = (other: ShaderCode) => simdSide(device, buffers, other);
  const rerounded = (other: Rerounding) => simdSide(device, buffers, shader, other);
  return {
    open,
    buffers: tablesOf,
    bench,
    shader,
    withShader,
    rerounded,
    showsStages: true,
    device,
    withPass,
  };
}
