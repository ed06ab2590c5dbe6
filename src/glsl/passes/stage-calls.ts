// `stage("name", value);` GLSL has no strings, so each call is rewritten before a driver sees it.
import { Problem, unknownName } from '../../common/problem.ts';
import { placeOf, type ShaderSource } from '../source/source.ts';
import type { Node, NodeOf } from '../syntax/tree.ts';
import type { Edits } from './edits.ts';

type StageCall = NodeOf<'stage'>;

export const stageCallsIn = (nodes: readonly Node[]): StageCall[] =>
  nodes.filter((node) => node.kind === 'stage');

/** Leaves an empty statement, so that `if (…) stage(…);` stays whole. */
export function removeStageCalls(calls: readonly StageCall[], edits: Edits): void {
  for (const call of calls) edits.replace(call, ';');
}

/** Replaces each stage's name by its place in `stages`. */
export function numberStageCalls(calls: readonly StageCall[], edits: Edits, stages: readonly string[]): void {
  for (const { first, name } of calls)
    edits.replace({ first, last: edits.beside(first, 2) }, `diptych_mark(${stages.indexOf(name)}`);
}

/** Throws at the first call of a stage that the sketch does not declare. */
export function checkStageCalls(
  calls: readonly StageCall[],
  source: ShaderSource,
  stages: readonly string[],
): void {
  const call = calls.find(({ name }) => !stages.includes(name));
  if (call)
    throw new Problem(
      'compile',
      unknownName('stage', call.name, stages).message,
      placeOf(source, call.at.line),
    );
}
