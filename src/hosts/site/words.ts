// A site's own title and introduction, from its config file.
import { unwatchFile, watchFile } from 'node:fs';
import type { Plugin } from 'vite';
import { escaped } from '../../tools/report/result.ts';
import { configOf } from '../node/files/config.ts';
import { CONFIG_FILE } from '../node/files/sketchbook.ts';
import { virtualModule } from './virtual-modules.ts';

export function wordsPlugin(root: string): Plugin {
  return {
    ...virtualModule('site', () => configOf(root).site),
    // For whatever runs no script, such as a search engine or a chat program's preview of a link.
    transformIndexHtml(html) {
      const { title, introduction } = configOf(root).site;
      return html
        .replace(/(?<=<title>)[^<]*/, (usual) => (title ? escaped(title) : usual))
        .replace(/(?<=name="description"\s+content=")[^"]*/, (usual) =>
          introduction ? escaped(introduction) : usual,
        );
    },
    configureServer({ httpServer, environments: { client } }) {
      const file = configOf(root).file ?? CONFIG_FILE;
      // Any page may show what it says.
      const reload = () => {
        client.moduleGraph.invalidateAll();
        client.hot.send({ type: 'full-reload' });
      };
      // Vite's watcher waits for one missing name in a folder, and that is exercises/.
      watchFile(
        file,
        { persistent: false, interval: 300 },
        (now, before) => now.mtimeMs !== before.mtimeMs && reload(),
      );
      httpServer?.on('close', () => unwatchFile(file));
    },
  };
}
