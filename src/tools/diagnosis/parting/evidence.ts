// What one wrong pixel says of the place, by the strongest experiment that worked there.
import { counterpartOf } from './counterpart.ts';
import type { Experiments, TracedPixel } from './experiments.ts';
import { handedOnBy, type PairedSteps } from './pairing.ts';
import { firstChangeOf, type Repair } from './repair.ts';
import { reachedFrom, type Step } from './steps.ts';
import type { StepPair } from './substitute.ts';
import { counterpartOfCall, type Swap } from './swaps.ts';
import { areSame, isCommon } from './values.ts';

export interface Evidence {
  pixel: TracedPixel;
  shader: Step;
  reference?: Step;
  values: [shader: number, reference: number];
  weight: number;
  isFirstOnly?: boolean;
}

/**
 * Several repairs may give the right colours. The true one gives the reference's other values too,
 * and leaves a step that is like one of the reference's.
 */
export function fromRepairs(experiments: Experiments, repairs: Repair[]) {
  const tried = repairs.map((repair) => {
    const changes = experiments.pixels.flatMap((pixel) => firstChangeOf(experiments, pixel, repair) ?? []);
    return { ...repair, changes, gain: changes.reduce((sum, { gain }) => sum + gain, 0) };
  });
  const most = Math.max(...tried.map(({ gain }) => gain));
  return tried
    .filter(({ gain }) => gain === most)
    .map(({ edit, sites, changes }) => {
      const evidence = changes.map(({ pixel, before, after, gained }) => {
        const changed = fromChange(pixel, before, after, gained);
        return 'swap' in edit ? fromSwap(changed, sites[0], edit.swap) : changed;
      });
      return { edit, evidence, likeness: Math.max(0, ...evidence.map(({ weight }) => weight)) };
    })
    .sort((a, b) => b.likeness - a.likeness)
    .find(({ evidence }) => evidence.length > 0);
}

/** An experiment made a step what it should be. The reference's twin of it is then one with its new value. */
function fromChange(pixel: TracedPixel, before: Step, after: Step, gained?: Step): Evidence {
  const found = counterpartOf(after, pixel);
  // A telling value that the shader had already is not the one that differs.
  const isOld =
    found && gained && pixel.run.shared.has(found.step.value) && found.step.operation !== after.operation;
  const twin = isOld ? undefined : found;
  const reference = twin?.step ?? gained ?? colourOf(pixel);
  return {
    pixel,
    shader: before,
    reference: reference && writtenAt(reference, pixel.reference),
    values: [before.value, after.value],
    weight: twin?.likeness ?? 1,
  };
}

/** The reference's step that gives the wrong channel. */
const colourOf = ({ reference, wanted, channel }: TracedPixel): Step | undefined =>
  reference.steps.findLast(({ value }) => areSame(value, wanted[channel]));

/** The place is the call, and not the first step that shows it. */
function fromSwap(later: Evidence, site: number, swap: Swap): Evidence {
  const { pixel, shader } = later;
  const turns = pixel.shader.calls.filter((each) => each.site === site);
  const call = turns.findLast(({ index }) => index <= shader.index) ?? turns.at(0);
  if (!call) return later;
  const twin = counterpartOfCall(call, swap, pixel);
  return {
    ...later,
    shader: call,
    reference: twin?.step ?? later.reference,
    values: [call.operands[swap.first].value, call.operands[swap.second].value],
    weight: twin?.likeness ?? 1,
  };
}

export function withoutRepair(pixel: TracedPixel, twins?: StepPair): Evidence | undefined {
  const { shader, reference, painted, wanted } = pixel;
  if (!painted) return undefined;
  const notANumber = reference.steps.find(({ value, shown }) => Number.isNaN(value) && shown !== undefined);
  if (notANumber) return fromNaN(pixel, notANumber, painted);
  if (twins) return fromStepPair(pixel, twins);

  // The colours themselves are two values that should be equal.
  const [first, given] = [firstOwnValue(painted, shader), colourOf(pixel)];
  const place = given && fromStepPair(pixel, { shader: first, reference: firstOwnValue(given, reference) });
  return {
    pixel,
    shader: first,
    ...place,
    values: [painted.value, wanted[pixel.channel]],
    weight: 0.4,
    isFirstOnly: true,
  };
}

/** No shader's value pairs with NaN, so its twin is known only by the operand that both have. */
function fromNaN(pixel: TracedPixel, reference: Step, painted: Step): Evidence {
  const { steps, isRight } = pixel.shader;
  const sharesOperand = ({ operands }: Step) =>
    operands.some(({ value }) => reference.operands.some((each) => areSame(each.value, value)));
  const shader =
    steps.find(
      (step) => !isRight[step.index] && step.operation === reference.operation && sharesOperand(step),
    ) ?? firstOwnValue(painted, pixel.shader);
  return { pixel, shader, reference, values: [shader.value, reference.value], weight: 1 };
}

/** A helper that is right in other calls was given the wrong values in this one. */
export function atCaller(evidence: Evidence): Evidence {
  const { pixel, shader, reference } = evidence;
  return {
    ...evidence,
    shader: wrongCallOf(shader, pixel.shader, pixel.reference) ?? shader,
    reference: reference && (wrongCallOf(reference, pixel.reference, pixel.shader) ?? reference),
  };
}

function wrongCallOf({ call, site, operands }: Step, { steps, isPaired }: PairedSteps, other: PairedSteps) {
  if (!call?.operands.some((each) => operands.includes(each))) return undefined;
  const isRightElsewhere = steps.some(
    (step) => step.site === site && isPaired[step.index] && !isCommon(step.value) && !handedOnBy(step),
  );
  const isAlike = ({ operands }: Step) =>
    call.operands.every(({ value }, at) => areSame(value, operands[at]?.value));
  return isRightElsewhere && !other.calls.some(isAlike) ? call : undefined;
}

/** Two steps may differ only because one side has done something more to an operand. That is then the place. */
function fromStepPair(pixel: TracedPixel, twins: StepPair): Evidence {
  const evidenceOf = (shader: Step, reference: Step, values = twins): Evidence => ({
    pixel,
    shader: writtenAt(shader, pixel.shader),
    reference: writtenAt(reference, pixel.reference),
    values: [values.shader.value, values.reference.value],
    weight: 1,
  });

  const operands = differingOperands(twins);
  if (operands) {
    const isTelling = (value: number) => !isCommon(value) || value === pixel.x || value === pixel.y;
    const extraStep = (mine: Step, { value }: Step) =>
      isTelling(value) &&
      mine.shown !== undefined &&
      mine.operands.some((each) => areSame(each.value, value));
    if (extraStep(operands.reference, operands.shader))
      return evidenceOf(twins.shader, operands.reference, operands);
    if (extraStep(operands.shader, operands.reference))
      return evidenceOf(operands.shader, twins.reference, operands);
  }

  // If both come from values of their own, those are more likely two spellings of one thing.
  const [shader, reference] = [
    firstOwnValue(twins.shader, pixel.shader),
    firstOwnValue(twins.reference, pixel.reference),
  ];
  const areBoth = shader !== twins.shader && reference !== twins.reference;
  return areBoth ? evidenceOf(twins.shader, twins.reference) : evidenceOf(shader, reference);
}

/** The one operand of each that the other does not have. */
function differingOperands(twins: StepPair): StepPair | undefined {
  const without = (mine: Step, other: Step) =>
    mine.operands.filter(({ value }) => !other.operands.some((each) => areSame(each.value, value)));
  const [shader, reference] = [
    without(twins.shader, twins.reference),
    without(twins.reference, twins.shader),
  ];
  return shader.length === 1 && reference.length === 1
    ? { shader: shader[0], reference: reference[0] }
    : undefined;
}

/** A step, and the unbroken run of values before it that the other side lacks. */
const lackedBehind = (step: Step, { isPaired }: PairedSteps): Step[] =>
  reachedFrom(step, ({ operands }) => operands.filter(({ index }) => !isPaired[index]));

/** Where the longest run of values without a partner starts. Other spellings of a right value make only short runs. */
function firstOwnValue(step: Step, { depths, isPaired }: PairedSteps): Step {
  let first = step;
  for (let each = step; each && depths[each.index] > 0; ) {
    if (!isPaired[each.index] && each.shown !== undefined && each.operation !== 'input') first = each;
    [each] = each.operands.toSorted((a, b) => depths[b.index] - depths[a.index]);
  }
  return first;
}

/** A constant that the other side lacks is named where it is written, and an integer where it is computed. */
function writtenAt(step: Step, side: PairedSteps): Step {
  const [operand] = step.operands;
  if (step.operation === 'float' && operand.shown !== undefined) return writtenAt(operand, side);
  const constants = step.operands.filter(({ index, isConstant }) => isConstant && !side.isPaired[index]);
  const [constant] = step.isConstant ? [step] : constants;
  if (constant?.shown === undefined || constant.shown !== constant.site) return step;
  const isLacked = ({ operation, index }: Step) => operation === 'literal' && !side.isPaired[index];
  return lackedBehind(constant, side).find(isLacked) ?? (constant.operands.length > 0 ? constant : step);
}
