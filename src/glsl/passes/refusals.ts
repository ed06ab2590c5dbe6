// What is not supported is refused by name, since a driver would only report a syntax error.
import { Problem } from '../../common/problem.ts';
import { NOT_UTF8 } from '../../common/utf8.ts';
import { fail } from '../source/error.ts';
import type { ShaderFile } from '../source/includes.ts';
import { blankComments } from '../source/source.ts';
import type { Token } from './tokens.ts';

const CONVERT = 'docs/reference/shaders.md shows how to convert';

/** Each with the endings of its files, and what gives its text away. */
const LANGUAGES: readonly [ending: RegExp, sign: RegExp, message: string][] = [
  [/\.wgsl$/i, /@(fragment|vertex|compute|group)\b|\bvec[234]<f32>/, 'WGSL is not supported, only GLSL.'],
  [/\.metal$/i, /<metal_stdlib>|\busing namespace metal\b/, 'Metal is not supported, only GLSL.'],
  [/\.gdshader$/i, /^[ \t]*shader_type\s+\w+\s*;/m, "Godot's shading language is not supported, only GLSL."],
  [
    /\.(hlsli?|fxh?|cginc|usf)$/i,
    /\bSV_(Target|Position)|\b(CG|HLSL)PROGRAM\b|\bcbuffer\s+\w+\s*[:{]|\)\s*:\s*COLOR0?\s*\{|:\s*TEXCOORD\d/i,
    `HLSL is not supported, only GLSL. ${CONVERT} it.`,
  ],
  [
    /\.json$/i,
    /"renderpass"\s*:/,
    "Shadertoy's JSON is not supported. Save the Image tab as a file of its own.",
  ],
];

export function refuseOtherLanguages({ file, text }: ShaderFile): void {
  const code = blankComments(text);
  const found =
    LANGUAGES.find(([, sign]) => sign.test(code)) ??
    LANGUAGES.find(([ending]) => ending.test(file) && !/\bvoid\s+main/.test(code));
  if (found) throw new Problem('unsupported', found[2], { file });
}

export const SEVERAL_BUFFERS = 'Several buffers are not supported: a shader is one pass with one output.';

const FEATURES: readonly [word: RegExp, message: string][] = [
  [/^([iu]?samplerCube\w*|textureCube(Lod|Grad)?(EXT)?|mainCubemap)$/, 'Cube maps are not supported.'],
  [/^mainSound$/, 'Sound shaders are not supported.'],
  [/^(u_buffer\d+|u_doubleBuffer\d+)$/, SEVERAL_BUFFERS],
  [/^([iu]sampler\dD\w*|sampler([13]D|2D\w+))$/, 'Only plain 2D textures are supported.'],
  [/^gl_Position$/, 'This is a vertex shader. Give the fragment shader.'],
  [/^(local_size_x|gl_GlobalInvocationID)$/, 'Compute shaders are not supported.'],
  [/^(origin_upper_left|pixel_center_integer)$/, 'gl_FragCoord cannot be given another origin.'],
  [/^(double|dvec[234]|dmat[234])$/, 'Double precision is not supported.'],
];

export function refuseFeatures(tokens: readonly Token[]): void {
  const seen = new Set<string>();
  for (const token of tokens) {
    const { text } = token;
    if (seen.has(text)) continue;
    seen.add(text);
    if (text.startsWith('\ufffd')) fail(token, NOT_UTF8);
    if (/^[^!-~]/.test(text)) {
      const code = text.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0');
      fail(token, `The character "${text}" (U+${code}) may only stand in a comment.`);
    }
    const message = FEATURES.find(([word]) => word.test(text))?.[1];
    if (message) fail(token, `${text}: ${message}`, 'unsupported');
  }
  // Only now, because GLSL may define these words as macros.
  const hlsl = tokens.find(({ text }, at) => /^float[234]$/.test(text) && tokens[at + 1]?.text === '(');
  if (hlsl && !tokens.some(({ text }) => /^vec[234]$/.test(text)))
    fail(hlsl, `HLSL is not supported, only GLSL. ${CONVERT} it.`, 'unsupported');
}
