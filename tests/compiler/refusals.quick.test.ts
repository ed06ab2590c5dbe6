import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compile } from '../../src/glsl/compiler/compile.ts';
import { ShaderError } from '../../src/glsl/source/error.ts';
import { generate } from './generate.ts';
import { HEADER, run } from './run.ts';

function faultIn(source: string) {
  try {
    run(source);
  } catch (error) {
    if (error instanceof ShaderError) return `${error.at.line}:${error.at.column}: ${error.message}`;
    throw error;
  }
}
const inMain = (code: string, before = '') => `${HEADER}${before}\nvoid main() {\n${code}\n}`;

test.each([
  ['float a = 1;', /^5:11: .*float, not int/],
  ['float a = 1.0\nfloat b;', /^5:14: This line ends without a semicolon/],
  ['colour = vec4(1.0 + 2);', /^5:19: There is no float \+ int/],
  ['colour.xx = vec2(1);', /^5:8: .*repeats/],
  ['colour = cross(colour, colour);', /^5:10: There is no cross\(vec4, vec4\)\. It takes \(vec3, vec3\)/],
  ['colour[4] = 1.0;', /^5:8: The index 4 is outside 0..3/],
  ['float sample;', /^5:7: "sample" is a reserved word/],
  ['float a = 2.0 × 3.0;', /^5:15: .*U\+00D7/],
  ['/* open', /^5:1: This comment is never closed/],
  ['#error not ready', /^5:2: #error not ready/],
  ['#line 100\nfloat a = \\\n  b;', /^7:3: "b" is not declared/],
  ['#define TWICE(a) (a + a + oops)\n  colour = TWICE(colour);', /^6:12: "oops"/],
])('%s is refused at its place', (code, fault) => {
  expect(faultIn(inMain(code))).toMatch(fault);
});

const chain = (count: number, link: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => link(index)).join('\n');

test.each([
  ['brackets', inMain(`colour.x = ${'('.repeat(50_000)}1.0${')'.repeat(50_000)};`), /nesting/],
  ['blocks', inMain('{'.repeat(50_000)), /nesting/],
  ['a sum', inMain(`colour.x = 1.0${' + 1.0'.repeat(50_000)};`), /nesting/],
  ['#if', inMain(`#if ${'!'.repeat(50_000)}1\n#endif`), /nesting/],
  [
    'macros',
    inMain('M40;', `#define M0 1\n${chain(40, (i) => `#define M${i + 1} M${i} + M${i}`)}`),
    /tokens/,
  ],
  [
    'empty macros',
    inMain('M40;', `#define M0\n${chain(40, (i) => `#define M${i + 1} M${i} M${i}`)}`),
    /tokens/,
  ],
  ['an array', inMain('vec4 a[1000000];'), /numbers in one array/],
  [
    'structs',
    inMain('', `struct S0 { vec4 a; };\n${chain(40, (i) => `struct S${i + 1} { S${i} a, b; };`)}`),
    /numbers in one array/,
  ],
  ['many arrays', inMain(chain(100, (i) => `vec4 a${i}[16384]; a${i}[0] = colour;`)), /all arrays/],
  [
    'inlining',
    inMain(
      'colour.x = f40(gl_FragCoord.x);',
      `float f0(float x) { return sin(x); }\n${chain(40, (i) => `float f${i + 1}(float x) { return f${i}(f${i}(x)); }`)}`,
    ),
    /inlined/,
  ],
  [
    'inlining that computes nothing',
    inMain('f40();', `void f0() {}\n${chain(40, (i) => `void f${i + 1}() { f${i}(); f${i}(); }`)}`),
    /inlined/,
  ],
  ['an endless loop', inMain('for (;;) {}'), /^5:1: .*iterations/],
])('%s past the limit is refused', (_, source, fault) => {
  expect(faultIn(source)).toMatch(fault);
});

test('what real shaders reach is within the limits', () => {
  const branches = chain(200, (i) => `if (gl_FragCoord.x < ${i}.0) colour.x = ${i}.0; else`);
  const table = `const float T[4096] = float[](${chain(4096, (i) => `${i}.0`).replaceAll('\n', ',')});`;
  const code = `${branches} discard;\ncolour.y = T[int(gl_FragCoord.x) + 4000];\ncolour.z = 0.0${' + 1.0'.repeat(400)};
    for (int i = 0; i < 1000; i++) for (int j = 0; j < 1000; j++) colour.w++;`;
  expect([...run(inMain(code, table)).subarray(4, 8)]).toEqual([2, 4001, 400, 1e6]);
});

test('a damaged shader compiles or is refused, and never crashes the compiler', () => {
  const words = generate(1).split(/(?<=[\s(;,.])/);
  const spot = fc.nat(words.length - 1);
  fc.assert(
    fc.property(spot, spot, fc.nat(2), (at, from, removed) => {
      try {
        compile(words.toSpliced(at, removed, words[from]).join(''));
      } catch (error) {
        if (!(error instanceof ShaderError)) throw error;
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});
