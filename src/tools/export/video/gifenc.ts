import * as loaded from 'gifenc';

/** Node finds no names in this CommonJS module, and gives the whole of it as the default. */
export const { GIFEncoder, quantize } =
  'quantize' in loaded ? loaded : (loaded as { default: typeof import('gifenc') }).default;
