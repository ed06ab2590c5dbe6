import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { ownPath } from '../src/hosts/node/files/paths.ts';

const section = readFileSync(ownPath('docs/architecture.md'), 'utf8')
  .split('\n## ')
  .find((text) => text.startsWith('The folders'));
const layers = [...section.matchAll(/^\| `([\w./]+?)\/?`/gm)].map(([, folder]) => folder);

/** Types count too. */
const imports = ['src', 'gallery'].flatMap((root) =>
  readdirSync(ownPath(root), { recursive: true })
    .filter((name) => /\.[jt]sx?$/.test(name))
    .flatMap((name) => {
      const from = `${root}/${name.replaceAll('\\', '/')}`;
      const named = readFileSync(ownPath(from), 'utf8').matchAll(/(?:\bfrom |\bimport[ (])'([^']+)'/g);
      return [...named].map(([, path]) => ({
        from,
        to: path.startsWith('.') ? posix.join(posix.dirname(from), path) : path,
      }));
    }),
);
const own = imports.filter(({ to }) => /^(src|gallery)\//.test(to));
const described = (found) => found.map(({ from, to }) => `${from} imports ${to}`);

/** The imports that lie on a ring, where `placeOf` says what counts as one place for each. */
function inRings(placesOf: (from: string, to: string) => string[]) {
  const edges = own
    .map((each) => ({ ...each, places: placesOf(each.from, each.to) }))
    .filter(({ places: [a, b] }) => a !== b);
  const next = new Map<string, Set<string>>();
  for (const {
    places: [a, b],
  } of edges)
    next.set(a, (next.get(a) ?? new Set()).add(b));
  const leadsTo = (start: string, goal: string) => {
    const reached = new Set([start]);
    for (const place of reached) for (const other of next.get(place) ?? []) reached.add(other);
    return reached.has(goal);
  };
  return described(edges.filter(({ places: [a, b] }) => leadsTo(b, a)));
}

test('docs/architecture.md has a place for every entry of src/', () => {
  expect(layers).toEqual(expect.arrayContaining(readdirSync(ownPath('src')).map((name) => `src/${name}`)));
});

test('a layer imports only those before it', () => {
  const layerOf = (path: string) => layers.findIndex((layer) => `${path}/`.startsWith(`${layer}/`));
  expect(own.length).toBeGreaterThan(1000);
  expect(described(own.filter(({ from, to }) => layerOf(to) < 0 || layerOf(to) > layerOf(from)))).toEqual([]);
});

test('no folders import each other in a ring, at any depth', () => {
  expect(inRings((...paths) => paths.map(posix.dirname))).toEqual([]);
});

test('nor do two folders, each taken with all that is below it', () => {
  const siblings = (...paths: string[]) => {
    const [a, b] = paths.map((path) => path.split('/'));
    const depth = a.findIndex((part, at) => part !== b[at]) + 1;
    // Two files of one folder are the linter's to check.
    return depth === a.length && depth === b.length
      ? ['', '']
      : [a, b].map((parts) => parts.slice(0, depth).join('/'));
  };
  expect(inRings(siblings)).toEqual([]);
});

test("the page reaches none of Node's modules", () => {
  const reached = new Set(own.filter(({ from }) => from.startsWith('gallery/')).map(({ from }) => from));
  for (const file of reached) for (const { from, to } of own) if (from === file) reached.add(to);
  expect(described(imports.filter(({ from, to }) => reached.has(from) && to.startsWith('node:')))).toEqual(
    [],
  );
  expect([...reached].filter((file) => /^src\/hosts\/.+\//.test(file))).toEqual([]);
});
