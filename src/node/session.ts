import { Engine } from '../render/engine.ts';
import type { Driver } from './browser.ts';
import { type LoadedTwins, loadTwins } from './load.ts';
import { RemoteDevice } from './remote-device.ts';
import { findTarget } from './sketchbook.ts';
import { createPool } from './threads.ts';

/** An engine in Node. Its threads and its browser start when first needed, and run until it is closed. */
export class Session extends Engine {
  declare readonly device: RemoteDevice;

  constructor({ driver, threads }: { driver?: Driver; threads?: number } = {}) {
    super(createPool(threads), new RemoteDevice(driver));
  }

  async load(target: string): Promise<LoadedTwins> {
    return loadTwins(findTarget(target), this.pool);
  }

  async close(): Promise<void> {
    this.pool.close();
    await this.device.close();
  }
}
