import { expect, test } from 'vitest';
import { readShader } from '../../src/glsl/passes/read.ts';
import { wordsOf } from '../../src/glsl/preprocessor/tokens.ts';
import { portable } from '../../src/tools/export/glsl/portable.ts';
import { HEADER, run } from '../compiler/run.ts';

const LIBRARY = `// About unused().
float unused(float x) { return x; } float helper() { return 2.0; }
/* } float fake() { */
const float ONE = 1.0, SPARE = 3.0;
#define TWO helper()
float dead(float x) { return unused(x); }
float dead(vec2 p) { return dead(p.x); }`;

const exported = (code) =>
  `${portable(readShader({ file: 'a', text: `${HEADER}#include "lib"\n${code}` }, (file) => ({ file, text: LIBRARY }))).text}`;

test('an export keeps the comments and what is used, and loses stages and the rest of the library', () => {
  const text = exported(`void main() {
  // Not dead(), nor stage("no", 1.0);
  float a = ONE; stage("a", dead(a)); /* ; */
  if (a > 0.0) stage(
    "b", a);
  if (a++ > 0.0) stage("c", a);
  colour = vec4(a + TWO);
}`);
  expect(text).toContain('// Not dead(), nor stage("no", 1.0);');
  expect(wordsOf(text).filter((word) => ['stage', 'dead', 'unused', 'if'].includes(word))).toEqual(['if']);
  expect(run(`#version 300 es\n${text}`)[0]).toBe(4);
});

test.each([
  '#define SHOW(v) stage("a", v)\nvoid main() { SHOW(ONE); colour = vec4(TWO); }',
  'void main() {\n#if 0\nstage("a", ONE);\n#endif\ncolour = vec4(TWO); }',
])('an export has no stage left that the text hides: %s', (code) => {
  const text = exported(code);
  expect(wordsOf(text)).not.toContain('stage');
  expect(run(`#version 300 es\nprecision highp float;\n${text}`)[0]).toBe(2);
});
