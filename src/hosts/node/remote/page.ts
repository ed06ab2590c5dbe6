// The page through which Node reaches a GPU, and p5.

import type { Region } from '../../../core/region.ts';
import type { Size } from '../../../core/state/state.ts';
import type { Project, Setting } from '../../../sides/p5/project/code.ts';
import { LocalRunner } from '../../../sides/p5/runner.ts';
import type { Pass, Run } from '../../../sides/shader/device.ts';
import { LocalDevice } from '../../../sides/webgl/local-device.ts';
import { answerCalls, postBytes } from '../../../sides/workers/page-calls.ts';

const device = new LocalDevice({ isDriven: true });
const p5 = new LocalRunner(async () => (await fetch('p5-worker.js')).text());

const calls = {
  info: () => device.info(),
  time: (pass: Pass, size: Size) => device.time(pass, size),
  timeDraw: (pass: Pass, size: Size) => device.timeDraw(pass, size),
  run: (run: Omit<Run, 'draws'> & { draws: string }) => device.run({ ...run, draws: JSON.parse(run.draws) }),
  paint: (pass: Pass, region: Region) => device.paint(pass, region),
  post: async (pass: Pass, region: Region, url: string) => postBytes(url, await device.paint(pass, region)),
  draw: (project: Project, setting: Setting, frame: number) => p5.draw(project, setting, frame),
  timeSketch: (project: Project, setting: Setting, frame: number) => p5.timeSketch(project, setting, frame),
};

export type GpuCalls = typeof calls;

answerCalls(calls);
