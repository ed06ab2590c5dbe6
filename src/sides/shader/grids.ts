// Which passes run, in what order and from which grid, is settled here. A device only draws them.

import { Generations, type Snapshot } from '../../core/generations.ts';
import { type OnProgress, type Progress, SLICE_MS } from '../../core/progress.ts';
import { type GridScene, generationOf } from '../../core/scene.ts';
import type { ShaderCode } from '../../core/side.ts';
import { sameInputs } from '../../core/state/inputs.ts';
import { measure, type Timing } from '../../core/timing/measure.ts';
import { explainCompileLog } from '../../glsl/passes/program.ts';
import { translate } from '../../glsl/passes/translate.ts';
import { WRAPPER } from '../../glsl/passes/wrapper.ts';
import { CompileError, type GridDevice, type HeldGrid, MissingGrid, type Run } from './device.ts';
import { runGuarded } from './guarded-run.ts';
import { needsBudget, stepPass, stepShaderOf } from './programs.ts';

interface ShaderSnapshot extends Snapshot<HeldGrid, ShaderCode> {
  /** How many steps the next slice should take. */
  pace: number;
}

/** The first slice is sized by guess, and later ones by the time that the last one took. */
const FIRST_SLICE_CELLS = 2 ** 18;
const MOST_PASSES_IN_A_SLICE = 1024;

let nextName = 0;
/** For each device, the grids that its next run will drop. Several engines may share a device, and end before it. */
const unwantedOn = new WeakMap<object, Set<HeldGrid>>();

/** The grids that step shaders make. They stay on the device. */
export class ShaderGrids extends Generations<HeldGrid, ShaderCode, ShaderSnapshot> {
  readonly #device: GridDevice;
  readonly #unwanted: Set<HeldGrid>;

  constructor(device: GridDevice, task: Progress['task'], onProgress: OnProgress) {
    super(task, onProgress);
    this.#device = device;
    this.#unwanted = unwantedOn.get(device) ?? new Set();
    unwantedOn.set(device, this.#unwanted);
  }

  /** Gives `use` the scene's grid, and makes that again if the device turns out to have lost it. */
  async withGrid<T>(
    scene: GridScene,
    shader: ShaderCode,
    use: (grid: HeldGrid) => Promise<T>,
    signal?: AbortSignal,
  ) {
    for (let attempt = 1; ; attempt++) {
      try {
        return await use(await this.reach(scene, shader, signal));
      } catch (error) {
        if (!(error instanceof MissingGrid) || attempt === 3) throw error;
        await this.clear();
      }
    }
  }

  /** Times steps on from the scene's generation. They keep their budget only where nothing else could end them. */
  timeStep(scene: GridScene, shader: ShaderCode, signal?: AbortSignal): Promise<Timing> {
    const timed = this.#device.endlessDraw === 'hangs' ? shader : { ...shader, mayNotEnd: false };
    const run = (count: number) => async (from: HeldGrid) => {
      const { grid, ms } = await this.#run(scene, timed, from, generationOf(scene) + 1, count, signal);
      this.release(grid);
      return ms;
    };
    return measure((count) => this.withGrid(scene, shader, run(count), signal), signal);
  }

  protected async advance(scene: GridScene, shader: ShaderCode, own?: ShaderSnapshot, signal?: AbortSignal) {
    const { grid: plan, from: given } = scene;
    const target = generationOf(scene);
    const first = given ? target : (own?.generation ?? -1) + 1;
    const pace = own?.pace ?? FIRST_SLICE_CELLS / (plan.width * plan.height * plan.passes);
    const count = Math.ceil(Math.min(pace, MOST_PASSES_IN_A_SLICE / plan.passes, target - first + 1));
    const { grid, ms } = await this.#run(scene, shader, given ?? own?.grid, first, count, signal);

    const { program, uniforms } = stepPass(scene, shader);
    const declared = translate(stepShaderOf(scene, shader)).uniforms.map(({ location }) => location);
    // The picture's size is given to every program, and read by few.
    const names = program.includes(WRAPPER.size) ? [...declared, WRAPPER.size] : declared;
    const fits = (other: GridScene, otherShader: ShaderCode) => {
      const pass = stepPass(other, otherShader);
      const isSameStart = other.from === given && sameInputs(plan, other.grid, ['width', 'height', 'passes']);
      return isSameStart && pass.program === program && sameInputs(uniforms, pass.uniforms, names);
    };
    return { grid, generation: first + count - 1, fits, pace: count * Math.min(SLICE_MS / ms, 8) };
  }

  protected override release(grid: HeldGrid): void {
    this.#unwanted.add(grid);
  }

  async #run(
    scene: GridScene,
    shader: ShaderCode,
    from: Run['from'],
    first: number,
    count: number,
    signal?: AbortSignal,
  ) {
    const device = this.#device;
    const { width, height, passes } = scene.grid;
    const turns = Array.from({ length: count * passes }, (_, turn) => ({
      u_generation: first + Math.floor(turn / passes),
      u_pass: turn % passes,
    }));
    const source = stepShaderOf(scene, shader);
    const isGuarded = device.endlessDraw !== 'cannot be' && needsBudget(shader, source);
    const to = { held: nextName++ };
    // They stay on the list until a run has ended well. Dropping a grid twice does no harm.
    const drop = [...this.#unwanted];
    const run = { pass: stepPass(scene, shader, isGuarded), turns, size: { width, height }, from, to, drop };
    try {
      const ms = await (isGuarded ? runGuarded(device, run, source, signal) : device.run(run, signal));
      for (const grid of drop) this.#unwanted.delete(grid);
      return { grid: to, ms };
    } catch (error) {
      this.release(to);
      throw error instanceof CompileError ? explainCompileLog(error.message, source) : error;
    }
  }
}
