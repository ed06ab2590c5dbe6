import type { Painter } from '../../core/painter.ts';
import { wholeOf } from '../../core/region.ts';
import { type GridScene, generationOf, hasGrid, type Scene } from '../../core/scene.ts';
import type { Rerounding, ShaderCode, ShaderSide } from '../../core/side.ts';
import { type CpuBench, speedOf, timeRuns } from '../../core/timing/bench.ts';
import { clocked } from '../../core/timing/measure.ts';
import type { ShaderGrids } from '../shader/grids.ts';
import { picturePass, stepPass, stepShaderOf } from '../shader/programs.ts';
import type { SimdDevice, SimdPass } from './device.ts';
import { explained } from './fault.ts';
import { REROUNDING, reroundingUniforms } from './rerounding.ts';

const LONGEST_SETTLING_MS = 1500;

/** The shaders whose strict text has passed. */
const checked = new WeakSet<ShaderCode>();

export interface SimdSide extends ShaderSide {
  device: SimdDevice;
  /** Gives `use` the scene's pass, with its grid stepped, and points a fault at the shader's own file and line. */
  withPass<T>(scene: Scene, use: (pass: SimdPass) => Promise<T>, signal?: AbortSignal): Promise<T>;
  /** The same for the first pass of the step after the scene's own. */
  withNextStep<T>(scene: GridScene, use: (pass: SimdPass) => Promise<T>, signal?: AbortSignal): Promise<T>;
}

/** A shader, compiled to WebAssembly and run in tiles on the pool. It needs no GPU, and can be probed. */
export function simdSide(
  device: SimdDevice,
  grids: ShaderGrids,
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

  const grid = (scene: GridScene, signal?: AbortSignal) =>
    explained(stepShaderOf(scene, shader), () =>
      grids.withGrid(scene, shader, async (held) => device.tableOf(held), signal),
    );

  async function bench(scene: Scene, threads?: number, signal?: AbortSignal): Promise<CpuBench> {
    const { ms: compileMs } = await withPass(scene, (pass) => device.build(pass), signal);
    const step = hasGrid(scene) ? await grids.timeStep(scene, shader, signal) : undefined;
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
      const pass = picturePass(scene, shader);
      if (hasGrid(scene)) pass.uniforms.u_grid = await grid(scene, signal);
      if (!way) return use(pass);
      return use({
        ...pass,
        uniforms: { ...pass.uniforms, ...reroundingUniforms(way) },
        variant: REROUNDING,
      });
    });

  const withNextStep: SimdSide['withNextStep'] = async (scene, use, signal) => {
    const { program, uniforms } = stepPass(scene, shader);
    const next = { ...uniforms, u_grid: await grid(scene, signal), u_generation: generationOf(scene) + 1 };
    return explained(stepShaderOf(scene, shader), () => use({ program, uniforms: next }));
  };

  const withShader = (other: ShaderCode) => simdSide(device, grids, other);
  const rerounded = (other: Rerounding) => simdSide(device, grids, shader, other);
  return {
    open,
    grid,
    bench,
    shader,
    withShader,
    rerounded,
    showsStages: true,
    device,
    withPass,
    withNextStep,
  };
}
