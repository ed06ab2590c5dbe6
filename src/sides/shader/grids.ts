// Which passes run, in what order and from which grid, is settled here. A device only draws them.

import { Generations, type GridScene, generationOf, type Snapshot } from '../../core/generations.ts';
import type { Scene } from '../../core/painter.ts';
import { type OnProgress, SLICE_MS } from '../../core/progress.ts';
import type { Table } from '../../core/sketch/define.ts';
import { sameInputs } from '../../core/state/inputs.ts';
import { explainCompileLog } from '../../glsl/passes/program.ts';
import { CompileError, type Device, type HeldGrid, MissingGrid, type Run } from './device.ts';
import { fetchGrid } from './fetch-grid.ts';
import { runGuarded } from './guarded-run.ts';
import { uniformsOf } from './scene-uniforms.ts';
import { stepProgramOf, stepShaderOf } from './step-program.ts';

interface GpuSnapshot extends Snapshot<HeldGrid> {
  /** How many steps the next slice should take. */
  pace: number;
}

/** The first slice is sized by guess, and later ones by the time that the last one took. */
const FIRST_SLICE_CELLS = 2 ** 18;
const MOST_PASSES_IN_A_SLICE = 1024;

let nextName = 0;
/** For each device, the grids that its next run will drop. Several engines may share a device, and end before it. */
const unwantedOn = new WeakMap<object, Set<HeldGrid>>();

/** The grids that a sketch's step shader makes. They stay on the device. */
export class GpuGrids extends Generations<HeldGrid, GpuSnapshot> {
  readonly #device: Pick<Device, 'paint' | 'run'>;
  /** Compiled for the CPU, loops have a budget of their own. */
  readonly #isGpu: boolean;
  readonly #unwanted: Set<HeldGrid>;

  constructor(
    device: Pick<Device, 'paint' | 'run'>,
    onProgress: OnProgress,
    backend: 'gpu' | 'simd' = 'gpu',
  ) {
    super(backend === 'gpu' ? 'stepping on the GPU' : 'stepping on the CPU', onProgress);
    this.#isGpu = backend === 'gpu';
    this.#device = device;
    this.#unwanted = unwantedOn.get(device) ?? new Set();
    unwantedOn.set(device, this.#unwanted);
  }

  /** Gives `use` the scene's grid, and makes that again if the device turns out to have lost it. */
  async withGrid<T>(scene: GridScene, use: (grid: HeldGrid) => Promise<T>, signal?: AbortSignal): Promise<T> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await use(await this.reach(scene, signal));
      } catch (error) {
        if (!(error instanceof MissingGrid) || attempt === 3) throw error;
        this.forget(() => true);
      }
    }
  }

  /** Fetches the scene's grid from the device. */
  async read(scene: GridScene, signal?: AbortSignal): Promise<Table> {
    const { width, height } = scene.grid;
    const copy = (grid: HeldGrid) => fetchGrid(this.#device, grid, scene.grid, signal);
    return { width, height, data: await this.withGrid(scene, copy, signal) };
  }

  /** Takes so many steps on from the scene's generation, and gives the milliseconds that they took. Only a draft's keep their budget. */
  time(scene: GridScene, count: number, signal?: AbortSignal): Promise<number> {
    const run = async (from: HeldGrid) => {
      const { grid, ms } = await this.#run(
        scene,
        from,
        generationOf(scene) + 1,
        count,
        scene.twins.isDraft === true && this.#isGpu,
        signal,
      );
      this.release(grid);
      return ms;
    };
    return this.withGrid(scene, run, signal);
  }

  protected async advance(
    scene: GridScene,
    own: GpuSnapshot | undefined,
    signal?: AbortSignal,
  ): Promise<GpuSnapshot> {
    const { twins, grid: plan, from: given } = scene;
    const target = generationOf(scene);
    const first = given ? target : (own?.generation ?? -1) + 1;
    const pace = own?.pace ?? FIRST_SLICE_CELLS / (plan.width * plan.height * plan.passes);
    const count = Math.ceil(Math.min(pace, MOST_PASSES_IN_A_SLICE / plan.passes, target - first + 1));
    const { grid, ms } = await this.#run(scene, given ?? own?.grid, first, count, this.#isGpu, signal);

    const generation = first + count - 1;
    const { program, names } = stepProgramOf(twins);
    const uniforms = uniformsOf(scene);
    const fits = (other: Scene) =>
      other.grid?.width === plan.width &&
      other.grid.height === plan.height &&
      other.grid.passes === plan.passes &&
      other.from === given &&
      stepProgramOf(other.twins).program === program &&
      sameInputs(uniforms, uniformsOf(other), names);
    return { grid, generation, fits, pace: count * Math.min(SLICE_MS / ms, 8) };
  }

  protected override release(grid: HeldGrid): void {
    this.#unwanted.add(grid);
  }

  async #run(
    scene: GridScene,
    from: Run['from'],
    first: number,
    count: number,
    mayGuard: boolean,
    signal?: AbortSignal,
  ) {
    const { width, height, passes } = scene.grid;
    const turns = Array.from({ length: count * passes }, (_, turn) => ({
      u_generation: first + Math.floor(turn / passes),
      u_pass: turn % passes,
    }));
    const { program, guarded } = stepProgramOf(scene.twins);
    const pass = { program, uniforms: uniformsOf(scene) };
    const to = { held: nextName++ };
    // They stay on the list until a run has ended well. Dropping a grid twice does no harm.
    const drop = [...this.#unwanted];
    try {
      const run = { pass, turns, size: { width, height }, from, to, drop };
      const ms =
        guarded && mayGuard
          ? await runGuarded(
              this.#device,
              { ...run, pass: { ...pass, program: guarded } },
              scene.twins,
              signal,
            )
          : await this.#device.run(run, signal);
      for (const grid of drop) this.#unwanted.delete(grid);
      return { grid: to, ms };
    } catch (error) {
      this.release(to);
      throw error instanceof CompileError
        ? explainCompileLog(error.message, stepShaderOf(scene.twins))
        : error;
    }
  }
}
