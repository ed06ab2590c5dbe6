import type { Plugin } from 'vite';

/** Has the text's typeface arrive with the script. Found only once there is text, it would come late and move the page. */
export function preloadTypeface(): Plugin {
  return {
    name: 'diptych:preload-typeface',
    transformIndexHtml(_, { bundle = {} }) {
      return Object.keys(bundle)
        .filter((file) => file.includes('inter-latin-wght'))
        .map((file) => ({
          tag: 'link',
          attrs: { rel: 'preload', as: 'font', href: `./${file}`, crossorigin: true },
          injectTo: 'head',
        }));
    },
  };
}
