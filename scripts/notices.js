// The licences of the packages whose code is in dist/, and so in a built site.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^[^\0]*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;

const INTRODUCTION = `# Other people's code

Diptych's bundles hold code from these packages, each under its own licence. The source of each is in the
npm package of that name and version, and at the address that is given.

p5 is changed in two ways: it fetches no translations of its messages, and the copy that draws the panes lacks the
parts that they do not use. Diptych's scripts/p5-plugins.js makes both changes. To use another p5, install it in a
checkout of Diptych and build there, or replace the files in the package's dist/p5 and dist/vendor/p5.`;

/** @param {string[]} files Every file that was bundled or copied. */
export function noticesFor(files) {
  const folders = new Set(files.flatMap((file) => PACKAGE_FOLDER.exec(file)?.[0] ?? []));
  return `${[INTRODUCTION, ...new Set([...folders].map(noticeOf).sort())].join('\n\n')}\n`;
}

/** @param {string} folder */
function noticeOf(folder) {
  const read = (/** @type {string} */ file) => readFileSync(join(folder, file), 'utf8').trim();
  const { name, version, license, repository, homepage, author } = JSON.parse(read('package.json'));
  const texts = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  const parts = [
    `## ${name} ${version} (${license})`,
    repository?.url ?? repository ?? homepage,
    ...(texts.length > 0 ? texts.map(read) : [`By ${author?.name ?? author}.`]),
  ];
  return parts.filter(Boolean).join('\n\n');
}
