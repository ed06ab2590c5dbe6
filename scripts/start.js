import { installPackages } from './install.js';
import { node } from './run.js';

installPackages();
node('bin/diptych.js', 'dev', ...process.argv.slice(2));
