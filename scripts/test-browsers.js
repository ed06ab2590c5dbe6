// Runs tests/browsers: the built gallery in Firefox and WebKit, on a virtual screen. Arguments go to Vitest.
import { spawnSync } from 'node:child_process';
import { installPackages } from './install.js';
import { run } from './run.js';

const PACKAGES = {
  'xvfb-run': 'xvfb xauth',
  'firefox-esr': 'firefox-esr',
  WebKitWebDriver: 'webkit2gtk-driver',
};

const missing = Object.entries(PACKAGES).filter(([program]) => spawnSync('which', [program]).status !== 0);
if (missing.length > 0) {
  console.error(
    `These tests need Linux, and ${missing.map(([program]) => program).join(' and ')}. On Debian:`,
  );
  console.error(`  sudo apt-get install ${missing.map(([, names]) => names).join(' ')} libgl1-mesa-dri`);
  process.exit(2);
}

installPackages();
run(
  'xvfb-run',
  ...['--auto-servernum', '--server-args=-screen 0 1600x1100x24'],
  ...[
    process.execPath,
    'node_modules/vitest/vitest.mjs',
    'run',
    '--config',
    'tests/browsers/vitest.config.ts',
  ],
  ...process.argv.slice(2),
);
