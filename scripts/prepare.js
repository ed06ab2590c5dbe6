// npm runs this after installing a checkout or a git URL, and before packing.
import { compile } from './compile.js';
import { node } from './run.js';

await compile();
node('node_modules/typescript/bin/tsc', '--project', 'tsconfig.types.json');
