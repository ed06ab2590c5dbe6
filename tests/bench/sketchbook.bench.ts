// Each command in a sketchbook of 3 sketches and in one of 300. Time should grow no faster than the job.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ownPath } from '../../src/hosts/node/files/paths.ts';
import { isChosen, timeCommand } from './command-runs.ts';

const COUNTS = (process.env.COUNTS ?? '3,300').split(',').map(Number);

const COMMANDS = [
  'list s1',
  'render s1 --out a.png',
  'export s1 --to p5 --out a.zip',
  'bench s1 --size 64 --backend cpu',
  'verify s1',
  'list',
  'lint --size 64',
  'verify --size 64 --sweep 0',
  'build',
].filter(isChosen);

/** Each sketch is a little different, so that none is compiled or painted already. */
function sketchbookOf(count) {
  const root = mkdtempSync(join(tmpdir(), 'diptych-'));
  for (const [folder, ending] of Object.entries({ sketches: 'ts', shaders: 'frag' })) {
    mkdirSync(join(root, folder));
    const text = readFileSync(ownPath(`templates/ripples.${ending}`), 'utf8');
    for (let i = 0; i < count; i++)
      writeFileSync(
        join(root, folder, `s${i}.${ending}`),
        text.replace(/\* 4(\.0)?,/g, `* ${4 + (i + 1) / 1000},`),
      );
  }
  return root;
}

const rows = {};
for (const count of COUNTS) {
  const root = sketchbookOf(count);
  // With its cache of thumbnails.
  const before = () => {
    for (const name of ['site', 'node_modules']) rmSync(join(root, name), { recursive: true, force: true });
  };
  for (const command of COMMANDS) rows[`${count}: ${command}`] = await timeCommand(command, root, { before });
  rmSync(root, { recursive: true });
}
console.table(rows);
