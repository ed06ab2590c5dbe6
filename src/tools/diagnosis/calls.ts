// Experiments on a shader's text: chosen calls of a built-in are swapped for a macro.
import { blankComments, lineAt, placeOf, type ShaderSource } from '../../glsl/source/source.ts';

export interface Call {
  name: string;
  /** Where its name starts in the text. */
  index: number;
}

export function callsOf(shader: ShaderSource, names: readonly string[]): Call[] {
  const pattern = new RegExp(`(?<!\\b(?:float|int|vec\\d)\\s+)\\b(${names.join('|')})(?=\\s*\\()`, 'g');
  return [...blankComments(shader.text).matchAll(pattern)].map(({ 1: name, index }) => ({ name, index }));
}

export const placeOfCall = (shader: ShaderSource, { index }: Call) =>
  placeOf(shader, lineAt(shader.text, index));

/** `macros` has, for each built-in's name, the parameters and body of what takes its place. */
export function swapCalls(
  shader: ShaderSource,
  calls: readonly Call[],
  macros: Record<string, string>,
): ShaderSource {
  let { text } = shader;
  for (const { index } of calls.toSorted((a, b) => b.index - a.index))
    text = `${text.slice(0, index)}swapped_${text.slice(index)}`;

  const version = /^[ \t]*#[ \t]*version\b/m.exec(blankComments(text));
  const row = version ? lineAt(text, version.index) : 0;
  const defines = Object.entries(macros).map(([name, macro]) => `#define swapped_${name}${macro}`);
  return {
    ...shader,
    text: text
      .split('\n')
      .toSpliced(row, 0, ...defines)
      .join('\n'),
    origins: shader.origins.toSpliced(row, 0, ...defines.map(() => shader.origins[0])),
  };
}
