import { compileIfStale } from '../../scripts/compile.js';

// Workers, the GPU page and the command all run from dist/.
export const setup = compileIfStale;
