import type { Painter } from '../../core/painter.ts';
import { wholeOf } from '../../core/region.ts';
import { type GridScene, generationOf, hasGrid, type Scene } from '../../core/scene.ts';
import type { ShaderCode, ShaderSide } from '../../core/side.ts';
import { type CpuBench, speedOf, timeRuns } from '../../core/timing/bench.ts';
import { clocked } from '../../core/timing/measure.ts';
import type { Table } from '../../library/table.ts';
import type { HeldGrid } from '../shader/device.ts';
import type { ShaderGrids } from '../shader/grids.ts';
import { picturePass, stepPass, stepShaderOf } from '../shader/programs.ts';
import type { SimdDevice, SimdPass } from './device.ts';
import { explained } from './fault.ts';

const LONGEST_SETTLING_MS = 1500;

/** The shaders whose strict text has passed. */
const checked = new WeakSet<ShaderCode>();

/** A shader, compiled to WebAssembly and run in tiles on the pool. It needs no GPU, and can be probed. */
export class SimdSide implements ShaderSide {
  readonly showsStages = true;
  readonly shader: ShaderCode;
  readonly device: SimdDevice;
  readonly #grids: ShaderGrids;

  constructor(device: SimdDevice, grids: ShaderGrids, shader: ShaderCode) {
    this.device = device;
    this.#grids = grids;
    this.shader = shader;
  }

  withShader(shader: ShaderCode): SimdSide {
    return new SimdSide(this.device, this.#grids, shader);
  }

  open(scene: Scene, threads?: number): Required<Painter> {
    const withPainter = <T>(use: (painter: Required<Painter>) => Promise<T>, signal?: AbortSignal) =>
      this.withPass(scene, (pass) => use(this.device.painter({ ...pass, threads })), signal);
    return {
      paint: (region, signal) => withPainter(({ paint }) => paint(region, signal), signal),
      sample: (points, signal) => withPainter(({ sample }) => sample(points, signal), signal),
      paintTiles: (region, onTile, signal) =>
        withPainter(({ paintTiles }) => paintTiles(region, onTile, signal), signal),
    };
  }

  grid(scene: GridScene, signal?: AbortSignal): Promise<Table> {
    const tableOf = async (grid: HeldGrid) => this.device.tableOf(grid);
    return explained(stepShaderOf(scene, this.shader), () =>
      this.#grids.withGrid(scene, this.shader, tableOf, signal),
    );
  }

  async bench(scene: Scene, threads?: number, signal?: AbortSignal): Promise<CpuBench> {
    const { ms: compileMs } = await this.withPass(scene, (pass) => this.device.build(pass), signal);
    const step = hasGrid(scene) ? await this.#grids.timeStep(scene, this.shader, signal) : undefined;
    const painter = this.open(scene, threads);
    const paint = () => painter.paintTiles(wholeOf(scene.state), () => {}, signal);
    // The engine compiles WebAssembly again in the background, and better, which takes a few times as long as our compiler.
    for (let spent = 0; spent < Math.min(3 * compileMs, LONGEST_SETTLING_MS); ) spent += await clocked(paint);
    const speed = speedOf(await timeRuns(paint, signal), scene);
    return { backend: 'simd', threads: this.device.pool.threads(threads), ...speed, step, compileMs };
  }

  /** Gives `use` the scene's pass, with its grid stepped, and points a fault at the shader's own file and line. */
  withPass<T>(scene: Scene, use: (pass: SimdPass) => Promise<T>, signal?: AbortSignal): Promise<T> {
    const { shader } = this;
    return explained(shader.source, async () => {
      if (shader.strictText && !checked.has(shader)) await this.device.check(shader.strictText);
      checked.add(shader);
      const pass = picturePass(scene, shader);
      if (hasGrid(scene)) pass.uniforms.u_grid = await this.grid(scene, signal);
      return use(pass);
    });
  }

  /** Gives `use` the first pass of the step after the scene's own. */
  async withNextStep<T>(
    scene: GridScene,
    use: (pass: SimdPass) => Promise<T>,
    signal?: AbortSignal,
  ): Promise<T> {
    const pass = stepPass(scene, this.shader);
    Object.assign(pass.uniforms, {
      u_grid: await this.grid(scene, signal),
      u_generation: generationOf(scene) + 1,
    });
    return explained(stepShaderOf(scene, this.shader), () => use(pass));
  }
}
