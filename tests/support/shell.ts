import { existsSync } from 'node:fs';

/** The same Chromium without its windows and toolbars, which a test pays for at every start, profile and navigation. */
const SHELL = '/usr/bin/chromium-headless-shell';

/** Has the tests use it where it is installed, unless a browser or a driver was named. */
export function preferShell() {
  if (!process.env.DIPTYCH_TEST_DRIVER && existsSync(SHELL)) process.env.DIPTYCH_BROWSER ||= SHELL;
}

/** For the tests that must meet the browser that a user has. */
export const wholeBrowserEnv = () => (process.env.DIPTYCH_BROWSER === SHELL ? { DIPTYCH_BROWSER: '' } : {});
