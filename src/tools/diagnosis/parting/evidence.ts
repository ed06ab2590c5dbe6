// What one wrong pixel says of the place, by the strongest experiment that worked there.
import { counterpartOf } from './counterpart.ts';
import type { Experiments, TracedPixel } from './experiments.ts';
import { findFlip } from './flip.ts';
import { doubtsBehind, type PairedSteps } from './pairing.ts';
import { firstChangeOf, type Repair } from './repair.ts';
import { reachedFrom, type Step } from './steps.ts';
import type { StepPair } from './substitute.ts';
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
    return { edit: repair.edit, changes, gain: changes.reduce((sum, { gain }) => sum + gain, 0) };
  });
  const most = Math.max(...tried.map(({ gain }) => gain));
  return tried
    .filter(({ gain }) => gain === most)
    .map(({ edit, changes }) => {
      const evidence = changes
        .map(({ pixel, before, after }) => fromChange(pixel, before, after))
        .filter(({ pixel, reference }) => reference || pixel.reference.steps.length === 0);
      return { edit, evidence, likeness: Math.max(0, ...evidence.map(({ weight }) => weight)) };
    })
    .sort((a, b) => b.likeness - a.likeness)
    .find(({ evidence }) => evidence.length > 0);
}

/** An experiment made a step what it should be. The reference's twin of it is then one with its new value. */
function fromChange(pixel: TracedPixel, before: Step, after: Step): Evidence {
  const twin = counterpartOf(after, pixel);
  const reference = twin && writtenAt(twin.step, pixel.reference);
  return {
    pixel,
    shader: before,
    reference,
    values: [before.value, after.value],
    weight: twin?.likeness ?? 1,
  };
}

export function withoutRepair(
  experiments: Experiments,
  pixel: TracedPixel,
  twins?: StepPair,
): Evidence | undefined {
  const { shader, reference, painted, wanted } = pixel;
  const fromFirstOwn = (later: Evidence): Evidence => ({
    ...later,
    shader: firstOwnValue(later.shader, shader),
    reference: later.reference && firstOwnValue(later.reference, reference),
  });

  const flip = findFlip(experiments, pixel, twins?.shader.index ?? shader.steps.length);
  if (flip)
    return { ...fromFirstOwn(fromChange(pixel, flip, { ...flip, value: 1 - flip.value })), weight: 1 };
  if (twins) return fromStepPair(pixel, twins);
  if (!painted) return undefined;

  // The colours themselves are two values that should be equal.
  const given = reference.steps.findLast(({ value }) => areSame(value, wanted[pixel.channel]));
  const last: Evidence = given
    ? fromStepPair(pixel, { shader: painted, reference: given })
    : { pixel, shader: painted, values: [painted.value, wanted[pixel.channel]], weight: 1 };
  return { ...fromFirstOwn(last), weight: 0.4, isFirstOnly: true };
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
    firstLacked(twins.shader, pixel.shader),
    firstLacked(twins.reference, pixel.reference),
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

const earliest = (step: Step, before: Step[]): Step =>
  before.reduce((first, each) => (each.shown !== undefined && each.index < first.index ? each : first), step);

/** A step, and the unbroken run of values before it that the other side lacks. */
const lackedBehind = (step: Step, { isPaired }: PairedSteps): Step[] =>
  reachedFrom(step, ({ operands }) => operands.filter(({ index }) => !isPaired[index]));

const firstLacked = (step: Step, side: PairedSteps): Step =>
  earliest(
    step,
    lackedBehind(step, side).filter(({ operands, isConstant }) => operands.length > 0 && !isConstant),
  );

/** The earliest value without a partner that a step comes from, past any that have one by chance. */
const firstOwnValue = (step: Step, side: PairedSteps): Step =>
  earliest(
    step,
    doubtsBehind(step, side).filter(({ index }) => !side.isPaired[index]),
  );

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
