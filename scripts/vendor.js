// A site is built on the user's machine, from the gallery's source. The packages that it imports go along in
// dist/vendor, so that nobody installs their types, maps, other builds and unused dependencies.
import { cpSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { build } from 'rolldown';
import { filesIn, root } from './files.js';
import { leanP5, p5Offline } from './p5-plugins.js';

/**
 * Gives the paths of the files that it took.
 * @param {(id: string) => boolean} isBundled
 */
export async function vendor(isBundled) {
  const names = (await importsOfGallery()).filter(isBundled);
  const scripts = names.filter((name) => !name.endsWith('.css'));
  const { output } = await build({
    cwd: root,
    input: Object.fromEntries(scripts.map((name) => [name, name])),
    plugins: [p5Offline(), leanP5()],
    transform: { define: { 'process.env.NODE_ENV': '"production"' } },
    // Not minified, since the site's build needs the marks on pure calls to leave out what is not used.
    output: { dir: 'dist/vendor', chunkFileNames: 'shared/[name]-[hash].js', comments: { jsdoc: false } },
  });
  return [...modulesIn({ output }), ...names.filter((name) => name.endsWith('.css')).map(copyStyles)];
}

/** @param {Pick<import('rolldown').RolldownOutput, 'output'>} built */
export const modulesIn = ({ output }) =>
  output.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));

async function importsOfGallery() {
  /** @type {Set<string>} */
  const imports = new Set();
  await build({
    cwd: root,
    input: filesIn('gallery').flatMap((file) => (/(?<!\.d)\.tsx?$/.test(file) ? `./${file}` : [])),
    external(id) {
      imports.add(id);
      return !/\.tsx?$/.test(id);
    },
    write: false,
  });
  return [...imports].sort();
}

/**
 * With the typefaces that they name.
 * @param {string} name
 */
function copyStyles(name) {
  const [from, to] = [createRequire(import.meta.url).resolve(name), join(root, 'dist/vendor', name)];
  cpSync(from, to);
  for (const [, file] of readFileSync(from, 'utf8').matchAll(/url\((\.[^)]+)\)/g))
    cpSync(join(dirname(from), file), join(dirname(to), file));
  return from;
}
