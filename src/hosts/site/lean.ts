import type { Plugin } from 'vite';

/**
 * Parts of p5 that a bundler cannot leave out. The panes draw no text, model, video, filter or GIF, and use neither
 * strands nor p5's spoken descriptions. A p5 sketch has a whole p5 of its own.
 */
const UNUSED = [
  /p5[\\/]dist[\\/]webgl[\\/](text|loading|interaction)\.js$/,
  /p5[\\/]dist[\\/]accessibility[\\/](describe|gridOutput|textOutput|color_namer)\.js$/,
  /p5[\\/]dist[\\/](strands_glslBackend-|image[\\/]filterRenderer2D|dom[\\/]p5\.MediaElement)/,
  /node_modules[\\/]omggif[\\/]/,
];

/** An add-on that adds nothing, and a class of which nothing is an instance. */
const NOTHING = `export default function nothing() {}
export { nothing as MediaElement, nothing as t, nothing as GifReader, nothing as GifWriter };`;

export const leanP5 = (): Plugin => ({
  name: 'diptych:lean-p5',
  load: { filter: { id: UNUSED }, handler: () => NOTHING },
});
