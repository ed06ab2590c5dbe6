import type { Plugin } from 'vite';

/** p5's WebGL mode brings a parser of font files that a bundler cannot leave out, and the panes draw no text. */
export const leanP5 = (): Plugin => ({
  name: 'diptych:lean-p5',
  load: {
    filter: { id: /p5[\\/]dist[\\/]type[\\/]lib[\\/]Typr\.js$/ },
    handler: () => 'export default {};',
  },
});
