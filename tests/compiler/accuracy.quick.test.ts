import { expect, test } from 'vitest';
import { compile } from '../../src/glsl/compiler/compile.ts';
import { Instance } from '../../src/glsl/compiler/instance.ts';
import { floatOf } from '../../src/glsl/compiler/ir/operations.ts';
import { hash } from '../../src/library/hash.ts';
import { HEADER, run } from './run.ts';

const COUNT = Number(process.env.DIPTYCH_ACCURACY_POINTS ?? 60_000);
const unit = (n: number) => hash(n) / 2 ** 32;

/** A third each: any float at all, any size from 2^-20 to 2^20, and evenly within the reach. */
const argumentsOf = (seed: number, reach: number) =>
  Float32Array.from({ length: COUNT }, (_, i) => {
    const [a, b] = [unit(seed + 2 * i), unit(seed + 2 * i + 1)];
    return [floatOf(hash(seed + i)), Math.sign(b - 0.5) * 2 ** (40 * a - 20), (2 * a - 1) * reach][i % 3];
  });

/** The arguments go in as the coordinates. */
function evaluate(expression: string, xs: Float32Array, ys = xs) {
  const instance = new Instance(
    compile(
      `${HEADER}void main() { float x = gl_FragCoord.x, y = gl_FragCoord.y; colour = vec4(${expression}); }`,
    ),
  );
  return instance.paintPoints(xs, ys).filter((_, index) => index % 4 === 0);
}

const LEAST = 2 ** -126;
function ulps(actual: number, exact: number) {
  if (Object.is(actual, Math.fround(exact)) || (Math.abs(exact) < 2 * LEAST && Math.abs(actual) < 2 * LEAST))
    return 0;
  const error = Math.abs(actual - exact) / 2 ** (Math.floor(Math.log2(Math.abs(exact))) - 23);
  return Number.isNaN(error) ? Number.POSITIVE_INFINITY : error;
}

function worstOf(expression: string, exact, xs: Float32Array, ys = xs, allowance = (_y: number) => 0) {
  const actual = evaluate(expression, xs, ys);
  let worst = { error: 0 };
  xs.forEach((x, i) => {
    if (Math.abs(x) < LEAST || !Number.isFinite(x) || !Number.isFinite(ys[i])) return;
    const error = ulps(actual[i], exact(x, ys[i])) - allowance(ys[i]);
    if (error > worst.error) worst = { error, x, y: ys[i], actual: actual[i], exact: exact(x, ys[i]) };
  });
  return worst;
}
const expectWithin = (worst, bound: number) =>
  expect(worst.error, JSON.stringify(worst)).toBeLessThanOrEqual(bound);

// The bounds of docs/reference/simd.md.
test.each([
  ['sin', 3, 10_000],
  ['cos', 3, 10_000],
  ['tan', 5, 10],
  ['asin', 3, 1],
  ['acos', 3, 1],
  ['atan', 3, 4],
  ['sinh', 5, 90],
  ['cosh', 5, 90],
  ['tanh', 3, 3],
  ['asinh', 5, 3],
  ['acosh', 5, 3],
  ['atanh', 5, 1],
  ['exp', 4, 90],
  ['exp2', 4, 130],
  ['log', 4, 2],
  ['log2', 4, 2],
  ['inversesqrt', 2, 100],
  ['sqrt', 0.5, 100],
])('%s is within %d ULP', (name, bound, reach) => {
  const exact = { exp2: (x) => 2 ** x, inversesqrt: (x) => 1 / Math.sqrt(x) }[name] ?? ((x) => Math[name](x));
  expectWithin(worstOf(`${name}(x)`, exact, argumentsOf(1, reach)), bound);
});

test('sin and cos keep their bound at the floats nearest to their zeros', () => {
  const xs = Float32Array.from({ length: 40_000 }, (_, k) => ((k + 1) * Math.PI) / 2);
  for (const name of ['sin', 'cos'])
    expectWithin(
      worstOf(`${name}(x)`, (x) => Math[name](x), xs),
      3,
    );
});

test('atan(y, x) is within 4 ULP', () => {
  expectWithin(worstOf('atan(x, y)', Math.atan2, argumentsOf(1, 5), argumentsOf(1e8, 5)), 4);
});

test('pow is within 3 + 2|y| ULP', () => {
  const xs = argumentsOf(1, 4).map(Math.abs);
  const ys = xs.map((_, i) => (2 * unit(i + 1e8) - 1) * (i % 2 ? 3 : 60));
  expectWithin(
    worstOf('pow(x, y)', Math.pow, xs, ys, (y) => 2 * Math.abs(y)),
    3,
  );
  for (const y of [0.5, 2, 5, 32])
    expectWithin(
      worstOf(`pow(x, ${y.toFixed(1)})`, (x) => x ** y, xs),
      3 + 2 * y,
    );
});

test('the values that shaders count on are exact', () => {
  const cases = {
    'sin(0.0 * x)': 0,
    'cos(0.0 * x)': 1,
    'exp(0.0 * x)': 1,
    'exp2(10.0 * x)': 1024,
    'log(x)': 0,
    'log2(8.0 * x)': 3,
    'log(0.0 * x)': Number.NEGATIVE_INFINITY,
    'pow(0.0 * x, 0.01 * x)': 0,
    'pow(x, 77.7 * x)': 1,
    'pow(2.0 * x, 5.0 * x)': 32,
    'pow(x / 0.0, 1.2 * x)': Number.POSITIVE_INFINITY,
    'exp(-x / 0.0)': 0,
    'tanh(1e9 * x)': 1,
    'atan(x / 0.0)': Math.fround(Math.PI / 2),
    'sin(x / 0.0)': Number.NaN,
    'max(0.0, sqrt(-x))': 0,
  };
  const one = new Float32Array(4).fill(1);
  expect(Object.fromEntries(Object.keys(cases).map((text) => [text, evaluate(text, one)[0]]))).toEqual(cases);
});

test('a folded constant has the same bits as one that is computed', () => {
  const inputs = [0.3, -2.5, 1e5, 3e38, 12345.678, Math.PI];
  for (const text of [
    'sin(x), cos(x), atan(x, 0.7), exp(x)',
    'round(x), float(int(x)), float(uint(x)), pow(x, x)',
  ]) {
    const computed = evaluate(`dot(vec4(${text}), vec4(1, 3, 5, 7))`, Float32Array.from([...inputs, 0, 0]));
    const folded = inputs.map(
      (x) =>
        run(
          `${HEADER}void main() { const float x = ${x.toExponential()}; colour = vec4(dot(vec4(${text}), vec4(1, 3, 5, 7))); }`,
        )[0],
    );
    expect(folded).toEqual([...computed.subarray(0, inputs.length)]);
  }
});
