import { Untrusted } from '../../problem.ts';
import type { Size } from '../../sketch/state.ts';
import type { Region } from '../region.ts';
import { readsBackExactly } from './canary.ts';
import type { Device, DeviceInfo, GpuTiming, Pass, Run } from './device.ts';
import { runPasses } from './run-passes.ts';
import { Surface } from './surface.ts';
import { timeDraw, timePass } from './time-pass.ts';

/** The GPU of this page: one shared context, one job at a time, and a new context after a lost one. */
export class LocalDevice implements Device {
  /** Called when the context is lost. The canvas is gone, and the next job makes another. */
  onLost?: () => void;

  #surface?: Surface;
  #isExact?: boolean;
  #queue: Promise<unknown> = Promise.resolve();

  readonly #mayBlock: boolean;

  constructor({ mayBlock = false } = {}) {
    this.#mayBlock = mayBlock;
  }

  info(): Promise<DeviceInfo> {
    return this.#run(async (surface) => surface.info);
  }

  paint(pass: Pass, region: Region, signal?: AbortSignal): Promise<Float32Array> {
    return this.#run(async (surface) => {
      this.#isExact ??= await readsBackExactly(surface);
      if (!this.#isExact)
        throw new Untrusted(
          'This browser alters pixels that are read back from the GPU, perhaps to hinder fingerprinting.',
        );
      return surface.paint(pass, region);
    }, signal);
  }

  time(pass: Pass, size: Size, signal?: AbortSignal): Promise<GpuTiming> {
    return this.#run((surface) => timePass(surface, pass, size, signal), signal);
  }

  timeDraw(pass: Pass, size: Size, signal?: AbortSignal): ReturnType<typeof timeDraw> {
    return this.#run((surface) => timeDraw(surface, pass, size, signal), signal);
  }

  run(run: Run, signal?: AbortSignal): Promise<number> {
    return this.#run((surface) => runPasses(surface, run), signal);
  }

  /** Draws on the shared canvas, and gives it once the picture is there. */
  show(pass: Pass, size: Size, signal?: AbortSignal): Promise<HTMLCanvasElement> {
    return this.#run(async (surface) => {
      surface.show(pass, size);
      await surface.finished();
      return surface.canvas;
    }, signal);
  }

  #run<T>(job: (surface: Surface) => Promise<T>, signal?: AbortSignal): Promise<T> {
    const result = this.#queue.then(async () => {
      signal?.throwIfAborted();
      const surface = await this.#open();
      try {
        return await job(surface);
      } finally {
        // A lost context makes a job fail in some misleading way, or else end at once, as if the GPU were very fast.
        surface.throwIfLost();
      }
    });
    this.#queue = result.catch(() => {});
    return result;
  }

  async #open(): Promise<Surface> {
    if (this.#surface && !this.#surface.gl.isContextLost()) return this.#surface;
    // p5 cannot take up a restored context; only a new instance recovers.
    this.#surface?.close();
    this.#surface = undefined;
    this.#surface = await Surface.open(this.#mayBlock);
    this.#surface.canvas.addEventListener('webglcontextlost', () => this.onLost?.(), { once: true });
    return this.#surface;
  }
}
