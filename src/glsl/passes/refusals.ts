// What is not supported is refused by name, where there would otherwise be a puzzling error or none.
import { NOT_UTF8 } from '../../common/utf8.ts';
import { findWords, type Token } from '../preprocessor/tokens.ts';
import { fail, ShaderError } from '../source/error.ts';
import { checkCharacter } from '../syntax/cursor.ts';
import { type Declaration, type Prototype, qualifierOf } from '../syntax/tree.ts';

export const SEVERAL_BUFFERS =
  'Several buffers in one file are not supported: a shader is one pass with one output. Give each buffer a file of its own.';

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

export function refuseWords(words: ReadonlyMap<string, Token>): void {
  for (const [text, token] of words) {
    if (text === '\ufffd') fail(token, NOT_UTF8);
    checkCharacter(token);
    const message = FEATURES.find(([word]) => word.test(text))?.[1];
    if (message) fail(token, `${text}: ${message}`, 'unsupported');
  }
}

/** `gl_FragData[0]` is `gl_FragColor`, and there is no other. */
export function withOneOutput(tokens: readonly Token[]): Token[] {
  const result: Token[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at];
    result.push(token.text === 'gl_FragData' ? { ...token, text: 'gl_FragColor' } : token);
    if (token.text !== 'gl_FragData') continue;
    if (!findWords(tokens.slice(at + 1, at + 4), '[', '0', ']')) fail(token, SEVERAL_BUFFERS, 'unsupported');
    at += 3;
  }
  return result;
}

export function refuseDeclarations(declarations: readonly Declaration[]): void {
  const images = new Set<string>();
  for (const node of declarations) {
    if (node.kind === 'uniformBlock' && !qualifierOf(node.type, 'uniform'))
      fail(node.type.at, 'Blocks of inputs or outputs are not supported.', 'unsupported');
    if (node.kind !== 'function' || node.name !== 'mainImage' || !node.body) continue;
    if (images.has(signatureOf(node)))
      fail(node.at, `This is a second mainImage. ${SEVERAL_BUFFERS}`, 'unsupported');
    images.add(signatureOf(node));
  }
}

const signatureOf = ({ parameters }: Prototype): string => parameters.map(({ type }) => type.name).join();

/** Only Shadertoy's own settings know what kind of texture a channel is, so all are taken for plain ones. */
export function withChannelHint(error: ShaderError, tokens: readonly Token[]): ShaderError {
  const readsChannel = tokens.some(({ text, line }) => line === error.at.line && text.startsWith('iChannel'));
  if (!readsChannel || !/^There is no tex\w+\(sampler2D/.test(error.message)) return error;
  const hint = 'If this channel is a cube map or a volume: only plain 2D textures are supported.';
  return new ShaderError(error.at, `${error.message} ${hint}`, 'unsupported');
}
