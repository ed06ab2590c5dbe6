import { expect, test } from 'vitest';
import { Inliner } from '../../src/javascript/inline/inliner.ts';
import { readScript } from '../../src/javascript/script.ts';
import { functionsIn } from '../../src/javascript/tree.ts';
import { randomProgram } from './random-program.ts';

/** What a program logs as `main` is called, and what that gives or throws. */
function outcomeOf(code: string, main: string) {
  const logged = [];
  const log = (value) => {
    logged.push(structuredClone(value));
    return value;
  };
  try {
    return { logged, result: new Function('log', `'use strict';${code}\nreturn (${main})(2, 3);`)(log) };
  } catch (error) {
    if (error instanceof SyntaxError) throw error;
    return { logged, error: error.name };
  }
}

/** Holds the inlined `main` to the plain one. Gives its text, unless it was refused. */
function check(code: string) {
  const script = readScript(code, 'a.js');
  const inliner = new Inliner(script);
  const { node } = functionsIn(script.program).find(({ name }) => name === 'main');
  const call = inliner.inline(node, ['first', 'second'], (result) => `return ${result};`);
  if (!call) return undefined;
  const main = `(first, second) => {${call.variables}${call.body}}`;
  expect(outcomeOf([code, ...inliner.copies].join('\n'), main), code).toEqual(outcomeOf(code, 'main'));
  return main;
}

test('random programs do the same things in the same order', () => {
  const count = Number(process.env.PROGRAMS ?? 400);
  const inlined = Array.from({ length: count }, (_, seed) => check(randomProgram(seed))).filter(Boolean);
  expect(inlined.filter((main) => main.includes('$$1:')).length).toBeGreaterThan(count / 3);
});

test.for([
  'const helper = (x) => x * x; const main = (a) => helper(log(a)) + helper(a++) + a',
  'function helper(x) { x += 1; return x } const main = (a) => [helper(a), a]',
  'function helper(x) { for (;;) if (++x > 5) return x } const main = (a, b) => helper(a) - helper(b)',
  'const helper = ({ x, y: [z] = [4] }, w = z) => [x, z, w]; const main = (x) => helper({ x })',
  'const k = 7, helper = () => k; function main(k) { return helper() + k }',
  'const helper = (x) => x.toFixed(1); const main = () => helper(1, log(2))',
  'function helper(x) { if (x > 2) throw new RangeError(); } const main = (a, b) => [helper(a), log(1), helper(b)]',
  'let f = (x) => -x; const helper = () => { f = Math.sqrt; return 4 }; const main = () => f(helper())',
  'const helper = () => log(1); const main = (a) => a > 5 && helper() ? helper() : (null ?? helper())',
])('is inlined: %s', (code) => {
  expect(check(code)).not.toContain('helper');
});

test.for([
  'function helper() { return arguments.length }',
  'function helper() { return typeof this }',
  'function helper() { return typeof new.target }',
  'function helper(...all) { return all }',
  'function* helper() {}',
  'function helper(x) { const all = []; for (let i = 0; i < x; i++) all.push(() => i); return all[0]() }',
  'function helper(x) { if (x > 5) { var y = 1 } return y }',
  'function helper() { log(y); const y = 1 }',
  'function helper() { const y = 1; y = 2 }',
  'function helper(x) { switch (x) { case 1: let y = 1; case 2: return y } }',
  'function helper(x) { for (const x of [x]) log(x) }',
  'function helper(x, y = z, z) { return y }',
  'function helper() { try { return 1 } finally { return 2 } }',
  'function helper(x) { return x > 0 ? x + helper(x - 1) : 0 }',
  'const other = (x) => x && helper(x - 1); function helper(x) { return log(other(x)) }',
  'const helper = function self(x) { return x && self(x - 1) }',
  'let helper = () => 1; helper = () => 2',
  'const [helper] = [() => 1]',
])('stays a call: %s', (helper) => {
  expect(check(`${helper}; const main = (a) => String(helper(a))`)).toContain('helper(');
});

test('calls that multiply at each level give code of a bounded size', () => {
  const level = (n) => `const f${n + 1} = (x) => x > 9 ? x : f${n}(x + 3) + f${n}(x + 4) + f${n}(x + 5);`;
  const levels = Array.from({ length: 30 }, (_, n) => level(n)).join('\n');
  const main = check(
    `const f0 = (x) => x; ${levels} const main = (a) => ${Array(40).fill('f3(a) + f30(a)').join('+')}`,
  );
  expect(main.length).toBeLessThan(100_000);
});
