// Every texture function is declared, but only a sampler2D can be given a texture, and it has one level.
// The other samplers read as unbound ones do.

/** A texture in memory, in words: these, and then RGBA row by row from the bottom. */
export const TEXTURE_HEADER = ['width', 'height', 'isLinear', 'isClamped'] as const;

const field = (name: (typeof TEXTURE_HEADER)[number]) =>
  `_peek(_address(s), ${TEXTURE_HEADER.indexOf(name)})`;

/** For each kind: the components of a coordinate, those of an offset or a gradient, and the forms that it has. */
const KINDS = {
  '2D': [2, 2, /./],
  '3D': [3, 3, /./],
  Cube: [3, 3, /^(Lod|Grad)?$/],
  '2DArray': [3, 2, /^(?!Proj)/],
  '2DShadow': [3, 2, /^(?!Fetch)/],
  CubeShadow: [4, 3, /^(Grad)?$/],
  '2DArrayShadow': [4, 2, /^(Grad(Offset)?)?$/],
} as const;

const FORMS = ['', 'Proj', 'Lod', 'ProjLod', 'Grad', 'ProjGrad', 'Fetch'].flatMap((form) => [
  form,
  `${form}Offset`,
]);

function* functionsOf(kind: keyof typeof KINDS, prefix: string): Generator<string> {
  const [coordinates, axes, forms] = KINDS[kind];
  const sampler = `${prefix}sampler${kind}`;
  const isReal = sampler === 'sampler2D';
  const result = kind.endsWith('Shadow') ? 'float' : `${prefix}vec4`;
  const size = /3D|Array/.test(kind) ? 'ivec3' : 'ivec2';
  yield `${size} textureSize(${sampler} s, int level) { return ${isReal ? '_size(s)' : `${size}(1)`}; }`;

  for (const form of FORMS.filter((form) => forms.test(form) || form === '')) {
    const has = (part: string) => form.includes(part);
    const rest = [
      has('Fetch') && 'int level',
      has('Lod') && 'float level',
      has('Grad') && `vec${axes} across, vec${axes} up`,
      has('Offset') && `ivec${axes} offset`,
    ].filter(Boolean);
    const takesBias = !/Fetch|Lod|Grad/.test(form) && kind !== '2DArrayShadow';
    const offset = has('Offset') ? 'offset' : 'ivec2(0)';
    for (const length of has('Proj') ? new Set([coordinates + 1, 4]) : [coordinates]) {
      const point = has('Proj') ? `p.xy / p[${length - 1}]` : 'p';
      const real = has('Fetch') ? `_fetch(s, p + ${offset})` : `_sample(s, ${point}, ${offset})`;
      const value = isReal ? real : result === 'float' ? '0.0' : `${result}(0, 0, 0, 1)`;
      for (const bias of takesBias ? [[], ['float bias']] : [[]]) {
        const parameters = [`${sampler} s`, `${has('Fetch') ? 'i' : ''}vec${length} p`, ...rest, ...bias];
        yield `${result} ${has('Fetch') ? 'texel' : 'texture'}${form}(${parameters.join(', ')}) { return ${value}; }`;
      }
    }
  }
}

export const TEXTURES = `
int _address(sampler2D s);
int _peek(int address, int words);
ivec2 _size(sampler2D s) { return ivec2(${field('width')}, ${field('height')}); }

// Any cell is safe to ask for: one outside the texture gives the nearest edge.
vec4 _texel(sampler2D s, ivec2 cell) {
  cell = clamp(cell, ivec2(0), _size(s) - 1);
  int at = _address(s) + (cell.y * _size(s).x + cell.x) * 4;
  return intBitsToFloat(ivec4(${[0, 1, 2, 3].map((channel) => `_peek(at, ${TEXTURE_HEADER.length + channel})`)}));
}

// WebGL gives zero outside the texture.
vec4 _fetch(sampler2D s, ivec2 cell) {
  return mix(vec4(0.0), _texel(s, cell), bvec4(all(lessThan(uvec2(cell), uvec2(_size(s))))));
}
ivec2 _wrap(sampler2D s, vec2 cell) {
  vec2 size = vec2(_size(s));
  vec2 period = ${field('isClamped')} == 1 ? vec2(0.0) : size;
  return ivec2(cell - period * floor((cell + 0.5) * (1.0 / size)));
}
vec4 _sample(sampler2D s, vec2 p, ivec2 shift) {
  p = p * vec2(_size(s)) + vec2(shift);
  if (${field('isLinear')} == 0) return _texel(s, _wrap(s, floor(p)));
  vec2 corner = floor(p - 0.5), share = p - 0.5 - corner;
  ivec2 low = _wrap(s, corner), high = _wrap(s, corner + 1.0);
  vec4 below = mix(_texel(s, low), _texel(s, ivec2(high.x, low.y)), share.x);
  vec4 above = mix(_texel(s, ivec2(low.x, high.y)), _texel(s, high), share.x);
  return mix(below, above, share.y);
}
${(Object.keys(KINDS) as (keyof typeof KINDS)[])
  .flatMap((kind) =>
    (kind.endsWith('Shadow') ? [''] : ['', 'i', 'u']).flatMap((prefix) => [...functionsOf(kind, prefix)]),
  )
  .join('\n')}
`;
