// A text that has failed as GLSL may be in another language. One that has not is never asked.
import { Problem } from '../../common/problem.ts';
import { findWords, type Token } from '../preprocessor/tokens.ts';

type Code = readonly Token[];

const hasAny = (code: Code, ...phrases: string[]): boolean =>
  phrases.some((phrase) => findWords(code, ...phrase.split(' ')));

const SEMANTIC = /^(SV_\w+|TEXCOORD\d|COLOR\d?)$/i;

/** As in `float2 uv : TEXCOORD0`. In GLSL such a colon answers a `?`, or ends a label. */
function hasSemantic(code: Code): boolean {
  let awaited = 0;
  return code.some(({ text }, at) => {
    if (text === '?' || text === 'case' || text === 'default') awaited++;
    if (text !== ':') return false;
    if (awaited === 0) return SEMANTIC.test(code[at + 1]?.text);
    awaited--;
    return false;
  });
}

const isHlsl = (code: Code): boolean =>
  hasSemantic(code) ||
  hasAny(code, 'CGPROGRAM', 'HLSLPROGRAM') ||
  code.some(({ text }, at) => text === 'cbuffer' && code[at + 1]?.kind === 'name') ||
  (hasAny(code, 'float2 (', 'float3 (', 'float4 (') && !hasAny(code, 'vec2', 'vec3', 'vec4'));

/** Each with the endings of its files, and what gives its code away. */
const LANGUAGES: readonly [ending: RegExp, isIt: (code: Code) => boolean, message: string][] = [
  [
    /\.wgsl$/i,
    (code) => hasAny(code, '@ fragment', '@ vertex', '@ compute', '@ group', '< f32 >'),
    'WGSL is not supported, only GLSL.',
  ],
  [
    /\.metal$/i,
    (code) => hasAny(code, '< metal_stdlib >', 'using namespace metal'),
    'Metal is not supported, only GLSL.',
  ],
  [
    /\.gdshader$/i,
    (code) => code.some(({ text }, at) => text === 'shader_type' && code[at + 1]?.kind === 'name'),
    "Godot's shading language is not supported, only GLSL.",
  ],
  [
    /\.(hlsli?|fxh?|cginc|usf)$/i,
    isHlsl,
    'HLSL is not supported, only GLSL. docs/reference/shaders.md shows how to convert it.',
  ],
  [
    /\.json$/i,
    (code) => hasAny(code, '"renderpass" :'),
    "This is Shadertoy's JSON, and not GLSL. Open it as a file whose name ends in .json.",
  ],
];

export function refuseOtherLanguages(file: string, code: Code): void {
  const found =
    LANGUAGES.find(([, isIt]) => isIt(code)) ??
    LANGUAGES.find(([ending]) => ending.test(file) && !hasAny(code, 'void main', 'void mainImage'));
  if (found) throw new Problem('unsupported', found[2], { file });
}
