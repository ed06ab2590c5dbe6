// Each command from a cold start, small to large, beside the release.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ownPath } from '../../src/hosts/node/files/paths.ts';
import { isChosen, timeCommand } from './command-runs.ts';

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
  'verify voronoi wood marble --size 1024',
];

/** These show that memory is bounded. They are not run beside the release, which would take a minute more. */
const LONG = ['verify', 'render truchet-arcs --out a.png --size 16384', 'verify truchet-arcs --size 8192'];

const rows = {};
for (const command of [...COMMANDS, ...LONG].filter(isChosen)) {
  // With no target, `verify` takes the sketches of its folder.
  const cwd = command === 'verify' ? ownPath() : folder;
  rows[command] = await timeCommand(command, cwd, { isAlone: LONG.includes(command) });
}
console.table(rows);
rmSync(folder, { recursive: true });
