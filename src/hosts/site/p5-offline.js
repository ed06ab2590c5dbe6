// JavaScript, because the script that compiles the TypeScript needs it.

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
