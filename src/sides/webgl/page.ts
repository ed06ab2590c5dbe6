// The page through which Node reaches a GPU.

import type { Region } from '../../core/region.ts';
import type { Size } from '../../core/state/state.ts';
import type { Pass, Run } from '../shader/device.ts';
import { answerCalls, postBytes } from '../workers/page-calls.ts';
import { LocalDevice } from './local-device.ts';

const device = new LocalDevice({ isDriven: true });

const calls = {
  info: () => device.info(),
  time: (pass: Pass, size: Size) => device.time(pass, size),
  timeDraw: (pass: Pass, size: Size) => device.timeDraw(pass, size),
  run: (run: Run) => device.run(run),
  paint: (pass: Pass, region: Region) => device.paint(pass, region),
  post: async (pass: Pass, region: Region, url: string) => postBytes(url, await device.paint(pass, region)),
};

export type GpuCalls = typeof calls;

answerCalls(calls);
