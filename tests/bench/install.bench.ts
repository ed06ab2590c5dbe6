// What a user downloads and keeps: the tarball, and the node_modules of an empty project that installs it.
import { execSync } from 'node:child_process';
import { lstatSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ownPath } from '../../src/hosts/node/files/paths.ts';
import { pack } from '../support/pack.ts';
import { releasePath } from './release.ts';

const megabytes = (files) => +(files.reduce((sum, file) => sum + file.size, 0) / 1e6).toFixed(1);

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => lstatSync(join(folder, name)))
    .filter((file) => file.isFile());

function measure(checkout, scratch) {
  const tarball = pack(checkout, join(scratch, 'copy'));
  const cwd = join(scratch, 'project');
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'package.json'), '{}');
  execSync(`npm install --ignore-scripts --prefer-offline --no-audit --no-fund "${tarball}"`, { cwd });

  const files = filesIn(join(cwd, 'node_modules'));
  const { packages } = JSON.parse(readFileSync(join(cwd, 'node_modules/.package-lock.json'), 'utf8'));
  const sizes = Object.keys(packages).map((path) => [
    path.split('node_modules/').at(-1),
    megabytes(filesIn(join(cwd, path))),
  ]);
  return {
    figures: {
      'tarball MB': megabytes([lstatSync(tarball)]),
      'installed MB': megabytes(files),
      'on disk MB': megabytes(files.map(({ blocks }) => ({ size: blocks * 512 }))),
      files: files.length,
      packages: sizes.length,
    },
    largest: sizes.sort((a, b) => b[1] - a[1]).slice(0, 8),
  };
}

const folder = mkdtempSync(join(tmpdir(), 'diptych-'));
try {
  const rows = {};
  for (const [name, checkout] of Object.entries({ today: ownPath(), release: releasePath() })) {
    const { figures, largest } = measure(checkout, join(folder, name));
    rows[name] = figures;
    console.log(`Largest, ${name}, in MB: ${largest.map((each) => each.join(' ')).join(', ')}`);
  }
  console.table(rows);
} finally {
  rmSync(folder, { recursive: true });
}
