import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { build, type Rolldown } from 'vite';
import { Problem } from '../../common/problem.ts';
import { SERVICE_WORKER } from '../../tools/catalogue/catalogue.ts';
import { ownPath, shownPath } from '../node/files/paths.ts';
import { isFile, readText } from '../node/files/read.ts';
import { writeAll, writeWhole } from '../node/write/file.ts';
import { siteConfig } from './config.ts';
import { serviceWorkerFor } from './offline.ts';
import type { BuildListener } from './plugin.ts';

/** Lists what a build wrote, so that the next one removes that and nothing else. */
const MANIFEST = 'diptych-site.json';

const manifest = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    version: v.literal(1),
    files: v.array(v.pipe(v.string(), v.regex(/^(\w+\/)?[\w-][\w.-]*$/))),
  }),
);

/** Builds the static site of the sketchbook in `root`. An earlier site stays whole unless the new one is. */
export async function buildSite(root: string, out: string, listener?: BuildListener): Promise<void> {
  const earlier = earlierFiles(out);
  let isBroken = false;
  const config = siteConfig(root, {
    ...listener,
    onBroken(entry) {
      isBroken = true;
      listener?.onBroken?.(entry);
    },
  });
  // Vite makes a development build under any other NODE_ENV, such as a test runner's.
  process.env.NODE_ENV = 'production';
  // Its warnings are about the gallery's own bundling, which a sketchbook's author can do nothing about.
  const settings = { ...config, logLevel: 'error', build: { ...config.build, write: false } } as const;
  const { output } = (await build(settings)) as Rolldown.RolldownOutput;
  if (isBroken && earlier.length > 0)
    throw new Problem('sketch', 'The earlier site was left as it was.', { file: shownPath(out) });

  const files = new Map(
    output.map((file) => [file.fileName, file.type === 'chunk' ? file.code : file.source]),
  );
  files.set(
    'notices.txt',
    `# Diptych\n\n${readText(ownPath('LICENSE'))}\n${readText(ownPath('dist/notices.txt'))}`,
  );
  // Written last, since it tells returning visitors that all the rest is there.
  files.set(SERVICE_WORKER, await serviceWorkerFor(files));

  const added = [...files.keys()].find((name) => !earlier.includes(name) && existsSync(join(out, name)));
  if (added)
    throw new Problem('file', 'The build would replace this file, which no build wrote. Move it away.', {
      file: shownPath(join(out, added)),
    });

  const record = (names: Iterable<string>) =>
    [join(out, MANIFEST), [JSON.stringify({ version: 1, files: [...names] }, null, 2)]] as const;
  await writeAll([
    // First, so that a build that is cut short is still known for one.
    record(new Set([...earlier, ...files.keys()])),
    ...[...files].map(([name, content]) => [join(out, name), [content]] as const),
  ]);
  for (const name of earlier) if (!files.has(name)) rmSync(join(out, name), { force: true });
  await writeWhole(...record(files.keys()));
}

function earlierFiles(out: string): string[] {
  if (!existsSync(out)) return [];
  const refuse = (why: string) =>
    new Problem('usage', `${why} Give --out a new or empty folder.`, { file: shownPath(out) || '.' });
  if (!statSync(out).isDirectory()) throw refuse('This is a file.');

  const file = join(out, MANIFEST);
  const read = v.safeParse(manifest, isFile(file) && readText(file));
  if (read.success) return read.output.files;
  // Such as .git or .DS_Store: a build writes no hidden file, so none is in its way.
  if (readdirSync(out).every((name) => name.startsWith('.'))) return [];
  throw refuse('This folder holds files that are not an earlier build, so it was left alone.');
}
