import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { vi } from 'vitest';
import { diptych } from './cli.ts';
import { writeFiles } from './files.ts';

/** Builds a sketchbook with the real command, once in a run, whichever workers ask. Gives its site and what the command said. */
export async function builtOnce(name: string, files: Record<string, string | Uint8Array>) {
  // The run's own folder: see setup.ts.
  const cwd = join(tmpdir(), name);
  const answer = join(cwd, 'answer.json');
  const isFirst = mkdirSync(cwd, { recursive: true }) !== undefined;
  if (isFirst) {
    writeFiles(cwd, files);
    writeFileSync(`${answer}.part`, JSON.stringify(await diptych(['build'], { cwd })));
    renameSync(`${answer}.part`, answer);
  }
  await vi.waitUntil(() => existsSync(answer), { timeout: 180_000 });
  return { site: join(cwd, 'site'), ...JSON.parse(readFileSync(answer, 'utf8')) };
}
