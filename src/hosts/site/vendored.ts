import type { Plugin } from 'vite';
import { ownPath } from '../node/files/paths.ts';
import { isFile } from '../node/files/read.ts';

/** Finds the gallery's packages in dist/vendor, since they are not installed with Diptych. */
export const vendored = (): Plugin => ({
  name: 'diptych:vendored',
  enforce: 'pre',
  resolveId: {
    filter: { id: /^[@a-z][^:]*$/ },
    handler(id) {
      const file = ownPath('dist/vendor', id.endsWith('.css') ? id : `${id}.js`);
      return isFile(file) ? file.replaceAll('\\', '/') : null;
    },
  },
});
