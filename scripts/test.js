import { installBrowser, installPackages } from './install.js';
import { node } from './run.js';

installPackages();
await installBrowser();
node('node_modules/vitest/vitest.mjs', 'run', ...process.argv.slice(2));
