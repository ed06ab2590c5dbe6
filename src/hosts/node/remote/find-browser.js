// JavaScript, because `npm test` needs it before anything is compiled.
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { loadChromium } from './playwright.js';

/**
 * Where Chrome, Chromium and Edge are installed on a platform, best first.
 * @param {NodeJS.Platform} platform
 * @param {NodeJS.ProcessEnv} env
 * @returns {string[]}
 */
function browserPlaces(platform, env) {
  if (platform === 'win32') {
    const roots = [env.LOCALAPPDATA, env.PROGRAMFILES, env['PROGRAMFILES(X86)']].filter(
      (root) => root !== undefined,
    );
    const programs = [
      'Google/Chrome/Application/chrome.exe',
      'Chromium/Application/chrome.exe',
      'Microsoft/Edge/Application/msedge.exe',
    ];
    return programs.flatMap((program) => roots.map((root) => path.win32.join(root, program)));
  }
  if (platform === 'darwin') {
    const roots = ['/Applications', path.posix.join(homedir(), 'Applications')];
    const apps = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
    return apps.flatMap((app) => roots.map((root) => `${root}/${app}.app/Contents/MacOS/${app}`));
  }
  const folders = (env.PATH ?? '').split(':').filter(Boolean);
  const programs = [
    'google-chrome',
    'google-chrome-stable',
    'chromium',
    'chromium-browser',
    'microsoft-edge',
    'microsoft-edge-stable',
  ];
  return programs.flatMap((program) => folders.map((folder) => path.posix.join(folder, program)));
}

/** @returns {Promise<string | undefined>} The browser to launch: the named one, an installed one, or Playwright's. */
export async function findBrowser() {
  const chosen = process.env.DIPTYCH_BROWSER || browserPlaces(process.platform, process.env).find(existsSync);
  if (chosen) return chosen;
  return [loadChromium().executablePath()].find(existsSync);
}
