// The page through which Node reaches a GPU.
import { findingOf, messageOf } from '../../common/problem.ts';
import type { Region } from '../../core/region.ts';
import type { Size } from '../../core/state/state.ts';
import type { Pass, Run } from '../shader/device.ts';
import { LocalDevice } from './local-device.ts';

const device = new LocalDevice({ isDriven: true });

const calls = {
  info: () => device.info(),
  time: (pass: Pass, size: Size) => device.time(pass, size),
  run: (run: Run) => device.run(run),
  /** The floats go by HTTP, several times faster than through the browser's debugging protocol. */
  async paint(pass: Pass, region: Region, url: string): Promise<void> {
    const values = (await device.paint(pass, region)) as Float32Array<ArrayBuffer>;
    await fetch(url, { method: 'POST', body: new Blob([values]) });
  },
};

export type PageCalls = typeof calls;

/** An error loses its class on the way out of a page, so it travels as data. */
async function callDevice(name: keyof PageCalls, args: unknown[]) {
  try {
    return { value: await (calls[name] as (...args: unknown[]) => Promise<unknown>)(...args) };
  } catch (error) {
    return { error: { name: (error as Error).name, kind: findingOf(error).kind, message: messageOf(error) } };
  }
}

export type GpuPage = typeof globalThis & { callDevice: typeof callDevice };

Object.assign(globalThis, { callDevice });
