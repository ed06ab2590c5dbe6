// Where a shader and a traced reference part: each wrong pixel points to a place, and the commonest is taken.

import { type Site, turnOf } from '../../../glsl/float64/tape.ts';
import { instanceOf } from '../../../sides/float64/instances.ts';
import type { Pass } from '../../../sides/shader/device.ts';
import { atCaller, type Evidence, fromRepairs, withoutRepair } from './evidence.ts';
import { Experiments, type Traced, type TracedPixel } from './experiments.ts';
import { doubtsBehind, type PairedSteps } from './pairing.ts';
import { type Edit, findRepairs } from './repair.ts';
import { reachedFrom, type Step } from './steps.ts';
import { substitute } from './substitute.ts';

const MOST_LIKELY = 12;
const MOST_AGREED = 4;
const NEARBY = 64;
const LINEAR = ['+', '-', '*', '/', 'negate', 'floor', 'int', 'float', 'literal', 'input'];

/** A step as it is shown. */
export interface Shown<Place> {
  at: Place;
  operation: string;
  operands: number[];
  value: number;
  name?: string;
  /** It lies within the function that is called there. */
  isInside: boolean;
}

export interface Parting {
  pixel: [x: number, y: number];
  /** Where each side first has a value of its own. The reference's place is a report. */
  shader: Shown<Site>;
  reference?: Shown<number>;
  /** How often the shader's line had run before. */
  turn: number;
  /** Two values that should be equal, there or a little later. */
  values: [shader: number, reference: number];
  /** The last values that both sides have. */
  agreed: { name?: string; value: number }[];
  /** At the shader's place, it makes every sample right. */
  repair?: Edit;
  /** No experiment has shown that this place matters. It is only the first of its kind on the way to the colour. */
  isFirstOnly?: boolean;
  /** One side moves or scales a coordinate here, and has done nothing else with it yet. */
  isInCoordinates: boolean;
  /** One side adds, scales or has a constant here. */
  isLinear: boolean;
}

export function findParting(pass: Pass, traced: Traced): Parting | undefined {
  const experiments = new Experiments(instanceOf(pass, { precision: 'float64', isTaped: true }), traced);
  const { pixels, sites } = experiments;
  const { script } = traced;
  if (pixels.length === 0) return undefined;

  const twins = pixels.map((pixel) => script && substitute(experiments, pixel));
  const likely = pixels.flatMap((pixel, index) => {
    const wrong = twins[index]?.shader ?? pixel.painted;
    return wrong ? doubtsBehind(wrong, pixel.shader).slice(0, MOST_LIKELY) : [];
  });
  const repaired = fromRepairs(experiments, findRepairs(experiments, likely));
  const evidence =
    repaired?.evidence ??
    pixels.flatMap((pixel, index) => (script && withoutRepair(pixel, twins[index])) ?? []).map(atCaller);

  const linesOf = ({ shader, reference }: Evidence) => {
    const report = script?.reports[reference?.shown ?? -1];
    return [sites[shader.shown ?? -1]?.line, report?.file, report?.line].join();
  };
  const votesFor = (one: Evidence) =>
    evidence.reduce((sum, each) => sum + (linesOf(each) === linesOf(one) ? each.weight : 0), 0);
  const [best] = evidence
    .filter(({ shader }) => shader.shown !== undefined)
    .sort((a, b) => votesFor(b) - votesFor(a));
  return best && { ...partingOf(best, sites), repair: repaired?.edit };
}

function partingOf(
  { pixel, shader, reference, values, isFirstOnly }: Evidence,
  sites: readonly Site[],
): Parting {
  const shownAs = <Place>(step: Step, at: Place, builtIn?: string): Shown<Place> => {
    const { operation, value, name } = step;
    const isInside = step.site !== step.shown || builtIn !== undefined;
    return { at, operation, operands: step.operands.map(({ value }) => value), value, name, isInside };
  };
  const at = sites[shader.shown as number];
  const steps = reference ? [shader, reference] : [shader];
  return {
    pixel: [Math.floor(pixel.x), Math.floor(pixel.y)],
    shader: shownAs(shader, at, at.builtIn),
    reference: reference?.shown === undefined ? undefined : shownAs(reference, reference.shown),
    turn: turnOf(pixel.run.tape, sites, shader.entry ?? 0, at.line),
    values,
    agreed: agreedBefore(shader, pixel.shader),
    isFirstOnly,
    isLinear: steps.some(({ operation }) => LINEAR.includes(operation)),
    isInCoordinates: steps.some((step) => isCoordinate(step, pixel)),
  };
}

/** A constant is known by what it goes into. */
const useOf = (step: Step): Step => (step.isConstant ? (step.users[0] ?? step) : step);

/** The nearest variables that a step is made of, and whose values the other side has too. */
function agreedBefore(step: Step, { isPaired }: PairedSteps): Parting['agreed'] {
  const use = useOf(step);
  const isAgreed = (each: Step) =>
    each !== use && each !== step && isPaired[each.index] && each.name !== undefined;
  return reachedFrom(use, (each) => (isAgreed(each) ? [] : each.operands), NEARBY)
    .filter(isAgreed)
    .slice(0, MOST_AGREED)
    .map(({ name, value }) => ({ name, value }));
}

function isCoordinate(step: Step, { x, y }: TracedPixel): boolean {
  const before = reachedFrom(useOf(step), ({ operands }) => operands, NEARBY);
  const uses = (at: number) => before.some(({ operation, value }) => operation === 'input' && value === at);
  return before.every(({ operation }) => LINEAR.includes(operation)) && (uses(x) !== uses(y) || x === y);
}
