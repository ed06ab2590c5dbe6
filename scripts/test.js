import { installBrowser, installPackages } from './install.js';
import { node } from './run.js';

const args = process.argv.slice(2);
installPackages();
if (!args.join(' ').startsWith('--project quick')) await installBrowser();
node('node_modules/vitest/vitest.mjs', 'run', ...args);
