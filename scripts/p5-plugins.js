// What the bundler changes in the p5 that draws the panes. A p5 sketch has a whole p5 of its own.

/**
 * On import, p5 fetches translations of its messages from the page's folder and then from a CDN,
 * and has no switch for it. This bundler plugin takes the network away from that one module.
 * @returns {import('rolldown').Plugin}
 */
export function p5Offline() {
  return {
    name: 'diptych:p5-offline',
    transform: {
      filter: { id: /p5[\\/]dist[\\/]fes-/ },
      handler: (code) => ({ code: code.replaceAll('await fetch(', 'await Promise.reject('), map: null }),
    },
  };
}

/** The panes draw no text, model, video, filter or GIF, and use neither strands nor p5's spoken descriptions. */
const UNUSED = [
  /p5[\\/]dist[\\/]webgl[\\/](text|loading|interaction)\.js$/,
  /p5[\\/]dist[\\/]accessibility[\\/](describe|gridOutput|textOutput|color_namer)\.js$/,
  /p5[\\/]dist[\\/](strands_glslBackend-|image[\\/]filterRenderer2D|dom[\\/]p5\.MediaElement)/,
  /node_modules[\\/]omggif[\\/]/,
];

/** An add-on that adds nothing, and a class of which nothing is an instance. */
const NOTHING = `export default function nothing() {}
export { nothing as MediaElement, nothing as t, nothing as GifReader, nothing as GifWriter };`;

/**
 * Empties the parts of p5 that a bundler cannot leave out by itself.
 * @returns {import('rolldown').Plugin}
 */
export function leanP5() {
  return { name: 'diptych:lean-p5', load: { filter: { id: UNUSED }, handler: () => NOTHING } };
}
