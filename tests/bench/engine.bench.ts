// The engine against its peers, on the default fBm at 1024×1024, in one browser run.

import { availableParallelism } from 'node:os';
import { ownPath } from '../../src/hosts/node/files/paths.ts';
import { bundleSketch } from '../../src/hosts/node/load/bundle.ts';
import { Session } from '../../src/hosts/node/session.ts';
import { withInlinedRows } from '../../src/sides/loop/inline-rows.ts';
import { codeOf } from '../support/painter.ts';
import { bundleForBrowser, inBrowser } from './in-browser.ts';

const session = new Session();
const fbm = await session.load('fbm');
await session.close();

const scripts = {
  '/fbm.js': withInlinedRows(fbm.bundle),
  '/peer.js': withInlinedRows((await bundleSketch(ownPath('tests/bench/peers/fastnoise-fbm.ts'))).code),
  '/worker.js': await bundleForBrowser('tests/bench/worker.ts'),
};
const parts = process.env.PARTS?.split(',') ?? ['cpu', 'gpu', 'comparison'];
const { cpu, gpu, comparison } = await inBrowser(
  'tests/bench/engine.page.ts',
  { fbm: { ...codeOf(fbm), module: '/fbm.js' }, parts },
  scripts,
);

const row = (ours, against, goal) => ({
  ms: +ours.toFixed(2),
  'against, ms': +against.toFixed(2),
  speed: +(against / ours).toFixed(2),
  goal,
});
console.table({
  ...(cpu && {
    'cpu, one thread / FastNoiseLite': row(cpu.one, cpu.peer, 2),
    'cpu, two threads / one': row(cpu.two, cpu.one, 1.7),
    [`cpu, all ${availableParallelism()} threads / FastNoiseLite`]: row(cpu.all, cpu.peer, 2),
  }),
  ...(gpu && { 'p5 pass / raw WebGL2': row(gpu.p5, gpu.raw, 0.91) }),
  ...(comparison && { 'comparison / subtracting loop': row(comparison.ours, comparison.bare, 0.67) }),
});
if (gpu) console.log(gpu.renderer);
