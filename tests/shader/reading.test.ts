import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { wholeOf } from '../../src/core/region.ts';
import { callsOf } from '../../src/glsl/passes/calls.ts';
import { buildProgram } from '../../src/glsl/passes/program.ts';
import { readShader } from '../../src/glsl/passes/read.ts';
import { translate } from '../../src/glsl/passes/translate.ts';
import { WRAPPER } from '../../src/glsl/passes/wrapper.ts';
import { wordsOf } from '../../src/glsl/preprocessor/tokens.ts';
import { HEADER, run } from '../compiler/run.ts';
import { useSession } from '../support/session.ts';

const session = useSession();

const read = (text, file = 'a.frag') => readShader({ file, text }, () => undefined);
const programOf = (text, budgeted = false) => buildProgram(read(text), [], false, budgeted);

/** The first pixel, which the GPU and the compiler must agree on. */
async function pixelOf(text) {
  const program = programOf(text, true);
  const gpu = await session.device.paint({ program, uniforms: {} }, wholeOf({ width: 2, height: 2 }));
  expect(run(programOf(text), 2, 2, { [WRAPPER.region]: [0, 0, 1] })).toEqual(gpu);
  return [...gpu.subarray(0, 4)];
}

const BY_VERSION = `
  #if __VERSION__ >= 300
  #define GREY 1.0
  #else
  #define GREY 0.25
  #endif
`;

test('a list of variables may leave out its first name', async () => {
  const body = 'int, a; a = 2; struct S { float x; }, s = S(1.0);';
  const top = 'uniform float, k; float, late = k + 0.5, other;';
  const main = `void main() { ${body} gl_FragColor = vec4(a, s.x, late, 1); }`;
  expect(await pixelOf(top + main)).toEqual([2, 1, 0.5, 1]);
  expect(() => programOf(`struct S { int, a; }; ${main}`)).toThrow('Expected a name');
  expect(() => programOf(`int, ; ${main}`)).toThrow('Expected a name');
});

describe('comments never matter', () => {
  const REMARKS = [
    'void mainImage(out vec4 o, vec2 p)',
    'float4 main(float2 uv : TEXCOORD0) : SV_Target',
    'ShaderEffect { fragmentShader: "x" }',
    '#version 330',
    '#include "missing.glsl"',
    'uniform samplerCube qt_sky; stage("a", 1.0); for (;;) {',
  ];

  test('to the program, wherever they stand', () => {
    const words = wordsOf('uniform float k; void main() { gl_FragColor = vec4(GREY * k); }');
    const plain = wordsOf(programOf(BY_VERSION + words.join(' '), true));
    const comment = fc.constantFrom(...REMARKS.flatMap((text) => [`// ${text}\n`, `/*\n${text}\n*/`]));
    const property = fc.property(comment, fc.nat(words.length), (text, at) => {
      const shader = `${text}\n${BY_VERSION}${words.toSpliced(at, 0, text).join(' ')}`;
      expect(wordsOf(programOf(shader, true))).toEqual(plain);
    });
    fc.assert(property, { seed: 1 });
  });

  test.each([
    ['in a comment', '// mainImage\nvoid main() { gl_FragColor = vec4(GREY); }', 0.25],
    [
      'in a branch that is not taken',
      '#if 0\nmainImage\n#endif\nvoid main() { gl_FragColor = vec4(GREY); }',
      0.25,
    ],
    ['as the entry', '// void main()\nvoid mainImage(out vec4 o, vec2 p) { o = vec4(GREY); }', 1],
  ])('mainImage %s', async (_, text, grey) => {
    expect((await pixelOf(BY_VERSION + text))[0]).toBe(grey);
  });

  test('to an include that one surrounds', () => {
    const find = (file) => ({ file, text: 'const float K = 1.0;' });
    const text = '/* a\n b */ #include "k" /* c\n d */\nvoid main() { gl_FragColor = vec4(K); }';
    const source = readShader({ file: 'a', text }, find);
    expect(source.origins).toEqual([
      [1, 1],
      [0, 4],
    ]);
    expect(translate(source).home).toBe('glsl');
  });
});

describe('another language is named only where it is one', () => {
  const inMain = (code) => `#version 300 es\nout vec4 o;\nvoid main() {\n${code}\n}`;

  test.each([
    'vec4 texCoord0 = vec4(1), texCoord1 = vec4(2); o = o.x > 1. ? texCoord0 : texCoord1;',
    'vec4 SV_Target = vec4(2), cbuffer = SV_Target; o = cbuffer;',
    'vec4 color = vec4(2); switch (1) { case (1): color; default: o = color; }',
    '#ifdef HLSL\nfloat4 f(float2 uv : TEXCOORD0) : SV_Target;\n#endif\no = vec4(2);',
  ])('takes %s', async (code) => {
    expect((await pixelOf(inMain(code)))[0]).toBe(2);
    expect(() => translate(read(inMain(`${code}\no = nope;`)))).toThrow(/"nope" is not declared/);
  });

  test('takes GLSL under any ending, and names the language of one that is not', () => {
    expect(translate(read('void mainImage(out vec4 o, vec2 p) {}', 'a.fx')).home).toBe('shadertoy');
    expect(() => translate(read('half f() { return 1; }', 'a.hlsl'))).toThrow(/HLSL/);
    expect(() => translate(read('cbuffer Globals { float k; };'))).toThrow(/HLSL/);
    expect(() => read('#include <metal_stdlib>')).toThrow(/Metal/);
    expect(() => translate(read('shader_type canvas_item;\nvoid fragment() {}'))).toThrow(/Godot/);
    expect(() => translate(read('{ "Shader": { "renderpass": [] } }'))).toThrow(/Shadertoy's JSON/);
  });
});

describe("a uniform's initialiser", () => {
  const defaultsOf = (declaration) =>
    translate(read(`#version 420\n${declaration}\nout vec4 o; void main() {}`)).uniforms.map(
      (each) => each.default,
    );

  test.each([
    ['uniform int k = 0xFF;', '255'],
    ['uniform int k = 010;', '8'],
    ['uniform int k = 0xFFFFFFFF;', '-1'],
    ['uniform uint k = ~0u >> 4;', '268435455'],
    ['uniform float k = 7 / 2;', '3'],
    ['uniform float k = 1e-1f;', '0.1'],
    ['uniform int k = int(-2.7);', '-2'],
    ['uniform bool k = 1 < 2 && !bool(0.5);', 'false'],
    ['const float A = 3., B[] = float[](A, 5.); uniform vec2 k = vec2(B[1] - A, B.length());', '2,2'],
    ['uniform vec4 k = vec4(vec2(1), vec3(2, 3, 4).zy);', '1,1,4,3'],
    ['uniform vec2 k = vec2(vec3(1, 2, 3));', '1,2'],
    ['uniform mat2 k = mat2(1, 2, 3, 4) * mat2(2);', '2,4,6,8'],
    ['uniform mat3x2 k = mat3x2(1);', '1,0,0,1,0,0'],
    ['uniform vec2 k = normalize(vec2(3, 4)) * pow(2., 3.);', '4.8,6.4'],
    ['uniform ivec2 k[] = { ivec2(1), { 2, 3 } };', '1,1,2,3'],
    [
      'struct L { float a; ivec2 b; }; uniform L k[2] = L[](L(1, ivec2(2)), L(3, ivec2(4, 5)));',
      '1 2,2 3 4,5',
    ],
  ])('%s is %s', (declaration, text) => {
    expect(defaultsOf(declaration).join(' ')).toBe(text);
  });

  test.each([
    ['uniform float a; uniform float k = a;', /a.frag:2:36: .*constant expression/],
    ['float f() { return 1.; } uniform float k = f();', /constant expression/],
    ['uniform float k = 1. / 0.;', /k starts as Infinity/],
    ['uniform int k = 0.5;', /must be of type int/],
  ])('%s is refused', (declaration, message) => {
    expect(() => defaultsOf(declaration)).toThrow(message);
  });

  test.each([
    ...'sin cos tan asin acos atan sinh cosh tanh asinh atanh exp exp2 log log2 sqrt inversesqrt fract round radians'
      .split(' ')
      .map((name) => `${name}(A)`),
    'pow(A, A.wzyx) + pow(A, vec4(3)) + atan(A, -A.yxwz) + acosh(A + 1.)',
    'smoothstep(0.2, 0.7, A) + mix(A, -A, lessThan(A, vec4(0.5))) + mod(A, 0.25)',
    'refract(A, A.wzyx, 0.5) * inverse(mat4(2) + outerProduct(A, A))',
    'vec4(unpackHalf2x16(packHalf2x16(A.xy)), unpackSnorm2x16(packSnorm2x16(A.zw)))',
  ])('%s is what the compiled shader computes', (expression) => {
    const constant = 'const vec4 A = vec4(0.1, 0.37, 0.5, 0.93);';
    const [text] = defaultsOf(`${constant} uniform vec4 k = ${expression};`);
    const computed = run(`${HEADER}${constant} void main() { colour = ${expression}; }`);
    expect(Float32Array.from(text.split(','), Number)).toEqual(computed.subarray(0, 4));
  });
});

describe('a built-in function', () => {
  const CROSS = 'float cross(vec2 a, vec2 b) { return a.x * b.y - a.y * b.x; }';

  test.each(['', '#version 100\n', '#version 330\n'])(
    'is overloaded, and still there, under "%s"',
    async (version) => {
      const text = `${version}${CROSS}
      int max(int a, int b);
      vec2 round(vec2 p) { return p + 8.0; }
      void main() {
        float flat_ = cross(vec2(2.0, 0.0), vec2(0.0, 3.0)), solid = cross(vec3(1, 0, 0), vec3(0, 5, 0)).z;
        gl_FragColor = vec4(flat_, solid, float(max(1, 2)) + max(1.0, 2.0), round(vec2(0.25)).x);
      }
      int max(int a, int b) { return a * 10 + b; }`;
      expect(await pixelOf(text)).toEqual([6, 5, 14, 8.25]);
    },
  );

  test.each([
    `#version 300 es\n${CROSS}\nout vec4 o; void main() {}`,
    '\nfloat sin(float x) { return x; }\nvoid main() { gl_FragColor = vec4(0); }',
  ])('cannot be declared where no host takes that: %s', (text) => {
    expect(() => translate(read(text))).toThrow(/a.frag:2:7: .*is a built-in function/);
  });

  test('is found in a macro once, and not in a comment or as a function of the shader', () => {
    const text = `// sin(1.)\n#define H(x) sin(x)\nfloat sin(int n) { return H(1.) + H(2.); }\nvoid main() { gl_FragColor = vec4(sin(1)); }`;
    expect(callsOf(read(text), ['sin']).map(({ at }) => at.offset)).toEqual([text.indexOf('sin(x)')]);
  });
});

describe('mainImage', () => {
  const PLAIN = 'void mainImage(out vec4 o, vec2 p) { o = vec4(p, 0, 0); }';
  const twice = (inner) => `vec4 a, b; ${inner}(a, U); ${inner}(b, U + 1.); O = a + b;`;

  test.each([
    ['is a macro', '#define mainImage(O, U) O += vec4(U * 4., iTime, 0)'],
    ['is a macro with a block', '#define mainImage(O, U) { for (int i = 0; i < 4; i++) O.xy += U; }'],
    [
      'is another name',
      '#define mainImage paint\nvoid paint(out vec4 o, vec2 p) { o = vec4(p * 4., 0, 0); }',
    ],
    ['is wrapped by a later macro', `${PLAIN}\n#define mainImage(O, U) ${twice('mainImage')}`],
    [
      'is wrapped by a macro that defines it',
      `#define mainImage inner(out vec4 O, vec2 U); void mainImage(out vec4 O, vec2 U) { ${twice('inner')} } void inner\n${PLAIN}`,
    ],
    [
      'is renamed after its wrapper',
      `void inner(out vec4 O, vec2 U); void mainImage(out vec4 O, vec2 U) { ${twice('inner')} }\n#define mainImage inner\n${PLAIN}`,
    ],
    [
      'is overloaded',
      'void mainImage(out vec4 o, vec2 p, float k) { o = vec4(p * k, 0, 0); } void mainImage(out vec4 o, vec2 p) { mainImage(o, p, 4.); }',
    ],
  ])('%s', async (_, text) => {
    expect(await pixelOf(text)).toEqual([2, 2, 0, 1]);
  });

  test('has its errors where the macro is defined', () => {
    expect(() => translate(read('\n#define mainImage(O, U) O = nope\n\n'))).toThrow(/a.frag:2:9: "nope"/);
  });
});

test("takes what is past the compiler's own limits", () => {
  const text = `#version 300 es\nout vec4 o; vec4 unused[20000];
    void main() { o.x = ${'('.repeat(250)}1.0${' + 1.0'.repeat(600)}${')'.repeat(250)}; }`;
  expect(() => programOf(text)).not.toThrow();
  expect(() => run(text)).toThrow(/past the limit/);
});

test.each([
  ['a stage whose value is faulty', 'stage("a", nope); gl_FragColor = vec4(1);'],
  ["a variable with a newer function's name", 'float fwidth = 1.; gl_FragColor = vec4(fwidth + fwidth(2.));'],
])('paints the picture despite %s', (_, code) => {
  const source = { ...read(`void main() { ${code} }`), hasFreeStages: true };
  expect(run(buildProgram(source, [], false))[0]).toBe(1);
});

test('writes out what desktop GLSL and its drivers let pass', async () => {
  const text = `#version 450
    struct Pair { float a; int b[2]; };
    uniform sampler2D texture;
    layout(binding = 1 + 1) uniform Block { layout(offset = 0) float k; };;
    Pair pairs[] = { { gl_FragCoord.x, { 1, 2 } }, }, other;
    out vec4 o;
    void main() {
      const float late = pairs[0].b[1], sample = (k, 3);
      o = vec4(late, sample, pairs[0].a + other.a, 1u + 2 + 0 * texture(texture, vec2(0)).x);
    }`;
  expect(await pixelOf(text)).toEqual([2, 3, 0.5, 3]);
});
