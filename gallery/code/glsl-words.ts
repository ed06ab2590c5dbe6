import type { Word } from '../../src/tools/drafts/library-bundle.ts';

export const KEYWORDS =
  `break case const continue default discard do else for highp if in inout layout lowp mediump
  out precision return struct switch uniform varying while`.split(/\s+/);

export const TYPES =
  `void bool int uint float vec2 vec3 vec4 ivec2 ivec3 ivec4 uvec2 uvec3 uvec4 bvec2 bvec3 bvec4
  mat2 mat3 mat4 sampler2D`.split(/\s+/);

/** Function names, by the parameters that they take. */
const FUNCTIONS = {
  '(x)': `abs sign floor ceil trunc round roundEven fract sqrt inversesqrt exp exp2 log log2 sin cos tan asin acos
    sinh cosh tanh radians degrees length normalize dFdx dFdy fwidth isnan isinf any all not
    floatBitsToUint floatBitsToInt uintBitsToFloat intBitsToFloat`,
  '(x, y)':
    'min max mod pow dot cross distance lessThan lessThanEqual greaterThan greaterThanEqual equal notEqual',
  '(y, x)': 'atan',
  '(x, low, high)': 'clamp',
  '(a, b, t)': 'mix',
  '(edge, x)': 'step',
  '(low, high, x)': 'smoothstep',
  '(ray, normal)': 'reflect',
  '(ray, normal, ratio)': 'refract',
  '(matrix)': 'transpose inverse determinant',
  '(sampler, uv)': 'texture',
  '(sampler, cell, 0)': 'texelFetch',
  '(sampler, 0)': 'textureSize',
  '("name", value)': 'stage',
};

export const BUILT_INS: Word[] = [
  { name: 'gl_FragCoord', about: "The pixel's centre, from the bottom left." },
  ...Object.entries(FUNCTIONS).flatMap(([takes, names]) =>
    names.split(/\s+/).map((name) => ({ name, takes })),
  ),
];
