import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { compileIfStale } from '../../scripts/compile.js';
import { preferShell } from './shell.ts';

/** Once for a run. */
export async function setup() {
  // Workers, the GPU page and the command all run from dist/.
  await compileIfStale();
  preferShell();

  // All that the tests, their commands and their browsers leave behind goes with this folder.
  const scratch = mkdtempSync(join(tmpdir(), 'diptych-'));
  for (const name of ['TMPDIR', 'TEMP']) process.env[name] = scratch;
  return () => rmSync(scratch, { recursive: true, force: true, maxRetries: 10 });
}
