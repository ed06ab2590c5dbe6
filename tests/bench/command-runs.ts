// Runs the command from a cold start, today's and the release's in turn.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { ownPath } from '../../src/hosts/node/files/paths.ts';
import { releasePath } from './release.ts';

const MOST_RUNS = 5;
/** A command is not run again once it has had this long. */
const ENOUGH_SECONDS = Number(process.env.ENOUGH ?? 1);

/** In kB, with shared pages counted once. Only Linux tells. */
function memoryOf(pid) {
  try {
    const own = Number(/^Pss: +(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))[1]);
    const children = readdirSync(`/proc/${pid}/task`).flatMap(
      (task) => readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8').match(/\d+/g) ?? [],
    );
    return children.reduce((sum, child) => sum + memoryOf(child), own);
  } catch {
    // It ended while we looked.
    return 0;
  }
}

async function runOnce(path, command, cwd) {
  const start = performance.now();
  // As it starts when installed. In a checkout, bin/diptych.js first looks for changed source.
  const child = spawn(process.execPath, [path('dist/node/cli.js'), ...command.split(' ')], {
    cwd,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  let peak = 0;
  // Looking costs time, so short runs are left in peace.
  const watch = setInterval(() => {
    if (existsSync('/proc') && performance.now() - start > 3000) peak = Math.max(peak, memoryOf(child.pid));
  }, 500);
  const [status] = await once(child, 'exit');
  clearInterval(watch);
  return { status, peak, seconds: (performance.now() - start) / 1000 };
}

const medianOf = (runs) => runs.toSorted((a, b) => a.seconds - b.seconds)[(runs.length - 1) >> 1];

/** A row for a table: median seconds, and the peak memory of today's command with its browser. `before` precedes each run. */
export async function timeCommand(
  command,
  cwd,
  { before = () => {}, isAlone = false, enough = ENOUGH_SECONDS } = {},
) {
  const paths = isAlone ? [ownPath] : [ownPath, releasePath];
  const runs = paths.map(() => []);
  const spent = () => runs[0].reduce((sum, { seconds }) => sum + seconds, 0);
  while (runs[0].length < MOST_RUNS && spent() < enough) {
    for (const [index, path] of paths.entries()) {
      before();
      runs[index].push(await runOnce(path, command, cwd));
    }
  }
  const [today, release] = runs.map(medianOf);
  const status = today.status || release?.status;
  return {
    seconds: +today.seconds.toFixed(2),
    ...(release && {
      release: +release.seconds.toFixed(2),
      'times as fast': +(release.seconds / today.seconds).toFixed(2),
    }),
    ...(today.peak && { 'peak MB': Math.round(today.peak / 1024) }),
    ...(status && { status }),
  };
}

/** ONLY, a pattern, chooses among a benchmark's rows. */
export const isChosen = (row) => new RegExp(process.env.ONLY ?? '').test(row);
