import { Engine } from '../../sides/engine.ts';
import type { Target } from './load/references.ts';
import { loadTarget, type TargetOptions } from './load/target.ts';
import type { Driver } from './remote/browser.ts';
import { RemoteDevice } from './remote/device.ts';
import { createPool } from './threads/pool.ts';

/** An engine in Node. Its threads and its browser start when first needed, and run until it is closed. */
export class Session extends Engine {
  declare readonly device: RemoteDevice;

  constructor({
    driver,
    threads,
    device = new RemoteDevice(driver),
  }: { driver?: Driver; threads?: number; device?: RemoteDevice } = {}) {
    super(createPool(threads), device, device);
  }

  /** Takes a sketch's id or file, or a shader's file. */
  load(target: string, options: TargetOptions = {}): Promise<Target> {
    return loadTarget(this, target, options);
  }

  override async close(): Promise<void> {
    this.pool.close();
    await this.device.close();
  }
}
