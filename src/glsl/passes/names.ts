// The names that a shader's words have in the built program, and the way back.

/** Goes before a shader's own name that GLSL ES 3.00 has another use for. */
export const OWN = 'diptych_own_';
export const FRAG_COLOR = 'diptych_FragColor';

export const RENAMED: ReadonlyMap<string, string> = new Map([
  ['gl_FragCoord', 'diptych_coord'],
  ['gl_FragColor', FRAG_COLOR],
  ['gl_FragDepthEXT', 'gl_FragDepth'],
  ['main', 'diptych_main'],
]);

/** Puts the names that a person wrote back into a message or a uniform's name. */
export function writtenNames(text: string): string {
  return [...RENAMED]
    .filter(([, built]) => built.startsWith('diptych'))
    .reduce((result, [written, built]) => result.replaceAll(built, written), text.replaceAll(OWN, ''));
}

/** The names that one which a person wrote may have in the built program. */
export const builtNamesOf = (written: string): string[] => [RENAMED.get(written) ?? written, OWN + written];
