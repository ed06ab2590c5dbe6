import { Problem, unknownName } from '../../common/problem.ts';
import { lineAt, placeOf, type ShaderSource } from '../source/source.ts';

/** `stage("name", value);` GLSL has no strings, so each call is rewritten before a driver sees it. */
export const STAGE_CALL = /\bstage\s*\(\s*["']([^"'\n]*)["']\s*,([^;]*);/g;

const newlinesIn = (text: string): string => text.replace(/[^\n]/g, '');

/** Leaves an empty statement, so that `if (…) stage(…);` stays whole. */
export function removeStageCalls(code: string): string {
  return code.replace(STAGE_CALL, (call) => `;${newlinesIn(call)}`);
}

/** Replaces each stage's name by its place in `stages`. */
export function numberStageCalls(code: string, stages: readonly string[]): string {
  return code.replace(STAGE_CALL, (call, name: string, rest: string) => {
    const skipped = newlinesIn(call).slice(newlinesIn(rest).length);
    return `diptych_mark(${stages.indexOf(name)},${skipped}${rest};`;
  });
}

/** Throws at the first call of a stage that the sketch does not declare. */
export function checkStageCalls(code: string, source: ShaderSource, stages: readonly string[]): void {
  for (const { 1: name, index } of code.matchAll(STAGE_CALL)) {
    if (stages.includes(name)) continue;
    throw new Problem(
      'compile',
      unknownName('stage', name, stages).message,
      placeOf(source, lineAt(code, index)),
    );
  }
}
