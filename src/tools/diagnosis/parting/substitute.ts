// Values without a partner may be harmless. But if one of the reference's, put in the place of one of the shader's,
// makes the shader's next values the reference's too, then those two stand for each other, and they differ.
import type { Experiments, TracedPixel } from './experiments.ts';
import { doubtsBehind, type PairedSteps, suspectsOf } from './pairing.ts';
import { reachedFrom, type Step } from './steps.ts';
import { areSame, ByValue, isCommon, TIGHT } from './values.ts';

const MOST_SUSPECTS = 150;
const MOST_SUBSTITUTES = 100;
const MOST_TRIALS = 8;
/** How many of the steps that follow from a suspect are computed again. */
const REPLAYED = 16;

/** Two steps that should have the same value. */
export interface StepPair {
  shader: Step;
  reference: Step;
}

/** A doubtful value of the reference's, and the telling ones that it makes of it and that the shader lacks. */
interface Substitute {
  step: Step;
  results: ByValue<Step>;
}

/** The earliest such two. */
export function substitute(experiments: Experiments, pixel: TracedPixel): StepPair | undefined {
  const { shader, reference } = pixel;
  const substitutes = substitutesOf(reference);
  // What happens within the library or a built-in function is no mistake of a person's.
  const isInside = ({ site, shown }: Step) => site !== shown || experiments.sites[site].builtIn !== undefined;
  const placeOf = ({ shown = 0 }: Step) =>
    `${experiments.sites[shown].line} ${experiments.sites[shown].column}`;
  const isHidden = (step: Step) =>
    isInside(step) && step.users.length > 0 && step.users.every((user) => placeOf(user) === placeOf(step));
  const suspects = suspectsOf(shader).filter(
    (step) =>
      step.shown !== undefined &&
      step.operation !== 'input' &&
      experiments.sites[step.site].scalar !== 'bool' &&
      !isHidden(step),
  );
  const found = firstOf(
    experiments,
    pixel,
    substitutes,
    suspects.filter(({ index }) => !shader.isPaired[index]),
  );

  // A constant or a counter may be wrong although the reference has it too, but much can be made of one by chance.
  const before = new Set(found ? doubtsBehind(found.shader, shader) : suspects);
  const common = suspects.filter(
    (step) => before.has(step) && shader.isPaired[step.index] && (step.isConstant || isCommon(step.value)),
  );
  return firstOf(experiments, pixel, substitutes, common) ?? found;
}

function firstOf(
  experiments: Experiments,
  pixel: TracedPixel,
  substitutes: Substitute[],
  suspects: Step[],
): StepPair | undefined {
  const values = Float64Array.from(pixel.shader.steps, ({ value }) => value);
  let trials = 0;
  for (const suspect of suspects.slice(0, MOST_SUSPECTS)) {
    const later = reachedFrom(suspect, ({ users }) => users, REPLAYED)
      .slice(1)
      .sort((a, b) => a.index - b.index);
    const operations = later.map(({ site }) => experiments.functionAt(site) ?? (() => Number.NaN));
    const gains = substitutes.map(({ step: other, results }) => {
      if (areSame(other.value, suspect.value)) return 0;
      values[suspect.index] = other.value;
      return later.filter(({ index, operands, value }, at) => {
        const result = operations[at](values[operands[0].index], values[operands[1]?.index ?? 0]);
        values[index] = result;
        return result !== value && !areSame(result, other.value) && results.find(result, TIGHT);
      }).length;
    });
    for (const { index, value } of [suspect, ...later]) values[index] = value;

    const most = Math.max(0, ...gains);
    if (most === 0) continue;
    const other = substitutes[gains.indexOf(most)].step;
    if (holds(experiments, pixel, suspect, other)) return { shader: suspect, reference: other };
    if (++trials === MOST_TRIALS) break;
  }
  return undefined;
}

/** A whole run shows whether more is gained than lost. A value that both sides have needs more to speak against it. */
function holds(experiments: Experiments, pixel: TracedPixel, suspect: Step, { index, value }: Step): boolean {
  const run = experiments.runAt(pixel, (entry, _, given) => (entry === suspect.entry ? value : given));
  if (!run || run.colour.every((value, channel) => value === pixel.run.colour[channel])) return false;
  const putIn = Number(!isCommon(value) && !pixel.reference.isPaired[index]);
  const gain = run.shared.size - pixel.run.shared.size - putIn + Number(run.agrees);
  return gain > Number(pixel.shader.isPaired[suspect.index]);
}

function substitutesOf(reference: PairedSteps): Substitute[] {
  const byValue = new Map<number, Step[]>();
  // The shader may have done something more to a value that is right.
  const doubtful = suspectsOf(reference).flatMap((step) =>
    reference.isPaired[step.index] ? step : [...step.operands, step],
  );
  for (const step of new Set(
    doubtful.filter(({ operation, value }) => operation !== 'input' || !isCommon(value)),
  ))
    byValue.set(step.value, [...(byValue.get(step.value) ?? []), step].slice(0, 64));
  const isTelling = ({ index, value }: Step) => !reference.isPaired[index] && !isCommon(value);
  const substitutes = [...byValue.values()].flatMap((steps) => {
    const resultsOf = (step: Step) =>
      reachedFrom(step, ({ users }) => users, 2 * REPLAYED)
        .slice(1)
        .filter(isTelling);
    const leading = steps.filter((step) => resultsOf(step).length > 0).slice(0, 4);
    return leading.length > 0 ? { step: leading[0], results: new ByValue(leading.flatMap(resultsOf)) } : [];
  });
  return substitutes.slice(0, MOST_SUBSTITUTES);
}
