import { spawnSync } from 'node:child_process';
import { root } from './files.js';

/**
 * Runs a program in the checkout, and ends this process if it fails.
 * @param {string} program
 * @param {string[]} args
 */
export function run(program, ...args) {
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: 'inherit' });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}

/** @param {string[]} args */
export const node = (...args) => run(process.execPath, ...args);
