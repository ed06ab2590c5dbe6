// 'diptych/vitest-setup': a global setup that starts one browser for all test files.
import { defaultDriver } from '../remote/browser.ts';
import { RemoteDevice } from '../remote/device.ts';

export default async function setup(): Promise<() => Promise<void>> {
  const device = new RemoteDevice(defaultDriver());
  await device.share();
  return () => device.close();
}
