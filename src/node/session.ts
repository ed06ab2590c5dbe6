import { Engine } from '../render/engine.ts';
import type { Driver } from './browser.ts';
import { ReferenceProgram } from './load/reference-program.ts';
import { loadTarget, type TargetOptions } from './load/target.ts';
import type { LoadedTwins } from './load/twins.ts';
import { RemoteDevice } from './remote/device.ts';
import { createPool } from './threads/pool.ts';

/** An engine in Node. Its threads and its browser start when first needed, and run until it is closed. */
export class Session extends Engine {
  declare readonly device: RemoteDevice;
  readonly #programs = new Map<string, ReferenceProgram>();

  constructor({
    driver,
    threads,
    device,
  }: { driver?: Driver; threads?: number; device?: RemoteDevice } = {}) {
    super(createPool(threads), device ?? new RemoteDevice(driver));
  }

  /** Takes a sketch's id or file, or a shader's file. */
  load(target: string, options: TargetOptions = {}): Promise<LoadedTwins> {
    return loadTarget(this, target, options);
  }

  /** One run of a command serves every target, unless one of them brings it down. */
  program(command: string, folder: string): ReferenceProgram {
    const key = `${folder}\n${command}`;
    const running = this.#programs.get(key);
    const program = running && !running.hasEnded ? running : new ReferenceProgram(command, folder);
    this.#programs.set(key, program);
    return program;
  }

  async close(): Promise<void> {
    this.pool.close();
    await Promise.all([this.device, ...this.#programs.values()].map((part) => part.close()));
  }
}
