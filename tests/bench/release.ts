// The last release, for a benchmark to run beside today's code.
import { execFileSync, execSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { ownPath } from '../../src/hosts/node/files/paths.ts';

const COMMIT = '8f4bd88';
const folder = ownPath('.release');

/** A file of the release. The first call takes the release from git, and installs and compiles it. */
export function releasePath(file = '') {
  if (!existsSync(join(folder, 'dist/node'))) {
    mkdirSync(folder, { recursive: true });
    const input = execFileSync('git', ['archive', COMMIT], { cwd: ownPath(), maxBuffer: Infinity });
    execFileSync('tar', ['-x'], { cwd: folder, input });
    execSync('npm ci --no-audit --no-fund', { cwd: folder, stdio: 'inherit' });
  }
  return join(folder, file);
}
