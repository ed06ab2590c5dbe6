// Of the many steps that may have one value, which is the twin of a given one?
import { LOGICAL } from '../../../glsl/float64/tape.ts';
import type { TracedPixel } from './experiments.ts';
import { isDecision, type Step } from './steps.ts';
import { areSame, isCommon } from './values.ts';

/** How many steps away likeness still counts, and how many of a step's users. */
const REACH = 3;
const MOST_USERS = 6;

/** The reference's step with the value of one of the shader's, and the most values around it that are alike too. */
export function counterpartOf(step: Step, pixel: TracedPixel): { step: Step; likeness: number } | undefined {
  // Where little else tells, as for a loop's counter, the twin is the one that runs at about the same point.
  const last = pixel.shader.steps.findLast(
    ({ index, value, operands }) =>
      index < step.index && operands.length > 0 && !isCommon(value) && pixel.shader.isPaired[index],
  );
  const then = pixel.reference.steps.find(({ value }) => last && areSame(value, last.value))?.index ?? 0;
  const isLimit = step.isConstant && step.users.length > 0 && step.users.every(isDecision);
  let best: { step: Step; likeness: number } | undefined;
  for (const other of pixel.reference.steps) {
    if (!mayBeTwins(step, other) || other.shown === undefined || (isLimit && !other.users.some(isDecision)))
      continue;
    const likeness =
      Number(isOwn(other) === isOwn(step)) * 4 +
      Number(other.value === step.value) +
      2 / (1 + Math.abs(other.index - then) / 16) +
      likenessOf(step, other, ({ operands }) => operands, REACH) +
      likenessOf(step, other, ({ users }) => users.slice(0, MOST_USERS), REACH);
    // A constant with a name mostly has it on both sides.
    const weighed = step.isConstant && step.name && step.name !== other.name ? likeness / 3 : likeness;
    if (weighed > (best?.likeness ?? 0)) best = { step: other, likeness: weighed };
  }
  return best;
}

/** A comparison, or an `&&`, may be written the other way round. */
function mayBeTwins(step: Step, other: Step): boolean {
  if (isDecision(step)) return isDecision(other);
  if (LOGICAL.includes(step.operation)) return LOGICAL.includes(other.operation);
  return areSame(step.value, other.value);
}

const isOwn = ({ site, shown }: Step): boolean => site === shown;

/** Conversions have no twin in JavaScript. */
const isTransparent = ({ operands, value, operation }: Step): boolean =>
  ['float', 'int', 'uint', 'pick'].includes(operation) && areSame(value, operands[0].value);

function likenessOf(a: Step, b: Step, next: (step: Step) => Step[], reach: number): number {
  let likeness = (isCommon(a.value) ? 1 : 4) + Number(a.operation === b.operation);
  if (a.name !== undefined && a.name === b.name) likeness += 2;
  if (reach === 0) return likeness;
  const around = (step: Step): Step[] =>
    next(step).flatMap((each) => (isTransparent(each) ? next(each).slice(0, MOST_USERS) : each));
  const others = around(b);
  for (const mine of around(a)) {
    const alike = others.filter((other) => areSame(mine.value, other.value));
    likeness += Math.max(0, ...alike.map((other) => likenessOf(mine, other, next, reach - 1)));
  }
  return likeness;
}
