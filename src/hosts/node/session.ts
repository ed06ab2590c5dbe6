import { Engine } from '../../sides/engine.ts';
import type { LibraryBundle } from '../../tools/drafts/library-bundle.ts';
import { pictureFilesIn } from './load/pictures.ts';
import type { Target } from './load/references.ts';
import { loadTarget, type TargetOptions } from './load/target.ts';
import type { Driver } from './remote/browser.ts';
import { RemoteDevice } from './remote/device.ts';
import { createPool } from './threads/pool.ts';

/** An engine in Node. Its threads and its browser start when first needed, and run until it is closed. */
export class Session extends Engine {
  declare readonly device: RemoteDevice;
  #sandbox?: Engine;

  constructor({
    driver,
    threads,
    device = new RemoteDevice(driver),
  }: { driver?: Driver; threads?: number; device?: RemoteDevice } = {}) {
    super(createPool(threads), device, device, pictureFilesIn('.'));
  }

  /** Takes a sketch's id or file, a shader's file, a draft's file or a PNG with a recipe. */
  load(target: string, options: TargetOptions = {}): Promise<Target> {
    return loadTarget(this, target, options);
  }

  /** One for each stranger's sketch. The last one's is closed, so that its code does not run on beside another's. */
  async openSandbox(bundle: LibraryBundle): Promise<Engine> {
    const { SandboxEngine } = await import('./remote/sandbox.ts');
    await this.#sandbox?.close();
    this.#sandbox = new SandboxEngine(this, bundle);
    return this.#sandbox;
  }

  override async close(): Promise<void> {
    this.pool.close();
    this.#sandbox?.pool.close();
    await this.device.close();
  }
}
