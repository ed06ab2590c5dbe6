// Every texture function is declared, but only a sampler2D can be given a texture.
// The other samplers read as unbound ones do.

export interface Texture {
  width: number;
  height: number;
  /** One to four numbers a cell, row by row from the bottom. */
  data: Float32Array;
  isLinear?: boolean;
  isClamped?: boolean;
  /** The smaller levels, down to one cell. */
  mipmaps?: Texture[];
}

/** Before a function's name: its form for programs whose textures may have mipmaps. */
export const MIPMAPPED = '_mipmapped_';

const FIELDS = ['width', 'height', 'isLinear', 'isClamped', 'lastLevel'] as const;
/** A side of 16,384 has this many. */
const MOST_LEVELS = 15;
export const HEADER_WORDS = FIELDS.length + MOST_LEVELS;

/**
 * A texture in memory is each of its levels in turn: a header, and then RGBA row by row from the bottom.
 * After its fields, the header says how many words on each level starts.
 */
export function levelsOf(texture: Texture): { level: Texture; header: number[]; words: number }[] {
  const levels = [texture, ...(texture.mipmaps ?? [])];
  const sizes = levels.map(({ width, height }) => HEADER_WORDS + width * height * 4);
  const starts = sizes.map((_, index) => sizes.slice(0, index).reduce((sum, size) => sum + size, 0));
  return levels.map((level, index) => {
    const fields = { ...texture, ...level, lastLevel: levels.length - 1 };
    return {
      level,
      header: [...FIELDS.map((name) => Number(fields[name] ?? 0)), ...starts],
      words: sizes[index],
    };
  });
}

const field = (name: (typeof FIELDS)[number]) => `_peek(t, ${FIELDS.indexOf(name)})`;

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

function* functionsOf(kind: keyof typeof KINDS, prefix: string, mipmapped = ''): Generator<string> {
  const [coordinates, axes, forms] = KINDS[kind];
  const sampler = `${prefix}sampler${kind}`;
  const isReal = sampler === 'sampler2D';
  const result = kind.endsWith('Shadow') ? 'float' : `${prefix}vec4`;
  const size = /3D|Array/.test(kind) ? 'ivec3' : 'ivec2';
  const chosen = mipmapped ? '_level(_address(s), level)' : '_address(s)';
  yield `${size} ${mipmapped}textureSize(${sampler} s, int level) { return ${isReal ? `_size(${chosen})` : `${size}(1)`}; }`;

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
      const slopes = has('Grad') ? 'across, up' : `dFdx(${point}), dFdy(${point})`;
      for (const bias of takesBias ? [[], ['float bias']] : [[]]) {
        const level = has('Lod')
          ? 'level'
          : `_levelFor(_address(s), ${slopes})${bias.length > 0 ? ' + bias' : ''}`;
        const real = has('Fetch')
          ? `_fetch(${chosen}, p + ${offset})`
          : mipmapped
            ? `_sampleLevels(_address(s), ${point}, ${offset}, ${level})`
            : `_sample(_address(s), ${point}, ${offset})`;
        const value = isReal ? real : result === 'float' ? '0.0' : `${result}(0, 0, 0, 1)`;
        const parameters = [`${sampler} s`, `${has('Fetch') ? 'i' : ''}vec${length} p`, ...rest, ...bias];
        yield `${result} ${mipmapped}${has('Fetch') ? 'texel' : 'texture'}${form}(${parameters.join(', ')}) { return ${value}; }`;
      }
    }
  }
}

export const TEXTURES = `
int _address(sampler2D s);
int _peek(int address, int words);
ivec2 _size(int t) { return ivec2(${field('width')}, ${field('height')}); }

// Any cell is safe to ask for: one outside the texture gives the nearest edge.
vec4 _texel(int t, ivec2 cell) {
  cell = clamp(cell, ivec2(0), _size(t) - 1);
  int at = t + (cell.y * _size(t).x + cell.x) * 4;
  return intBitsToFloat(ivec4(${[0, 1, 2, 3].map((channel) => `_peek(at, ${HEADER_WORDS + channel})`)}));
}

// WebGL gives zero outside the texture.
vec4 _fetch(int t, ivec2 cell) {
  return mix(vec4(0.0), _texel(t, cell), bvec4(all(lessThan(uvec2(cell), uvec2(_size(t))))));
}
ivec2 _wrap(int t, vec2 cell) {
  vec2 size = vec2(_size(t));
  vec2 period = ${field('isClamped')} == 1 ? vec2(0.0) : size;
  return ivec2(cell - period * floor((cell + 0.5) * (1.0 / size)));
}
vec4 _sample(int t, vec2 p, ivec2 shift) {
  p = p * vec2(_size(t)) + vec2(shift);
  if (${field('isLinear')} == 0) return _texel(t, _wrap(t, floor(p)));
  vec2 corner = floor(p - 0.5), share = p - 0.5 - corner;
  ivec2 low = _wrap(t, corner), high = _wrap(t, corner + 1.0);
  vec4 below = mix(_texel(t, low), _texel(t, ivec2(high.x, low.y)), share.x);
  vec4 above = mix(_texel(t, ivec2(low.x, high.y)), _texel(t, high), share.x);
  return mix(below, above, share.y);
}
int _level(int t, int level) { return t + _peek(t + clamp(level, 0, ${field('lastLevel')}), ${FIELDS.length}); }
float _levelFor(int t, vec2 across, vec2 up) {
  across *= vec2(_size(t));
  up *= vec2(_size(t));
  return 0.5 * log2(max(max(dot(across, across), dot(up, up)), 1e-20));
}
vec4 _sampleLevels(int t, vec2 p, ivec2 shift, float level) {
  level = level > 0.0 ? min(level, float(${field('lastLevel')})) : 0.0;
  vec4 colour = _sample(_level(t, int(level)), p, shift);
  if (fract(level) > 0.0) colour = mix(colour, _sample(_level(t, int(level) + 1), p, shift), fract(level));
  return colour;
}
${[...functionsOf('2D', '', MIPMAPPED)].join('\n')}
${(Object.keys(KINDS) as (keyof typeof KINDS)[])
  .flatMap((kind) =>
    (kind.endsWith('Shadow') ? [''] : ['', 'i', 'u']).flatMap((prefix) => [...functionsOf(kind, prefix)]),
  )
  .join('\n')}
`;
