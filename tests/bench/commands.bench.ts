// Each command from a cold start, small to large, beside the release.
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ownPath } from '../../src/hosts/node/files/paths.ts';
import { isChosen, timeCommand } from './command-runs.ts';
import { releasePath } from './release.ts';

const folder = mkdtempSync(join(tmpdir(), 'diptych-'));
const SKETCH = 'voronoi';
const atSizes = (command, sizes = [64, 512, 4096]) => sizes.map((size) => `${command} --size ${size}`);

/** The usual size, and ten times its pixels. */
const TENFOLD = [512, 1620];

// A port that is wrong in every pixel. It is the release's, so that both can run it.
const shader = readFileSync(releasePath('shaders/fbm.frag'), 'utf8');
writeFileSync(join(folder, 'wrong.frag'), shader.replace('0.5 * total', '0.6 * total'));
cpSync(releasePath('sketches/fbm.ts'), join(folder, 'fbm.ts'));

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
  ...atSizes('verify wrong.frag --reference fbm.ts --sweep 0', TENFOLD),
];

/** What the release cannot do. */
const NEWER = [
  ...['fbm-plain', 'truchet-arcs-plain', 'sobel', 'blur'].flatMap((id) =>
    atSizes(`verify ${id} --sweep 0`, TENFOLD),
  ),
  ...[30, 300].map((frame) => `verify maze-automaton-plain --sweep 0 --frame ${frame}`),
  ...atSizes('export fbm --to video --duration 1 --out a.gif', [256, 810]),
];

/** These show that memory is bounded. They are not run beside the release, which would take a minute more. */
const LONG = ['verify', 'render truchet-arcs --out a.png --size 16384', 'verify truchet-arcs --size 8192'];

const rows = {};
for (const command of [...COMMANDS, ...NEWER, ...LONG].filter(isChosen)) {
  // With no target, `verify` takes the sketches of its folder.
  const cwd = command === 'verify' ? ownPath() : folder;
  rows[command] = await timeCommand(command, cwd, { isAlone: !COMMANDS.includes(command) });
}
console.table(rows);
rmSync(folder, { recursive: true });
