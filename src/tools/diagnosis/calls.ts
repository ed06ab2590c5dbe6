// Experiments on a shader's text: chosen calls of a built-in are swapped for a macro.
import type { Call } from '../../glsl/passes/calls.ts';
import { translate } from '../../glsl/passes/translate.ts';
import { lineAt, placeOf, type ShaderSource } from '../../glsl/source/source.ts';

export const placeOfCall = (shader: ShaderSource, { at }: Call) =>
  placeOf(shader, lineAt(shader.text, at.offset));

/** The lines of the text on which some calls run. One that is written in a macro runs wherever that is used. */
export const linesOfCalls = (shader: ShaderSource, calls: readonly Call[]): number[] =>
  translate(shader).nodes.flatMap(({ at }) =>
    calls.some((call) => call.at.offset === at.offset) ? at.line : [],
  );

/** `macros` has, for each built-in's name, the parameters and body of what takes its place. */
export function swapCalls(
  shader: ShaderSource,
  calls: readonly Call[],
  macros: Record<string, string>,
): ShaderSource {
  let { text } = shader;
  for (const { at } of calls.toSorted((a, b) => b.at.offset - a.at.offset))
    text = `${text.slice(0, at.offset)}swapped_${text.slice(at.offset)}`;

  const { versionLine: row = 0 } = translate(shader);
  const defines = Object.entries(macros).map(([name, macro]) => `#define swapped_${name}${macro}`);
  const lines = text.split('\n').toSpliced(row, 0, ...defines);
  const origins = shader.origins.toSpliced(row, 0, ...defines.map(() => shader.origins[0]));
  return { ...shader, text: lines.join('\n'), origins };
}
