import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { expect, test } from 'vitest';
import { ownPath } from '../src/hosts/node/files/paths.ts';

const [, table] = readFileSync(ownPath('docs/architecture.md'), 'utf8').split('\n## ');
const order = [...table.matchAll(/^\| `([\w.]+)`/gm)].map(([, folder]) => folder);

const folderOf = (path: string) => relative(ownPath('src'), path).split(sep)[0];
const imports = readdirSync(ownPath('src'), { recursive: true })
  .filter((name) => /\.[jt]s$/.test(name))
  .flatMap((name) => {
    const file = ownPath('src', name);
    const named = readFileSync(file, 'utf8').matchAll(/(?:\bfrom |\bimport[ (])'([^']+)'/g);
    return [...named].map(([, path]) => ({ name, file, path }));
  });

test('docs/architecture.md has a place for every folder of src/', () => {
  expect(order).toEqual(expect.arrayContaining(readdirSync(ownPath('src'))));
});

test('a folder imports only those before it', () => {
  const own = imports.filter(({ path }) => path.startsWith('.'));
  expect(own.length).toBeGreaterThan(0);
  const backwards = own.filter(({ file, path }) => {
    const place = order.indexOf(folderOf(join(dirname(file), path)));
    return place < 0 || place > order.indexOf(folderOf(file));
  });
  expect(backwards.map(({ name, path }) => `${name} imports ${path}`)).toEqual([]);
});

test("only node, site and cli use Node's modules", () => {
  const users = imports.filter(({ path }) => path.startsWith('node:')).map(({ file }) => folderOf(file));
  expect([...new Set(users)].sort()).toEqual(['cli', 'node', 'site']);
});
