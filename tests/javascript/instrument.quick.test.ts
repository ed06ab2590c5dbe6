import { expect, test } from 'vitest';
import { instrument } from '../../src/javascript/instrument.ts';
import { readScript } from '../../src/javascript/script.ts';

/** Runs a function's body, instrumented, and lists what its operations reported. */
function run(body: string) {
  const [reports, said] = [[], []];
  const code = instrument(readScript(`function f() {${body}\n}`, 'a.js'), 'report', reports);
  const report = (index, value) => {
    const { operation, line } = reports[index];
    if (!['read', 'literal'].includes(operation)) said.push(`${line}: ${operation} ${value}`);
    return value;
  };
  return { result: new Function('report', `${code}; return f();`)(report), said };
}

test.for([
  'return-1 + +"2" * (3, 4) ** 2 % 5',
  'let a = [1, 2], i = 0; a[i++] += 5; a[i] *= a[0]--; return [a, i]',
  'const o = { k: 2, 3: 4, twice(x) { return this.k * x } }; return o.twice(o[3]) + o.no?.(1 + 1)?.x',
  'let a = 1\nlet b = a\n++b\nreturn [a, b, typeof nothing, 1..toFixed(1), 2n * 3n]',
  'class A { #n = 1 + 1; static has = (a) => #n in a; get n() { return this.#n <<= 1 } }; return [A.has(new A()), new A().n]',
  'const [a = 1 + 1, { b } = { b: -0 }] = []; return [Math.max(...[a, b], 1), b, `a` + a * 2]',
  'function* g() { return (yield 1) + 2 }; const it = g(); it.next(); let z; z ??= 3; return it.next(z)',
  'return new (((n) => Array)(1 + 1))(1 + 2).length /* a */ - // b\n (1)',
])('instrumented code computes what it did: %s', (body) => {
  expect(run(body).result).toEqual(new Function(body)());
});

test("each operation reports its value, at its operator's line", () => {
  const { said } = run('let h = 6;\nh ^= (h\n  >>> 1);\nreturn Math.sqrt(h + 4) < 2;');
  expect(said).toEqual(['3: >>> 3', '2: ^ 5', '4: + 9', '4: sqrt 3', '4: < false']);
});

test('a value is known by the variable that it is given to, in a pattern too', () => {
  const reports = [];
  const text = 'let a = 1, [b, [, c]] = [2, [3, 4]]; [a, o.d] = [5, 6]; f([7], { e: 8 });';
  instrument(readScript(text, 'a.js'), 'report', reports);
  const names = reports.filter(({ operation }) => operation === 'literal').map(({ assigns }) => assigns);
  expect(names).toEqual(['a', 'b', undefined, 'c', 'a', 'd', undefined, 'e']);
});
