import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Problem } from '../../src/common/problem.ts';
import { buildProgram } from '../../src/glsl/passes/program.ts';
import { readShader } from '../../src/glsl/passes/read.ts';
import { translate } from '../../src/glsl/passes/translate.ts';

const MAIN = 'void main() { gl_FragColor = vec4(1.0); }';

const read = (text, file = 'a.frag', others = (_name) => undefined) =>
  readShader({ file, text }, (name) =>
    others(name) === undefined ? undefined : { file: name, text: others(name) },
  );

test.each([
  [/HLSL/, 'float4 main(float2 uv : TEXCOORD0) : SV_Target { return 1; }'],
  [/HLSL/, '#include "UnityCG.cginc"\nCGPROGRAM'],
  [/HLSL/, 'float4 shade(float2 p) { return float4(p, 0, 1); }'],
  [/WGSL/, '@fragment fn main() -> @location(0) vec4f { return vec4f(1); }'],
  [/Cube maps/, `uniform samplerCube sky; ${MAIN}`],
  [/Cube maps/, 'void mainCubemap(out vec4 o, vec2 p, vec3 a, vec3 b) {}'],
  [/Sound/, 'vec2 mainSound(int n, float t) { return vec2(0); }'],
  [/Several buffers/, 'void main() { gl_FragData[1] = vec4(1.0); }'],
  [/Several buffers/, 'out vec4 a, b; void main() { a = b = vec4(1); }'],
  [/Several buffers/, `uniform sampler2D u_buffer0; ${MAIN}`],
  [/Several buffers/, 'void mainImage(out vec4 o, vec2 p) {} void mainImage(out vec4 o, vec2 p) {}'],
  [/vertex shader/, 'void main() { gl_Position = vec4(1.0); }'],
  [
    /vNormal comes from a vertex shader/,
    'varying vec3 vNormal; void main() { gl_FragColor = vNormal.xyzz; }',
  ],
  [/GL_OES_EGL_image_external/, `#extension GL_OES_EGL_image_external : require\n${MAIN}`],
  [/put together/, 'ShaderEffect { fragmentShader: header + "void main() {}" }'],
  [/neither main/, ''],
  [/a.frag:2:12: .*semicolon/, `\nout vec4 c ${MAIN}`],
  [/U\+2212/, `float a = \u22121.0; ${MAIN}`],
  [/no output/, 'void main() {}'],
  [/limit of 1 MB/, `${MAIN}${' '.repeat(2 ** 20)}`],
  [/nested/, `void main() { ${'('.repeat(9999)}${')'.repeat(9999)}; }`],
  [
    /expand to more/,
    `${Array.from({ length: 40 }, (_, i) => `#define M${i} M${i + 1} M${i + 1}\n`).join('')}M0`,
  ],
])('refuses by name: %s', (message, text) => {
  expect(() => translate(read(text))).toThrow(message);
});

test('a word in a comment, an inactive branch or a macro is no cause to refuse', () => {
  const text = `// From HLSL: SV_Target, mainSound\n#define float4 vec4\n#if 0\nuniform samplerCube sky;\n#endif\n${MAIN.replace('vec4', 'float4')}`;
  expect(translate(read(text)).uniforms).toEqual([]);
});

test('refuses includes that go in a circle, too deep, or past the size limit together', () => {
  expect(() => read('#include "b"', 'a', (name) => `#include "${name === 'a' ? 'b' : 'a'}"`)).toThrow(
    /b:1: .*a > b > a/,
  );
  expect(() => read('#include "b"', 'a', (name) => `#include "${name}b"`)).toThrow(/limit of 32 deep/);
  expect(() => read('#include "b"\n#include "c"', 'a', () => ' '.repeat(600_000))).toThrow(/limit of 1 MB/);
});

test('gives the declared uniforms as data', () => {
  const text = `#version 330\n#define N 3\nuniform float u_time, weights[N];\nuniform mat2 turn = mat2(1.0);\nuniform sampler2D picture;\n${MAIN}`;
  expect(translate(read(text)).uniforms).toMatchObject([
    { name: 'u_time', type: 'float', role: 'time', line: 3 },
    { name: 'weights', type: 'float', count: 3 },
    { name: 'turn', type: 'mat2', default: '1,0,0,1', line: 4 },
    { name: 'picture', type: 'sampler2D' },
  ]);
});

test('any jumble of GLSL words is either built or refused with a problem', () => {
  const words =
    `void main mainImage float vec2 struct uniform layout in out const for while if else return a b 1 2. ( ) [ ] { } ; , = ? : . + gl_FragColor gl_FragData`.split(
      ' ',
    );
  const lines = [
    '\n#if a\n',
    '\n#endif\n',
    '\n#define a(b) b a\n',
    '\n#define b (\n',
    '()',
    '{}',
    '[2]',
    '(a, 1)',
    '{ a = 1; }',
  ];
  const jumble = fc
    .array(fc.constantFrom(...words, ...lines), { maxLength: 12 })
    .map((parts) => parts.join(' '));
  const property = fc.property(
    fc.constantFrom('', '#version 330\n'),
    jumble,
    jumble,
    (version, outside, inside) => {
      try {
        buildProgram(
          read(`${version}${outside} void main() { gl_FragColor = vec4(1); ${inside} }`),
          [],
          false,
          true,
        );
      } catch (error) {
        expect(error).toBeInstanceOf(Problem);
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 5000 });
});

test('forgives what desktop preprocessors do', () => {
  const text = `#define GL_OWN 1
    #define N 1
    #define N 2 \\ // once more
      + 1
    #define JOIN(a, b) a ## b
    #undef GL_ES
    #if UNKNOWN || defined GL_ES
    #error it's wrong
    #endif UNKNOWN
    const int M = N;
    uniform\u00a0float JOIN(u_, gain)[M], JOIN(, other);
    ${MAIN}`;
  expect(translate(read(text)).uniforms).toMatchObject([{ name: 'u_gain', count: 3 }, { name: 'other' }]);
});
