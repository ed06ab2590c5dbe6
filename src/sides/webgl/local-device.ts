import { serial } from '../../common/serial.ts';
import type { Region } from '../../core/region.ts';
import type { Size } from '../../core/state/state.ts';
import {
  AlteredPixels,
  type Device,
  type DeviceInfo,
  type GpuTiming,
  NoGpu,
  type Pass,
  type Run,
} from '../shader/device.ts';
import { readsBackExactly } from './canary.ts';
import { withExactFilter } from './exact-filter.ts';
import { Surface } from './surface.ts';
import { timeDraw, timePass } from './time-pass.ts';

/** Windows resets a GPU after a draw of 2 s, and crashes after five resets in this time. */
const RESETS_COUNT_MS = 60_000;

/** The GPU of this page: one shared context, one task at a time, and a new context after a lost one. */
export class LocalDevice implements Device {
  readonly endlessDraw = 'hangs';
  /** Called when the context is lost. The canvas is gone, and the next task makes another. */
  onLost?: () => void;

  #surface?: Surface;
  #isExact?: boolean;
  #lostAt = -Infinity;
  #keepsFailing = false;
  readonly #inTurn = serial();
  readonly #isDriven: boolean;

  /** In a page that Node drives, waiting may block, and it is for Node to count losses and to start again. */
  constructor({ isDriven = false } = {}) {
    this.#isDriven = isDriven;
  }

  info(): Promise<DeviceInfo> {
    return this.#run(async (surface) => surface.info);
  }

  paint(pass: Pass, region: Region, signal?: AbortSignal): Promise<Float32Array> {
    return this.#run(async (surface) => {
      this.#isExact ??= await readsBackExactly(surface);
      if (!this.#isExact) throw new AlteredPixels();
      return surface.paint(withExactFilter(pass), region);
    }, signal);
  }

  time(pass: Pass, size: Size, signal?: AbortSignal): Promise<GpuTiming> {
    return this.#run((surface) => timePass(surface, pass, size, signal), signal);
  }

  timeDraw(pass: Pass, size: Size, signal?: AbortSignal): ReturnType<typeof timeDraw> {
    return this.#run((surface) => timeDraw(surface, pass, size, signal), signal);
  }

  run(run: Run, signal?: AbortSignal): Promise<number> {
    const passes = Object.fromEntries(
      Object.entries(run.passes).map(([name, pass]) => [name, withExactFilter(pass)]),
    );
    return this.#run(
      async (surface) => (await import('./run-passes.ts')).runPasses(surface, { ...run, passes }),
      signal,
    );
  }

  /** Draws on the shared canvas, and gives it once the picture is there. */
  show(pass: Pass, size: Size, signal?: AbortSignal): Promise<HTMLCanvasElement> {
    return this.#run(async (surface) => {
      surface.show(pass, size);
      await surface.finished();
      return surface.canvas;
    }, signal);
  }

  #run<T>(task: (surface: Surface) => Promise<T>, signal?: AbortSignal): Promise<T> {
    return this.#inTurn(async () => {
      signal?.throwIfAborted();
      const surface = await this.#open();
      try {
        return await task(surface);
      } catch (error) {
        // A dead GPU makes a task fail in some misleading way, as with a compile error.
        if (!signal?.aborted) surface.block();
        throw error;
      } finally {
        // Or it ends the task at once, as if it were very fast.
        surface.throwIfLost();
      }
    });
  }

  async #open(): Promise<Surface> {
    if (this.#surface && !this.#surface.gl.isContextLost()) return this.#surface;
    if (this.#surface) {
      // p5 cannot take up a restored context; only a new instance recovers.
      this.#surface.close();
      this.#surface = undefined;
      this.#keepsFailing = this.#isDriven || performance.now() - this.#lostAt < RESETS_COUNT_MS;
      this.#lostAt = performance.now();
    }
    if (this.#keepsFailing)
      throw new NoGpu(
        'The GPU failed twice in a minute, so it is left alone until the page is reloaded. A smaller size may spare it.',
      );
    this.#surface = await Surface.open(this.#isDriven);
    this.#surface.canvas.addEventListener('webglcontextlost', () => this.onLost?.(), { once: true });
    return this.#surface;
  }
}
