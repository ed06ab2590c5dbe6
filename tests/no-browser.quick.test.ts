import { expect, test } from 'vitest';
import { RemoteDevice } from '../src/hosts/node/remote/device.ts';

test('a quick test cannot start a browser', async () => {
  await expect(new RemoteDevice().info()).rejects.toThrow('/no/browser did not start');
});
