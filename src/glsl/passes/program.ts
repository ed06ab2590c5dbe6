// Wraps a shader so that it can be painted in tiles, nudged, stopped at a stage and read back as bytes.

import { Problem } from '../../common/problem.ts';
import { MIPMAPS, placeOf, type ShaderSource } from '../source/source.ts';
import { hasMipmaps } from './channels.ts';
import { addBudget, BUDGET_FOOTER, BUDGET_HEADER, hasLoops, STEP_BUDGET } from './loop-budget.ts';
import { writtenNames } from './names.ts';
import { checkStageCalls, numberStageCalls, removeStageCalls, stageCallsIn } from './stage-calls.ts';
import { translate } from './translate.ts';
import { footer, HEADER, WRAPPER } from './wrapper.ts';

// On one line after the version, so that a line of the program is always that of the source plus HEADER_LINES.
const HEADER_LINES = 2;
const STAGES = [
  `uniform int ${WRAPPER.stage}; uniform vec2 ${WRAPPER.range}; vec4 diptych_marked = vec4(0.0);`,
  `vec3 diptych_scale(vec3 v) { return (v - ${WRAPPER.range}.x) / (${WRAPPER.range}.y - ${WRAPPER.range}.x); }`,
  `void diptych_mark(int i, vec3 v) { if (i == ${WRAPPER.stage}) diptych_marked = vec4(diptych_scale(v), 1.0); }`,
  `void diptych_mark(int i, vec2 v) { diptych_mark(i, vec3(v, ${WRAPPER.range}.x)); }`,
  'void diptych_mark(int i, float v) { diptych_mark(i, vec3(v)); }',
].join(' ');

/**
 * The text that the driver compiles: GLSL ES 3.00 with no directive but its version, whatever the source's dialect.
 * With `showStages` it paints a stage; without, the stage calls are gone. With `withBudget` its loops always end.
 * A `step` that is stopped says so in all later generations too.
 */
export function buildProgram(
  source: ShaderSource,
  stages: readonly string[],
  showStages: boolean,
  withBudget: boolean | 'step' = false,
): string {
  const { tokens, nodes, edits: translated, prologue, run, colour } = translate(source);
  const edits = translated.copy();
  const counts = withBudget && hasLoops(tokens);
  if (counts) addBudget(nodes, edits);
  const calls = stageCallsIn(nodes);
  if (!source.hasFreeStages) checkStageCalls(calls, source, stages);
  if (showStages) numberStageCalls(calls, edits, stages);
  else removeStageCalls(calls, edits);

  const header = `${HEADER} ${showStages ? STAGES : ''} ${counts ? BUDGET_HEADER : ''} ${hasMipmaps(source) ? `const bool ${MIPMAPS} = true;` : ''} ${prologue}\n`;
  const { before = '', after = '' } = counts && withBudget === 'step' ? STEP_BUDGET : {};
  const last = before && `\nuniform sampler2D ${WRAPPER.last};`;
  return (
    header +
    // The footer starts past the source's last line, so that no error in it is taken for one of the person's.
    edits.print(source.origins.length) +
    last +
    footer(before + run, showStages ? 'diptych_marked' : colour, counts ? BUDGET_FOOTER + after : '')
  );
}

/** Where a line of a built program came from. The wrapper's own have no `line`. */
export function placeInProgram(source: ShaderSource, programLine: number) {
  const textLine = programLine - HEADER_LINES;
  return { ...placeOf(source, textLine), textLine };
}

export const programLineOf = ({ files, origins }: ShaderSource, file: string, line: number): number =>
  origins.findIndex((origin) => files[origin[0]] === file && origin[1] === line) + 1 + HEADER_LINES;

/** Turns a driver's log of a built program into a problem at the person's own file and line. */
export function explainCompileLog(log: string, source: ShaderSource): Problem {
  const [, number, cause] = /ERROR: \d+:(\d+): (.*)/.exec(log) ?? [log, '0', log.trim()];
  const message = writtenNames(cause).replaceAll('diptych_mark', 'stage');
  return new Problem('compile', message, placeOf(source, Number(number) - HEADER_LINES));
}
