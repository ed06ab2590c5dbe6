import { createHash } from 'node:crypto';
import { createRequire } from 'node:module';
import { build } from 'rolldown';
import { ownPath } from '../node/files/paths.ts';
import { readText } from '../node/files/read.ts';

type Content = string | Uint8Array;

/** Files in folders have their content's hash in their names, so the browser's own cache may supply them. */
const revisionOf = (name: string, content: Content): string | null =>
  name.includes('/') ? null : createHash('sha256').update(content).digest('hex').slice(0, 12);

/** The script that keeps these files, the whole of a site, on a visitor's device. */
export async function serviceWorkerFor(files: ReadonlyMap<string, Content>): Promise<string> {
  const list = [...files].map(([url, content]) => ({ url, revision: revisionOf(url, content) }));
  const { output } = await build({
    input: ownPath('gallery/offline/service-worker.ts'),
    tsconfig: false,
    write: false,
    transform: { define: { SITE_FILES: JSON.stringify(list), 'process.env.NODE_ENV': '"production"' } },
    output: { format: 'iife', minify: true },
  });
  return output[0].code;
}

/** Vite lists only what it bundled itself. */
export const serviceWorkerNotice = (): string =>
  `## Workbox (MIT)\n\n${readText(createRequire(import.meta.url).resolve('workbox-precaching/LICENSE'))}`;
