import type { Plugin } from 'vite';

/** Parts of p5 that a bundler cannot leave out. The panes draw no text and read no GIF, and a p5 sketch has a p5 of its own. */
const UNUSED =
  /p5[\\/]dist[\\/]type[\\/](lib[\\/]Typr|unicodeRanges)\.js$|node_modules[\\/](omggif|@davepagurek[\\/]bezier-path)[\\/]/;

export const leanP5 = (): Plugin => ({
  name: 'diptych:lean-p5',
  load: {
    filter: { id: UNUSED },
    handler: () => 'export default {}; export let unicodeRanges, createFromCommands, GifReader, GifWriter;',
  },
});
