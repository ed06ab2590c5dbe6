import { createHash } from 'node:crypto';
import { build } from 'rolldown';
import { ownPath } from '../node/files/paths.ts';
import { vendored } from './vendored.ts';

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
    plugins: [vendored()],
    write: false,
    transform: { define: { SITE_FILES: JSON.stringify(list) } },
    output: { format: 'iife', minify: true },
  });
  return output[0].code;
}
