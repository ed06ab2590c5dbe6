import type { Plugin } from 'vite';

/** What Vite calls the module `virtual:diptych/NAME` once it is resolved. */
export const virtualId = (name: string): string => `\0virtual:diptych/${name}`;

/** Lets the page import `virtual:diptych/NAME`, whose default export is the data that `make` gives. */
export const virtualModule = (name: string, make: () => unknown): Plugin => ({
  name: `diptych:${name}`,
  resolveId: (id) => (`\0${id}` === virtualId(name) ? virtualId(name) : null),
  load: async (id) => (id === virtualId(name) ? `export default ${JSON.stringify(await make())};` : null),
});
