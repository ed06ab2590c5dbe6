import type { CpuSide } from '../../core/cpu-side.ts';
import { type GridScene, generationOf, hasGrid } from '../../core/generations.ts';
import type { Scene } from '../../core/painter.ts';
import type { Region } from '../../core/region.ts';
import type { Table } from '../../core/sketch/define.ts';
import type { ShaderSource } from '../../glsl/source/source.ts';
import type { GpuGrids } from '../shader/grids.ts';
import { uniformsOf } from '../shader/scene-uniforms.ts';
import { stepProgramOf, stepShaderOf } from '../shader/step-program.ts';
import { programOf } from '../webgl/painter.ts';
import type { SimdDevice, SimdPass } from './device.ts';
import { type Fault, ProgramFault, problemIn } from './fault.ts';
import { strictTextOf } from './strict.ts';

const checks = new WeakMap<ShaderSource, Fault | undefined>();

/** The `simd` backend: a sketch's shader, compiled for the CPU, in tiles on the pool. */
export class SimdPainter implements CpuSide {
  readonly device: SimdDevice;
  readonly #grids: GpuGrids;
  readonly #scene: Scene;
  readonly #threads?: number;

  constructor(device: SimdDevice, grids: GpuGrids, scene: Scene, threads?: number) {
    this.device = device;
    this.#grids = grids;
    this.#scene = scene;
    this.#threads = threads;
  }

  paint(region: Region, signal?: AbortSignal): Promise<Float32Array> {
    return this.withPass((pass) => this.device.paint(pass, region, signal), signal);
  }

  paintTiles(
    region: Region,
    onTile: (tile: Region, values: Float32Array) => void,
    signal?: AbortSignal,
  ): Promise<void> {
    return this.withPass((pass) => this.device.paintTiles(pass, region, onTile, signal), signal);
  }

  sample(points: Float64Array, signal?: AbortSignal): Promise<Float32Array> {
    return this.withPass((pass) => this.device.sample(pass, points, signal), signal);
  }

  /** How long the picture's shader took to compile. */
  compileMs(signal?: AbortSignal): Promise<number> {
    return this.withPass(async (pass) => (await this.device.build(pass)).ms, signal);
  }

  /** The scene's grid, as its step shader makes it here. */
  grid(signal?: AbortSignal): Promise<Table> {
    const scene = this.#scene as GridScene;
    const read = () => this.#grids.withGrid(scene, async (grid) => this.device.tableOf(grid), signal);
    return explained(stepShaderOf(scene.twins), read);
  }

  /** Gives `use` the scene's pass, with its grid stepped, and points a fault at the shader's own file and line. */
  async withPass<T>(use: (pass: SimdPass) => Promise<T>, signal?: AbortSignal): Promise<T> {
    const { twins, state } = this.#scene;
    if (!checks.has(twins.shader)) {
      const text = strictTextOf(twins);
      checks.set(twins.shader, text === undefined ? undefined : await this.device.check(text));
    }
    const fault = checks.get(twins.shader);
    if (fault) throw problemIn(twins.shader, fault);

    // Compiled loops have a budget of their own.
    const program = programOf(twins, state.stage !== undefined, false);
    const uniforms = uniformsOf(this.#scene);
    if (hasGrid(this.#scene)) uniforms.u_grid = await this.grid(signal);
    return explained(twins.shader, () => use({ program, uniforms, threads: this.#threads }));
  }

  /** Gives `use` the first pass of the step after the scene's own. */
  async withNextStep<T>(use: (pass: SimdPass) => Promise<T>, signal?: AbortSignal): Promise<T> {
    const scene = this.#scene;
    const uniforms = {
      ...uniformsOf(scene),
      u_grid: await this.grid(signal),
      u_generation: generationOf(scene) + 1,
    };
    return explained(stepShaderOf(scene.twins), () =>
      use({ program: stepProgramOf(scene.twins).program, uniforms }),
    );
  }
}

async function explained<T>(source: ShaderSource, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof ProgramFault ? error.explain(source) : error;
  }
}
