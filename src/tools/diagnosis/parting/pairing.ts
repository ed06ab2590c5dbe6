// Which of one side's steps may be wrong, to judge by the other side's values?
import { isDecision, reachedFrom, type Step, type Trace } from './steps.ts';
import { ByValue, isCommon } from './values.ts';

/** Their result can be right though an operand is not. */
const LOSSY = 'floor ceil trunc round roundEven int uint bool sign min max pick [] % & | >> >>>'.split(' ');

export interface PairedSteps extends Trace {
  /** By index: the other side has its value. */
  isPaired: boolean[];
  /** By index: it has a partner that is no coincidence, or it went into such a value. */
  isRight: boolean[];
  /** By index: the longest run of steps without a partner that leads to it. A fault starts where that is short. */
  depths: number[];
}

const spellingOf = ({ name, value }: Step): string => `${name} ${Math.fround(value)}`;

export const handedOnBy = ({ value, operands }: Step) => operands.find((operand) => operand.value === value);

function judge({ steps, calls }: Trace, others: Step[], ofOthers = new ByValue(others)): PairedSteps {
  const isPaired = steps.map(({ value }) => ofOthers.find(value) !== undefined);
  const constants = new Set(others.filter(({ isConstant, name }) => isConstant && name).map(spellingOf));
  const isRight = steps.map((step) => {
    // A constant may be right for another place, and a value that is only handed on may be the wrong one.
    if (step.isConstant) return constants.has(spellingOf(step));
    return isPaired[step.index] && !isCommon(step.value) && (step.operation === 'pick' || !handedOnBy(step));
  });

  // The two may take different ways to one value, such as two spellings of `mix`.
  for (const step of steps.toReversed()) {
    // A wrong value may cancel out in one of its uses.
    const isLost = ({ index }: Step) => !isPaired[index] && !isRight[index];
    if (!isPaired[step.index] && step.users.some(isLost)) isRight[step.index] = false;
    if (!isRight[step.index]) continue;
    const { value, operation, operands } = step;
    const source = operation === 'pick' ? undefined : handedOnBy(step);
    const hides = value === 0 || LOSSY.includes(operation) || isDecision(step);
    for (const { index } of source ? [source] : operands) isRight[index] ||= !hides || isPaired[index];
  }

  const depths: number[] = [];
  for (const { index, operands } of steps) {
    const before = Math.max(0, ...operands.map((operand) => depths[operand.index]));
    depths.push(isRight[index] ? 0 : before + Number(!isPaired[index]));
  }
  return { steps, calls, isPaired, isRight, depths };
}

/** One pixel, as both sides computed it. */
export interface Paired {
  shader: PairedSteps;
  reference: PairedSteps;
}

export const pair = (shader: Trace, reference: Trace, ofReference: ByValue<Step>): Paired => ({
  shader: judge(shader, reference.steps, ofReference),
  reference: judge(reference, shader.steps),
});

/** How far past the first value without a partner the two sides may next have values that stand for each other. */
const MOST_DEPTH = 5;

/** The steps at which the side may first have gone wrong, in order. A table's entries count only if they are used. */
export function suspectsOf({ steps, isRight, depths }: PairedSteps): Step[] {
  const isUsed = ({ isConstant, users }: Step): boolean => !isConstant || users.some(isUsed);
  return steps.filter((step) => !isRight[step.index] && depths[step.index] <= MOST_DEPTH && isUsed(step));
}

/** A step, and those before it that may be wrong too. */
export const doubtsBehind = (step: Step, { isRight }: PairedSteps): Step[] =>
  reachedFrom(step, ({ operands }) => operands.filter(({ index }) => !isRight[index]));
