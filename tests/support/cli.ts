import { execFile } from 'node:child_process';
import { ownPath } from '../../src/hosts/node/files/paths.ts';

/** Runs the real command. `results` is there when it printed JSON. */
export function diptych(args: string[], options: { cwd?: string; env?: NodeJS.ProcessEnv } = {}) {
  return new Promise((resolve) => {
    const settings = {
      cwd: options.cwd ?? ownPath(),
      env: { ...process.env, ...options.env },
      maxBuffer: 2 ** 26,
    };
    execFile(process.execPath, [ownPath('bin/diptych.js'), ...args], settings, (error, stdout, stderr) => {
      const results = args.includes('--json') ? JSON.parse(stdout).results : undefined;
      resolve({ status: error?.code ?? 0, stdout, stderr, results });
    });
  });
}
