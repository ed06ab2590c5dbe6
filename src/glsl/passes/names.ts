// Every dialect is compiled as GLSL ES 3.00, which took some words that were free before, and dropped others.
import { isName, type Token } from './tokens.ts';
import { isBuiltInType } from './types.ts';

/** Goes before a shader's own name that ES 3.00 has another use for. */
const OWN = 'diptych_own_';
export const FRAG_COLOR = 'diptych_FragColor';

const NEW_FUNCTION =
  /^(texture(Proj)?(Lod|Grad)?(Offset)?|textureSize|texelFetch(Offset)?|round(Even)?|trunc|modf|a?(sin|cos|tan)h|isnan|isinf|inverse|transpose|determinant|outerProduct|dFd[xy]|fwidth|floatBitsTo(Int|Uint)|u?intBitsToFloat|(un)?pack(Snorm|Unorm|Half)2x16)$/;
const NEW_KEYWORD = /^(flat|smooth|centroid|layout|case|uint|uvec[234]|mat[234]x[234])$/;
const NEWLY_RESERVED =
  /^(sample|filter|active|common|partition|patch|resource|coherent|restrict|readonly|writeonly|subroutine|noperspective|atomic_uint|image[123]D)$/;

/** Older names of the texture functions: texture2D, texture2DLodEXT and so on. */
const OLD_TEXTURE = /^texture2D(Proj)?(Lod|Grad)?(?:EXT|ARB)?$/;
const RENAMED = new Map([
  ['gl_FragCoord', 'diptych_coord'],
  ['gl_FragColor', FRAG_COLOR],
  ['gl_FragDepthEXT', 'gl_FragDepth'],
  ['main', 'diptych_main'],
]);

/** Gives each word the name that it has in the built program. */
export function rename(tokens: readonly Token[], version: number | undefined): Token[] {
  const structs = new Set(
    tokens.filter((_, at) => tokens[at - 1]?.text === 'struct').map(({ text }) => text),
  );
  const isCall = (at: number) => tokens[at + 1]?.text === '(';
  const functions = new Set<string>();
  const variables = new Set<string>();
  tokens.forEach(({ text }, at) => {
    const before = tokens[at - 1]?.text ?? '';
    if (isName(text) && (isBuiltInType(before) || structs.has(before)))
      (isCall(at) ? functions : variables).add(text);
    // Later in a list of names there is no type before it, but no keyword is followed by these.
    if (/^[a-z]+$/.test(text) && text !== 'uint' && /^[=,;]$/.test(tokens[at + 1]?.text)) variables.add(text);
  });

  const isOwn = (text: string, at: number): boolean => {
    // A variable called `texture` is fine in any version, but would hide the function that texture2D becomes.
    if (NEW_FUNCTION.test(text)) return !isCall(at) || (version !== 300 && functions.has(text));
    if (version === 300) return false;
    if (NEW_KEYWORD.test(text)) return functions.has(text) || variables.has(text);
    return NEWLY_RESERVED.test(text) && !/^(in|out)$/.test(tokens[at + 1]?.text);
  };
  return tokens.map((token, at) => {
    const { text } = token;
    if (!isName(text)) return token;
    if (isOwn(text, at)) return { ...token, text: OWN + text };
    const isOldCall = isCall(at) && !functions.has(text);
    return {
      ...token,
      text: RENAMED.get(text) ?? (isOldCall ? text.replace(OLD_TEXTURE, 'texture$1$2') : text),
    };
  });
}

/** Puts the names that a person wrote back into a message or a uniform's name. */
export function writtenNames(text: string): string {
  return [...RENAMED]
    .filter(([, built]) => built.startsWith('diptych'))
    .reduce((result, [written, built]) => result.replaceAll(built, written), text.replaceAll(OWN, ''));
}

/** The names that one which a person wrote may have in the built program. */
export const builtNamesOf = (written: string): string[] => [RENAMED.get(written) ?? written, OWN + written];
