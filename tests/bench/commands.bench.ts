// Each command from a cold start, small to large: its time, and the peak memory of it and its browser.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ownPath } from '../../src/hosts/node/files/paths.ts';

const folder = mkdtempSync(join(tmpdir(), 'diptych-'));
const SKETCH = 'voronoi';
const atSizes = (command, sizes = [64, 512, 4096]) => sizes.map((size) => `${command} --size ${size}`);

const COMMANDS = [
  '--help',
  'list',
  ...atSizes(`render ${SKETCH} --out a.png --backend cpu`),
  ...atSizes(`render ${SKETCH} --out a.png --backend simd`),
  ...atSizes(`render ${SKETCH} --out a.png --backend gpu`),
  ...atSizes(`verify ${SKETCH}`),
  ...atSizes(`verify ${SKETCH} --self`),
  ...atSizes(`lint ${SKETCH}`),
  ...atSizes(`export ${SKETCH} --to heightmap --out a.png`),
  ...atSizes(`export ${SKETCH} --to video --duration 1 --out a.mp4`, [64, 512]),
  `export ${SKETCH} --to p5 --out a.zip`,
  `export ${SKETCH} --to shadertoy --out a.glsl`,
  'verify',
  'render truchet-arcs --out a.png --size 16384',
  'verify truchet-arcs --size 8192',
].filter((command) => new RegExp(process.env.ONLY ?? '').test(command));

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

const rows = {};
for (const command of COMMANDS) {
  const start = performance.now();
  const child = spawn(process.execPath, [ownPath('bin/diptych.js'), ...command.split(' ')], {
    // With no target, `verify` takes the sketches of its folder.
    cwd: command === 'verify' ? ownPath() : folder,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  let peak = 0;
  // Looking costs time, so short runs are left in peace.
  const watch = setInterval(() => {
    if (existsSync('/proc') && performance.now() - start > 3000) peak = Math.max(peak, memoryOf(child.pid));
  }, 500);
  const [status] = await once(child, 'exit');
  clearInterval(watch);
  rows[command] = {
    status,
    seconds: +((performance.now() - start) / 1000).toFixed(2),
    ...(peak && { 'peak MB': Math.round(peak / 1024) }),
  };
}
console.table(rows);
rmSync(folder, { recursive: true });
