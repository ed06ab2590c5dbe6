import { type OnDemand, onDemand } from '../common/on-demand.ts';
import { plansOf } from '../core/buffers.ts';
import { type Pair, shaderOf, sideOf } from '../core/pair.ts';
import type { OnProgress, Progress } from '../core/progress.ts';
import type { Backend, ShaderCode, Side } from '../core/side.ts';
import { picturesIn, type Values } from '../core/sketch/params.ts';
import type { Choices } from '../core/state/choices.ts';
import type { LoopBuffers } from './loop/buffers.ts';
import { Preparer } from './loop/preparer.ts';
import { loopSide, type Relink } from './loop/side.ts';
import type { Inline, inlineApi } from './loop/tiers.ts';
import type { LoopApi } from './loop/worker-api.ts';
import type { P5Code } from './p5/project/code.ts';
import type { P5Runner } from './p5/runner.ts';
import { p5Side } from './p5/side.ts';
import type { PictureFiles } from './picture/picture.ts';
import type { ShaderBuffers } from './shader/buffers.ts';
import type { BufferDevice, Device } from './shader/device.ts';
import { SimdDevice } from './simd/device.ts';
import { type SimdSide, simdSide } from './simd/side.ts';
import type { SimdApi } from './simd/worker-api.ts';
import { type WebglSide, webglSide } from './webgl/side.ts';
import type { Pool } from './workers/pool.ts';

const sketchPictures = () => import('./sketch-pictures.ts');

/** A loaded sketch as plain data, which a site can publish and any engine can run. Either twin may be missing. */
export interface SketchCode extends Pick<Pair, 'id' | 'info'> {
  /** The URL of the loop, bundled. It only ever runs in workers. */
  module?: string;
  /** The way to make it again from its files. */
  relink?: Relink;
  /** The module whose `prepare` runs, if that is another: an exercise's own, under a learner's `pixel`. */
  preparedBy?: string;
  shader?: ShaderCode;
  /** A p5 sketch in the place of the loop, and one in the place of the shader. `Engine.describe` completes them. */
  p5?: P5Code;
  gpuP5?: P5Code;
  /** Its settings file, and in base64 the pictures beside that. A host applies them once the sketch is described. */
  settings?: { file: string; choices: Choices; pictures: Record<string, string> };
  /** Where its pictures are, if not where the engine looks. */
  pictureFiles?: PictureFiles;
}

/** The workers and the GPU of one page or one command, and the sides that run on them. */
export class Engine {
  /** Hears of a slow `prepare` and of long runs of steps. The signal of the call that began one stops it. */
  onProgress?: OnProgress;

  readonly pool: Pool<LoopApi>;
  /** For the project's own code. It is `pool`, unless that is a sandbox's. */
  readonly sharedPool: Pool<unknown>;
  readonly device: Device;
  readonly p5: P5Runner;
  readonly pictureFiles: PictureFiles;
  readonly #report: OnProgress = (progress) => this.onProgress?.(progress);
  readonly #inline: Inline = (module) =>
    (this.sharedPool as Pool<typeof inlineApi>).run(({ api }) => api.inline(module), {
      threads: 1,
      isBounded: true,
    });
  readonly #simdDevice: SimdDevice;
  readonly #preparer: Preparer;
  readonly #buffers: { loop: OnDemand<LoopBuffers> } & Record<'webgl' | 'simd', OnDemand<ShaderBuffers>>;

  /** Edited loops have a `pool` of their own, which runs nothing else. */
  constructor(
    pool: Pool<LoopApi>,
    device: Device,
    p5: P5Runner,
    pictureFiles: PictureFiles,
    sharedPool = pool as Pool<LoopApi & SimdApi>,
  ) {
    const report = this.#report;
    this.pool = pool;
    this.sharedPool = sharedPool as Pool<unknown>;
    this.device = device;
    this.p5 = p5;
    this.pictureFiles = pictureFiles;
    this.#simdDevice = new SimdDevice(sharedPool);
    this.#preparer = new Preparer(pool, report);
    // Most sketches have no buffers, and their pages are spared the code.
    const onDevice = (on: BufferDevice, task: Progress['task']) =>
      onDemand(async () => new (await import('./shader/buffers.ts')).ShaderBuffers(on, task, report));
    this.#buffers = {
      loop: onDemand(async () => new (await import('./loop/buffers.ts')).LoopBuffers(pool, report)),
      webgl: onDevice(device, 'stepping on the GPU'),
      simd: onDevice(this.#simdDevice, 'stepping on the CPU'),
    };
  }

  /** Runs a sketch's p5 sides for the first time, to learn their size and their controls. */
  async describe<Code extends SketchCode>(sketch: Code): Promise<Code> {
    for (const field of ['p5', 'gpuP5'] as const) {
      const code = sketch[field];
      if (!code || code.size) continue;
      const { describeP5, withP5Info } = await import('./p5/describe.ts');
      const described = await describeP5(this.p5, code);
      sketch = { ...sketch, [field]: described.code, info: withP5Info(sketch.info, described) };
    }
    return sketch;
  }

  /** A sketch's loop against its shader on the GPU. */
  pair(code: SketchCode): Pair {
    const { id, info, module, relink, preparedBy = module, shader, p5, gpuP5 } = code;
    const picturesAt = async (values: Values) =>
      (await sketchPictures()).picturesOf(code, values, this.pictureFiles);
    const prepares = preparedBy !== undefined && (info.prepares || info.hasCaveats || info.buffers?.inLoop);
    const onCpu = p5 && p5Side(id, this.p5, p5, picturesAt, this.#report);
    const onGpu = gpuP5 && p5Side(id, this.p5, gpuP5, picturesAt, this.#report, this.device);
    return {
      id,
      info,
      reference:
        onCpu ??
        (module === undefined
          ? undefined
          : loopSide(this.pool, this.#buffers.loop, this.#inline, module, relink)),
      candidate: onGpu ?? (shader && this.webgl(shader)),
      pictures: async ({ values }) =>
        Object.keys(picturesIn(info.params, values)).length > 0
          ? (await sketchPictures()).tablesOf(code, values, this.pictureFiles)
          : {},
      prepare: async (given, state, signal) => {
        // Now, or a side that was still waiting for its code could start a worker after the engine has closed.
        if (info.buffers) await Promise.all(Object.values(this.#buffers).map((load) => load()));
        const inputs = (await (onCpu ?? onGpu)?.inputsAt(state, given, signal)) ?? given;
        const { grids, ...prepared } = prepares
          ? await this.#preparer.prepare({ id, info }, preparedBy, inputs, signal)
          : { inputs, grids: {} };
        return { ...prepared, buffers: info.buffers && plansOf(info.buffers, state, grids) };
      },
    };
  }

  webgl(shader: ShaderCode): WebglSide {
    return { ...webglSide(this.device, this.#buffers.webgl, shader), rerounded: this.simd(shader).rerounded };
  }

  simd(shader: ShaderCode): SimdSide {
    return simdSide(this.#simdDevice, this.#buffers.simd, shader);
  }

  /** The side that a person names. With no name it is the reference, if there is one. */
  side(pair: Pair, backend: Backend = pair.reference ? 'cpu' : 'gpu'): Side {
    if (backend === 'simd') return this.simd(shaderOf(pair));
    return sideOf(pair, backend === 'cpu' ? 'reference' : 'candidate');
  }

  /** Stops the loops' workers, and lets go of the buffers on a GPU that others may go on using. */
  async close(): Promise<void> {
    this.pool.close();
    await this.#buffers.webgl.made?.then(
      (buffers) => buffers.clear(),
      () => {},
    );
  }
}
