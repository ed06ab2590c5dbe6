import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { ownPath } from '../../src/hosts/node/files/paths.ts';
import { SCREENSHOTS, SITE } from './places.ts';

export default function setup() {
  mkdirSync(SCREENSHOTS, { recursive: true });
  execFileSync(process.execPath, [ownPath('bin/diptych.js'), 'build', '--out', SITE]);
}
