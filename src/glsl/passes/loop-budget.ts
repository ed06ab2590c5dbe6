// WebGL cannot cancel a draw, so a shader that might never end runs with a count of its loops' turns.
import { Problem } from '../../common/problem.ts';
import type { Token } from '../preprocessor/tokens.ts';
import { placeOf, type ShaderSource } from '../source/source.ts';
import type { Node } from '../syntax/tree.ts';
import type { Edits } from './edits.ts';
import { WRAPPER } from './wrapper.ts';

/** Turns of all loops together, in one pixel. */
const LOOP_BUDGET = 1_000_000;
/** The loop that is running at this turn gets the blame. llvmpipe ends loops by itself soon after. */
const SUSPECT_TURN = 30_000;

/** A stopped pixel is this in red, the loop's line in green, and 1 in blue if the driver stopped it. */
const STOPPED = -(2 ** 100);

export const BUDGET_HEADER = [
  'int diptych_turns = 0; int diptych_loop = 0; bool diptych_isGone = false;',
  `bool diptych_turn(int line) { if (++diptych_turns <= ${SUSPECT_TURN}) diptych_loop = line; return diptych_turns < ${LOOP_BUDGET} && !diptych_isGone; }`,
  // After 65,535 turns llvmpipe lets every loop run only once. A loop that cannot be unrolled shows whether it has.
  'bool diptych_isCut() { float n = 0.0; while (n < abs(gl_FragCoord.w) + 1.0) n += 0.75; return n < 1.0; }',
].join(' ');

export const BUDGET_FOOTER = `if (diptych_turns >= ${LOOP_BUDGET} || diptych_isCut()) diptych_colour = vec4(${STOPPED.toExponential()}, float(diptych_turns < ${SUSPECT_TURN} ? 0 : diptych_loop), float(diptych_turns < ${LOOP_BUDGET}), 1.0); else if (diptych_isGone) discard;`;

/** Around a buffer's pass. A cell that was stopped keeps its mark, and runs no loop again. */
export const STEP_BUDGET = {
  before: `vec4 diptych_was = texelFetch(${WRAPPER.last}, ivec2(diptych_coord.xy), 0); bool diptych_wasStopped = diptych_was.x == ${STOPPED.toExponential()}; if (diptych_wasStopped) diptych_turns = ${LOOP_BUDGET};`,
  after: 'if (diptych_wasStopped) diptych_colour = diptych_was;',
};

export const hasLoops = (tokens: readonly Token[]): boolean =>
  tokens.some(({ text }) => text === 'for' || text === 'while');

/** Makes every loop's condition count its turn. */
export function addBudget(nodes: readonly Node[], edits: Edits): void {
  for (const node of nodes) {
    // A discarded pixel could not tell that it was stopped, so discarding waits until the end.
    if (node.kind === 'discard') edits.set(node.at, 'diptych_isGone = true');
    if (node.kind !== 'loop') continue;
    const { at, start, condition, testsLast } = node;
    // A condition may declare a variable: `bool more = …`.
    const test = condition?.kind === 'variables' ? condition.names[0].initial : condition;
    const turn = `diptych_turn(${(testsLast && test ? test.first : at).line})`;
    if (test) edits.wrap(test, '(', `) && ${turn}`);
    else if (start) edits.append(start.last, turn);
  }
}

/** Throws if a program with a budget has stopped in any of these pixels. */
export function throwIfStopped(values: Float32Array, source: ShaderSource): void {
  let at = -1;
  // A driver that cuts one pixel's loops cuts its neighbours' too, and those have no line to tell.
  for (let next = values.indexOf(STOPPED); next >= 0; next = values.indexOf(STOPPED, next + 1)) {
    if (next % 4 !== 0) continue;
    at = next;
    if (values[at + 1] > 0) break;
  }
  if (at < 0) return;
  const cause = values[at + 2]
    ? 'this driver ends them without a word after 65535 turns'
    : `they were stopped after ${LOOP_BUDGET} turns`;
  const message = `A pixel's loops did not end: ${cause}. Is this loop, or one around it, endless?`;
  throw new Problem('timeout', message, placeOf(source, values[at + 1]));
}
