import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { expand } from '../../src/glsl/passes/entry.ts';
import { readShader } from '../../src/glsl/passes/read.ts';
import { translate } from '../../src/glsl/passes/translate.ts';
import { parse } from '../../src/glsl/syntax/parse.ts';
import { ownPath } from '../../src/hosts/node/files/paths.ts';
import { loadShader } from '../../src/hosts/node/files/read.ts';
import { diptych } from '../support/cli.ts';
import { folderWith } from '../support/files.ts';

const PAINT = 'gl_FragColor = vec4(1.0);';

const translated = (text) => translate(readShader({ file: 'a.frag', text }, () => undefined));
/** The worst layout: every token ends a line. */
const spread = (text) => expand(text).tokens.map((token, at) => ({ ...token, line: at + 1 }));

test.each([
  [/^a.frag:2:\d+: .*Should mian be main/, `void rain() {}\nvoid mian() { rain(); ${PAINT} }`],
  [/^a.frag:2:\d+: .*Should Main be main/, `\nvoid Main() { ${PAINT} }\nvoid other() {}`],
  [/^a.frag:2:\d+: .*Should mainimage be mainImage/, '\nvoid mainimage(out vec4 c, vec2 p) {}'],
  [/^a.frag:2:\d+: .*neither main\(\) nor mainImage\(\)\.$/, `void one() {}\nvoid draw() { ${PAINT} }`],
  [/^a.frag:2:\d+: main is not written as a function/, `\nvoid main { ${PAINT} }`],
  [/^a.frag:3:\d+: .*Should gl_FragColour be/, 'void main() {\nvec4 p = gl_FragCoord;\ngl_FragColour = p; }'],
  [/^a.frag:2:\d+: .*Should gl_fragcolor be/, 'void main() {\ngl_fragcolor.rgb = vec3(1.0); }'],
  [/^a.frag:2:\d+: .*Should gl_FragCoord be/, 'void main() {\ngl_FragCoord = vec4(1.0); }'],
  [/^a.frag:2:\d+: .*"out vec4"\.$/, '\nvoid main() {\nvec4 p = gl_FragCoord; }'],
])('places a missing entry point or output: %s', (message, text) => {
  expect(() => translated(text)).toThrow(message);
});

const STATEMENTS = `precision mediump float;
struct Ray { vec3 from; };
layout(location = 0) out highp vec4 colour;
const float[2] ends = float[2](0., .5);
vec2 corners[2] = { { 0., 1. }, vec2(1.) };
Ray aim(in Ray ray);
Ray[1] rays() { Ray[1] all; return all; }
float half_of(float x) { if (x > 1.) return (x); else return x > 0. ? x : ends[1]; }
void main() {
  int i = 0;
  do ++i; while (i < 2);
  for (; i < 4; i++) if (i == 3) break; else --i;
  while (i < 5) i++;
  switch (i) { case 1: const int a = 1; default: Ray b; }
  colour.a = 1.;
  if (i < 0) return;
}`;

test('finds no semicolon missing from a whole shader, wherever its lines break', () => {
  const names = readdirSync(ownPath('shaders')).filter((name) => name.endsWith('.frag'));
  for (const text of [STATEMENTS, ...names.map((name) => loadShader(ownPath(`shaders/${name}`)).text)])
    expect(() => parse(spread(text), { version: 300, dialect: 'desktop' })).not.toThrow();
});

test.each([
  ['precision mediump float', 'uniform float a;'],
  ['uniform vec2 u_resolution', 'uniform float a;'],
  ['const vec3 RED = vec3(1.0, 0.0, 0.0)', ''],
  ['struct Ray { vec3 from; }', ''],
  ['float twice(float x)', ''],
  ['void f(vec2 p) { float a = 1.', 'p.x = a; }'],
  ['void f(vec2 p) { p.x = p[1]', 'if (p.x > 0.0) discard; }'],
  ['void f(int i) { i++', '}'],
  ['float f(float x) { return (x)', '}'],
  ['#define ONE 1.0\nfloat a = ONE', ''],
])('misses a semicolon on its own line: %s', (first, rest) => {
  const text = `${first}\n\n// Next.\n${rest}\nvoid main() { ${PAINT} }`;
  const line = first.split('\n').length;
  expect(() => translated(text)).toThrow(
    new RegExp(`^a.frag:${line}:\\d+: This line ends without a semicolon.$`),
  );
});

test('the command line names the same lines', async () => {
  const cwd = folderWith({
    'a.frag': `void main() {\n  float a = 1.0\n\n\n  ${PAINT}\n}\n`,
    'b.frag': 'void main() {\n  gl_FragColr = vec4(1.0);\n}\n',
  });
  const { stdout, stderr } = await diptych(['verify', 'a.frag', 'b.frag', '--self'], { cwd });
  expect(stdout + stderr).toMatch(/a\.frag:2:16: This line ends.*b\.frag:2:3: .*Should gl_FragColr be/s);
});
