// Which passes run, in what order and from which buffers, is settled here. A device only draws them.

import { atGeneration, type Buffers, generationOf, passSourceOf, turnsOf } from '../../core/buffers.ts';
import { Generations, type Snapshot } from '../../core/generations.ts';
import { type OnProgress, type Progress, SLICE_MS } from '../../core/progress.ts';
import type { BufferPlan, BufferScene } from '../../core/scene.ts';
import type { ShaderCode } from '../../core/side.ts';
import { sameInputs } from '../../core/state/inputs.ts';
import { measure, type Timing } from '../../core/timing/measure.ts';
import { explainCompileLog } from '../../glsl/passes/program.ts';
import { translate } from '../../glsl/passes/translate.ts';
import { WRAPPER } from '../../glsl/passes/wrapper.ts';
import { bufferPass } from './buffer-pass.ts';
import {
  type BufferDevice,
  bufferOf,
  CompileError,
  type HeldBuffer,
  MissingBuffer,
  type Pass,
  type Run,
} from './device.ts';
import { runGuarded } from './guarded-run.ts';
import { needsBudget } from './programs.ts';

interface ShaderSnapshot extends Snapshot<HeldBuffer, ShaderCode> {
  /** How many turns the next slice should take. */
  pace: number;
}

/** The first slice is sized by guess, and later ones by the time that the last one took. */
const FIRST_SLICE_CELLS = 2 ** 18;
const MOST_DRAWS_IN_A_SLICE = 1024;

let nextName = 0;
/** For each device, the buffers that its next run will drop. Several engines may share a device, and end before it. */
const unwantedOn = new WeakMap<object, Set<HeldBuffer>>();

/** The buffers that shaders paint. They stay on the device. */
export class ShaderBuffers extends Generations<HeldBuffer, ShaderCode, ShaderSnapshot> {
  readonly #device: BufferDevice;
  readonly #unwanted: Set<HeldBuffer>;

  constructor(device: BufferDevice, task: Progress['task'], onProgress: OnProgress) {
    super(task, onProgress);
    this.#device = device;
    this.#unwanted = unwantedOn.get(device) ?? new Set();
    unwantedOn.set(device, this.#unwanted);
  }

  /** Gives `use` the scene's buffers, and paints them again if the device turns out to have lost them. */
  async withHeld<T>(
    scene: BufferScene,
    shader: ShaderCode,
    use: (held: Buffers<HeldBuffer>) => Promise<T>,
    signal?: AbortSignal,
  ): Promise<T> {
    for (let attempt = 1; ; attempt++) {
      // A pass that is drawn from given buffers leads nowhere, so it is not kept.
      let alone: Buffers<HeldBuffer> | undefined;
      try {
        if (scene.from)
          alone = (await this.#run(scene, shader, scene.from.found, generationOf(scene), 1, signal)).buffers;
        return await use(alone ?? (await this.reach(scene, shader, signal)));
      } catch (error) {
        if (!(error instanceof MissingBuffer) || attempt === 3) throw error;
        await this.clear();
      } finally {
        if (alone) this.release(alone);
      }
    }
  }

  /** Times turns on from the scene's generation. They keep their budget only where nothing else could end them. */
  timeStep(scene: BufferScene, shader: ShaderCode, signal?: AbortSignal): Promise<Timing> {
    const timed = this.#device.endlessDraw === 'hangs' ? shader : { ...shader, mayNotEnd: false };
    const run = (count: number) => async (from: Buffers<HeldBuffer>) => {
      const { buffers, ms } = await this.#run(scene, timed, from, generationOf(scene) + 1, count, signal);
      this.release(buffers);
      return ms;
    };
    return measure((count) => this.withHeld(scene, shader, run(count), signal), signal);
  }

  protected async advance(
    scene: BufferScene,
    shader: ShaderCode,
    own?: ShaderSnapshot,
    signal?: AbortSignal,
  ) {
    const sum = (each: (plan: BufferPlan) => number) =>
      scene.buffers.reduce((all, plan) => all + plan.passes * each(plan), 0);
    const first = (own?.generation ?? -1) + 1;
    const pace = own?.pace ?? FIRST_SLICE_CELLS / sum(({ width, height }) => width * height);
    const count = Math.ceil(
      Math.min(pace, MOST_DRAWS_IN_A_SLICE / sum(() => 1), generationOf(scene) - first + 1),
    );
    const { buffers, ms } = await this.#run(scene, shader, own?.buffers ?? {}, first, count, signal);
    const fits = own?.fits ?? fitsOf(scene, shader);
    return { buffers, generation: first + count - 1, fits, pace: count * Math.min(SLICE_MS / ms, 8) };
  }

  protected override release(buffers: Buffers<HeldBuffer>): void {
    for (const buffer of Object.values(buffers)) this.#unwanted.add(buffer);
  }

  async #run(
    scene: BufferScene,
    shader: ShaderCode,
    from: Run['from'],
    first: number,
    count: number,
    signal?: AbortSignal,
  ) {
    const device = this.#device;
    const plans = scene.buffers.filter(({ name }) => name === (scene.from?.name ?? name));
    const sources = plans.map(({ name }) => [name, passSourceOf(scene, shader, name)] as const);
    const guarded = new Map(
      sources.filter(([, source]) => device.endlessDraw !== 'cannot be' && needsBudget(shader, source)),
    );
    const passes = Object.fromEntries(
      plans.map(({ name }) => [name, bufferPass(scene, shader, name, guarded.has(name))]),
    );

    const draws: Run['draws'] = [];
    for (let u_generation = first; u_generation < first + count; u_generation++) {
      for (const { name, passes: repeats } of plans) {
        const timed =
          turnsOf(scene) === 'frames' &&
          changesTo(bufferPass(atGeneration(scene, u_generation), shader, name), passes[name]);
        for (let u_pass = 0; u_pass < repeats; u_pass++)
          draws.push([name, { ...timed, u_generation, u_pass }]);
      }
    }

    const to = Object.fromEntries(
      plans.map(({ name, width, height }) => [name, { held: nextName++, width, height }]),
    );
    // They stay on the list until a run has ended well. Dropping a buffer twice does no harm.
    const drop = [...this.#unwanted];
    const run = { passes, draws, from, to, drop };
    try {
      const ms = await (guarded.size > 0
        ? runGuarded(device, run, guarded, signal)
        : device.run(run, signal));
      for (const buffer of drop) this.#unwanted.delete(buffer);
      return { buffers: to, ms };
    } catch (error) {
      this.release(to);
      if (!(error instanceof CompileError)) throw error;
      throw explainCompileLog(error.message, passSourceOf(scene, shader, bufferOf(error) as string));
    }
  }
}

const changesTo = ({ uniforms }: Pass, usual: Pass): Pass['uniforms'] =>
  Object.fromEntries(
    Object.entries(uniforms).filter(([name]) => !sameInputs(uniforms, usual.uniforms, [name])),
  );

/** Two scenes paint the same buffers if their first turns have the same programs, sizes and uniforms. */
function fitsOf(scene: BufferScene, shader: ShaderCode): ShaderSnapshot['fits'] {
  const tests = scene.buffers.map((plan, index) => {
    const { program, uniforms } = bufferPass(atGeneration(scene, 0), shader, plan.name);
    const channelsIn = (code: ShaderCode) => JSON.stringify(code.passes?.[plan.name]?.channels);
    const declared = translate(passSourceOf(scene, shader, plan.name)).uniforms.map(
      ({ location }) => location,
    );
    // The picture's size is given to every program, and read by few.
    const names = program.includes(WRAPPER.size) ? [...declared, WRAPPER.size] : declared;
    return (other: BufferScene, otherShader: ShaderCode) => {
      if (!sameInputs(plan, other.buffers[index], ['name', 'width', 'height', 'passes'])) return false;
      const pass = bufferPass(atGeneration(other, 0), otherShader, plan.name);
      return (
        pass.program === program &&
        channelsIn(otherShader) === channelsIn(shader) &&
        sameInputs(uniforms, pass.uniforms, names)
      );
    };
  });
  const turns = turnsOf(scene);
  return (other, otherShader) =>
    turnsOf(other) === turns &&
    other.buffers.length === tests.length &&
    tests.every((test) => test(other, otherShader));
}
