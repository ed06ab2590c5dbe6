import { expect, test } from 'vitest';
import { link, statementsOf } from '../../src/javascript/link.ts';
import { exportOf, loadModules } from '../../src/javascript/modules.ts';
import { readScript } from '../../src/javascript/script.ts';

/** Links `main.ts` with the others, and runs them as one plain script. */
function run(main: string, others: Record<string, string> = {}, reserved: string[] = []) {
  const modules = loadModules(readScript(main, 'main.ts'), (name) =>
    readScript(name === './main.ts' ? main : others[name], name.replace('./', '')),
  );
  const { nameOf, textOf, namespaces } = link(modules.flatMap(statementsOf), reserved);
  const texts = modules.map((module) => String(textOf(module)));
  expect(texts.at(-1).split('\n').length).toBe(main.split('\n').length);
  const result = nameOf(exportOf(modules.at(-1), 'default'));
  return new Function(...reserved, `'use strict';${namespaces}${texts.join('\n;')}\n;return ${result};`)();
}

const PART = {
  './a.js': 'const own = 2; export let count = 0; export const add = () => (count += own); export default 5;',
};

test.each([
  ['a name that both declare', "import { add } from './a.js'; const own = 5; export default add() + own", 7],
  [
    'an import that a local would hide',
    "import { add as f } from './a.js'; export default ((add) => f() + add)(5)",
    7,
  ],
  ['an export that changes', "import { add, count } from './a.js'; add(); add(); export default count", 4],
  ['a name that only the other declares', "import './a.js'; export default typeof own", 'undefined'],
  ['a shorthand', "import { count as n } from './a.js'; export default { n }", { n: 0 }],
  ['a member of a namespace', "import * as a from './a.js'; export default a\n.add() + a['default']", 7],
  [
    'a namespace that is passed',
    "import * as a from './a.js'; const b = a; b.add(); export default b.count",
    2,
  ],
  ['a member that a namespace lacks', "import * as a from './a.js'; export default a.own", undefined],
  [
    'an import over several lines',
    "import\n{\nadd\n}\nfrom './a.js'\nexport /* a */\ndefault\n(1, add())",
    2,
  ],
  ['an import after its use', "export default five\nimport five from './a.js'", 5],
  ['a default by another name', 'const a: number = 3; export { a as default }', 3],
])('links %s', (_, main, wanted) => {
  expect(run(main, PART)).toEqual(wanted);
});

test.each([
  'const { taken = 1 } = {}; export default taken',
  'export const [{ taken }] = [{ taken: 1 }]; export default { taken }.taken',
  'class taken { static one = 1; static get = () => taken.one } export default taken.get()',
  'for (var taken = 0; taken < 1; ) taken++; export default taken',
  'function taken(myTaken) { return myTaken ? taken(0) : 1 } export default taken(1)',
  'const taken = 1; taken: for (;;) break taken; export default taken * ("taken".length - 4)',
])('gives another name to one that is reserved: %s', (main) => {
  expect(run(main, {}, ['taken'])).toBe(1);
});

test("leaves a global that one module uses to it, whatever another's names", () => {
  const main = "import { two } from './a.js'; const Math = 3; export default two() + Math";
  expect(run(main, { './a.js': 'export const two = () => Math.sqrt(4);' })).toBe(5);
});

test('follows modules that pass on exports, and import each other', () => {
  const others = {
    './a.js': "export * from './b.js'; export * as b from './b.js'; export { one as first } from './b.js';",
    './b.js':
      "import { three } from './main.ts'; export * from './a.js'; export const one = () => three - 2;",
  };
  const main =
    "import { one, b, first } from './a.js'; export const three = 3; export default one() + b.one() + first();";
  expect(run(main, others)).toBe(3);
});

test('ends a default function that has no name', () => {
  expect(run('export default function () { return 1 }\n[2].map(String)')()).toBe(1);
});

test.each([
  ['\n\nconst a: = 1', /^main.ts:3: /],
  ['\nlet a; let a;', /^main.ts:2: .*already been declared$/],
  ["import {\nown } from './a.js'; own;", /^main.ts:2: .\/a.js has no "own"/],
  ["import { add } from './a.js';\nadd = 1;", /^main.ts:2: .*add/],
])('names the line of a fault in %j', (main, message) => {
  expect(() => run(main, PART)).toThrow(message);
});

test('takes no comparison in JavaScript for a type', () => {
  expect(
    run("export { default } from './a.js'", { './a.js': 'const a = 1, b = 2; export default a < b > (0)' }),
  ).toBe(true);
});
