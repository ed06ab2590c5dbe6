import { expect, test } from 'vitest';
import { scan } from '../../src/core/parity/scan.ts';
import { wholeOf } from '../../src/core/region.ts';
import { buildProgram } from '../../src/glsl/passes/program.ts';
import { useSession } from '../support/session.ts';
import { generate } from './generate.ts';
import { HEADER, run } from './run.ts';

const session = useSession();
const SIDE = 16;

/** The pixels in which the compiler and the GPU differ. */
async function differences(text: string, tolerance: number, uniforms = {}) {
  const program = buildProgram({ text, files: ['test'], origins: [] }, [], false);
  const tables = Object.entries(uniforms).map(([name, value]) => [
    name,
    value.isLinear ? { ...value, smooth: value.isClamped ? 'clamp' : 'repeat' } : value,
  ]);
  const gpu = await session.device.paint(
    { program, uniforms: Object.fromEntries(tables) },
    wholeOf({ width: SIDE, height: SIDE }),
  );
  const cpu = run(text, SIDE, SIDE, uniforms);
  const at = (values, pixel) => [...values.subarray(pixel * 4, pixel * 4 + 4)].join();
  return scan(cpu, gpu, tolerance)
    .suspects.map((pixel) => `${pixel}: ${at(cpu, pixel)}, not ${at(gpu, pixel)}`)
    .slice(0, 3);
}

const [first, count] = (process.env.DIPTYCH_FUZZ ?? '1+12').split('+').map(Number);
test.for(Array.from({ length: count }, (_, index) => first + index))(
  'generated program %d gives the very values of the GPU',
  async (seed, { skip }) => {
    const found = await differences(generate(seed), 0, { u_seed: [seed % 3] }).catch((error) => {
      // NVIDIA's code for a crash of its own compiler, which leaves nothing to compare with.
      skip(error.message.includes('fatal error C9999'), "The driver's compiler failed on a valid program.");
      throw error;
    });
    expect(found).toEqual([]);
  },
);

const INPUTS = `
  vec2 p = floor(gl_FragCoord.xy);
  float x = (p.x - 7.3) / 4.1, y = (p.y - 6.6) / 5.3;
  vec4 a = vec4(x, y, x - y, 0.3 * x + 0.11), b = vec4(y + 0.21, 1.1 - x, 0.7, x * y + 0.05), up = abs(b) + 0.25;
  ivec4 i = ivec4(p.x, p.y, p.x * 5.0, p.x * p.y) - 7, j = ivec4(p.y, p.x, 3, 9) + 1;
  uvec4 u = uvec4(i) * 2654435761u, w = uvec4(j);
  mat4 m = mat4(a, b, a.wzyx, b.yxwz) * 0.2 + mat4(2.0);
  mat3x2 n = mat3x2(a, b.xy);
  vec4 whole;`;

const each = (names: string, form: (name: string) => string) => names.split(' ').map(form);

// The tolerances are the GPU's: SwiftShader's transcendental functions are far coarser than the compiler's.
const GROUPS = {
  trigonometry: [
    2e-3,
    [
      ...each('sin cos atan sinh cosh tanh asinh radians', (f) => `${f}(a)`),
      ...each('tan asin acos atanh', (f) => `${f}(a / 4.0)`),
      'acosh(up + 1.0)',
      'atan(a, b)',
      'degrees(a) / 100.0',
    ],
  ],
  exponentials: [
    2e-3,
    [
      ...each('log log2 sqrt inversesqrt', (f) => `${f}(up)`),
      'exp(a)',
      'exp2(a)',
      'pow(up, a)',
      'pow(up, vec4(2, 0.5, 3, 2.2))',
    ],
  ],
  common: [
    1e-5,
    [
      ...each('abs sign floor ceil trunc round fract', (f) => `${f}(a)`),
      'roundEven(vec4(i) / 2.0)',
      ...each('min max step', (f) => `${f}(a, b)`),
      'mod(a, up)',
      'mod(a, -0.7)',
      'min(a, y)',
      'step(y + 0.01, a)',
      'clamp(a, -up, up)',
      'clamp(a, -0.5, 0.25)',
      'mix(a, b, up)',
      'mix(a, b, x)',
      'mix(a, b, lessThan(a, b))',
      'smoothstep(-up, up, a)',
      'smoothstep(0.0, 0.7, a)',
      'vec4(modf(a, whole).xy, whole.xy)',
      'vec4(isinf(1.0 / vec4(i)))',
      'vec4(isnan(a))',
    ],
  ],
  geometry: [
    1e-4,
    [
      'vec4(length(a), distance(a.xyz, b.xyz), dot(a.xy, b.xy), length(x))',
      'normalize(a)',
      'vec4(cross(a.xyz, b.xyz), normalize(x))',
      'faceforward(a, b, up)',
      'reflect(a, normalize(b))',
      'refract(normalize(a), normalize(b), 1.3)',
    ],
  ],
  matrices: [
    1e-4,
    [
      'm * a',
      'a * m',
      '(m * m)[2]',
      'inverse(m) * b',
      'vec4(inverse(mat3(m)) * a.xyz, 0)',
      'vec4(inverse(mat2(m)))',
      'vec4(determinant(m), determinant(mat3(m)), determinant(mat2(m)), 0)',
      'vec4(n * transpose(n))',
      'vec4(a.xy * n, 1)',
      'vec4(n * a.xyz, (n / 2.0 - n)[1])',
      'outerProduct(a, b.xy)[1]',
      'matrixCompMult(m, m)[3]',
      'mat4(n)[2]',
      '(-m + 1.0)[j.x & 3]',
    ],
  ],
  comparisons: [
    0,
    [
      ...each(
        'lessThan lessThanEqual greaterThan greaterThanEqual equal notEqual',
        (f) => `vec4(${f}(i, j)) + 2.0 * vec4(${f}(u & 7u, w)) + 4.0 * vec4(${f}(floor(a), floor(b)))`,
      ),
      'vec4(any(bvec2(i)), all(bvec4(i)), not(bvec2(i)))',
      'vec4(u.x < u.y, u.x >= w.y, i.xy == j.yx - 8, n != mat3x2(1))',
    ],
  ],
  integers: [
    0,
    [
      ...each('+ - * & | ^', (o) => `vec4(i ${o} j)`),
      ...each('/ % >> <<', (o) => `vec4((abs(i) ${o} j) & 0xffff) + vec4((u ${o} w) & 0xffffu)`),
      'vec4(i >> j)',
      'vec4(i / 4 + i / j)',
      'vec4(~i - -j)',
      'vec4(sign(i) + clamp(i, -2, 3) + min(i, j) + max(i, 0))',
      'vec4((min(u, w) + max(u, u.wzyx) + clamp(u, 9u, 4000000000u)) >> 16)',
      'vec4(ivec4(a * 9.0))',
      'vec4(uvec4(up * 9.0))',
      'vec4(u & 0xffff0000u)',
    ],
  ],
  bits: [
    1e-6,
    [
      'vec4(floatBitsToInt(p.xyxy - 3.5) >> 16)',
      'uintBitsToFloat((u >> 9) | 0x3f800000u)',
      'vec4(unpackUnorm2x16(u.x), unpackSnorm2x16(u.y))',
      'vec4(unpackHalf2x16(u.x & 0xbfffbfffu), floatBitsToInt(unpackHalf2x16(w.x)) >> 16)',
      'vec4(uvec4(packUnorm2x16(p / 15.0), packSnorm2x16(p / 7.0 - 1.0), packHalf2x16(p / 8.0 - 1.0), packHalf2x16(p * 512.0)) % 65521u)',
    ],
  ],
  derivatives: [1e-5, ['dFdx(a * a.x * vec4(1, 0, 0, 1))', 'dFdy(vec4(y * y, x, y, 1))', 'fwidth(a)']],
  textures: [
    6e-3,
    [
      'texture(cells, a.xy)',
      'texture(photo, a.xy)',
      'texture(tiled, a.xy)',
      'texelFetch(cells, j.xy % 3, 0)',
      'texelFetch(photo, i.xy, 0).rgbb',
      'textureProj(photo, vec3(a.xy, up.x))',
      'textureLod(tiled, a.xy, 0.0)',
      'textureOffset(cells, a.xy, ivec2(1, -2))',
      'textureGrad(photo, a.xy, b.xy, b.zw)',
      'vec4(textureSize(cells, 0), 0, 0)',
      'texture(unbound, a.xy)',
    ],
  ],
};

const table = (channels: number) => ({
  width: 5,
  height: 3,
  data: Float32Array.from({ length: 15 * channels }, (_, i) => ((i * 7) % 16) / 16),
});
const TEXTURES = {
  cells: table(2),
  photo: { ...table(4), isLinear: true, isClamped: true },
  tiled: { ...table(4), isLinear: true },
};

test.each(Object.keys(GROUPS))('the built-ins and operators for %s agree with the GPU', async (group) => {
  const [tolerance, expressions] = GROUPS[group];
  const cases = expressions.map((expression, index) => `case ${index}: colour = ${expression}; break;`);
  const text = `${HEADER}uniform int which; uniform sampler2D cells, photo, tiled, unbound;
    void main() { ${INPUTS}\nswitch (which) {\n${cases.join('\n')}\n} }`;
  const wrong = {};
  for (const [index, expression] of expressions.entries()) {
    const found = await differences(text, tolerance, { which: [index], ...TEXTURES });
    if (found.length > 0) wrong[expression] = found;
  }
  expect(wrong).toEqual({});
});
