// Brings a fresh clone up to what `npm start` and `npm test` need. Imports no dependency before it is there.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn, root } from './files.js';
import { node, run } from './run.js';

/** @param {string} file */
const readJson = (file) => JSON.parse(readFileSync(join(root, file), 'utf8'));

/** Installs only if a package that the benchmarks import is missing, so a machine without the project's tools will do. */
export function installForBenchmarks() {
  const { dependencies, devDependencies } = readJson('package.json');
  const code = filesIn('src', 'gallery', 'tests/bench')
    // Only the site, its server and the Vitest matcher need Vite and Vitest.
    .filter((file) => /\.[jt]sx?$/.test(file) && !/^src.(site|cli.dev|node.api)\b/.test(file))
    .map((file) => readFileSync(join(root, file), 'utf8'))
    .join('');
  const isMissing = (/** @type {string} */ name) =>
    new RegExp(`(from |import\\()'${name}['/]`).test(code) && !existsSync(join(root, 'node_modules', name));
  if (Object.keys({ ...dependencies, ...devDependencies }).some(isMissing)) installPackages();
}

export function installPackages() {
  const { '': project, ...locked } = readJson('package-lock.json').packages;
  const isCurrent = (/** @type {string} */ name) => {
    const manifest = `node_modules/${name}/package.json`;
    return (
      existsSync(join(root, manifest)) &&
      readJson(manifest).version === locked[`node_modules/${name}`].version
    );
  };
  if (Object.keys({ ...project.dependencies, ...project.devDependencies }).every(isCurrent)) return;

  console.log('Installing the npm packages.');
  // npm names its own script here, which spares us a shell on Windows.
  const npm = process.env.npm_execpath;
  if (!npm) throw new Error('Run this through npm, or run `npm ci` first.');
  node(npm, 'ci', '--include=dev', '--no-audit', '--no-fund');
}

export async function installBrowser() {
  const { findBrowser } = await import('../src/hosts/node/remote/find-browser.js');
  if (await findBrowser()) return;

  if (process.getuid?.() === 0 && isDebian()) {
    console.log("No Chrome, Chromium or Edge was found: installing Debian's chromium, with Mesa.");
    run('apt-get', 'update', '-qq');
    const mesa = ['libegl1', 'libegl-mesa0', 'libgl1-mesa-dri'];
    run('apt-get', 'install', '-y', '-qq', 'chromium', 'chromium-headless-shell', ...mesa);
  } else {
    console.log("No Chrome, Chromium or Edge was found: installing Playwright's Chromium.");
    node('node_modules/playwright-core/cli.js', 'install', '--no-shell', 'chromium');
  }
}

// Ubuntu has /etc/debian_version too, but its chromium package only points at a snap.
function isDebian() {
  return existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
}
