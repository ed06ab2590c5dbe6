// Where a shader and a traced reference part: each wrong pixel is a witness, and the place that most name is taken.

import type { Site } from '../../../glsl/float64/tape.ts';
import { instanceOf } from '../../../sides/float64/instances.ts';
import type { Pass } from '../../../sides/shader/device.ts';
import { Lab, type Traced, type Witness } from './lab.ts';
import { doubtsBehind, type Judged } from './pairing.ts';
import { type Edit, findRepairs } from './repair.ts';
import { reachedFrom, type Step } from './steps.ts';
import { substitute } from './substitute.ts';
import { fromRepairs, type Testimony, withoutRepair } from './testimony.ts';

const MOST_LEAD = 12;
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
  /** How often the shader's place had run before. */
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
  const lab = new Lab(instanceOf(pass, { precision: 'float64', isTaped: true }), traced);
  const { witnesses, sites } = lab;
  const { script } = traced;
  if (witnesses.length === 0) return undefined;

  const twins = witnesses.map((witness) => script && substitute(lab, witness));
  const lead = witnesses.flatMap((witness, index) => {
    const wrong = twins[index]?.shader ?? witness.painted;
    return wrong ? doubtsBehind(wrong, witness.shader).slice(0, MOST_LEAD) : [];
  });
  const repaired = fromRepairs(lab, findRepairs(lab, lead));
  const testimonies =
    repaired?.testimonies ??
    witnesses.flatMap((witness, index) => (script && withoutRepair(lab, witness, twins[index])) ?? []);

  const linesOf = ({ shader, reference }: Testimony) => {
    const report = script?.reports[reference?.shown ?? -1];
    return [sites[shader.shown ?? -1]?.line, report?.file, report?.line].join();
  };
  const votesFor = (one: Testimony) =>
    testimonies.reduce((sum, each) => sum + (linesOf(each) === linesOf(one) ? each.weight : 0), 0);
  const [best] = testimonies
    .filter(({ shader }) => shader.shown !== undefined)
    .sort((a, b) => votesFor(b) - votesFor(a));
  return best && { ...partingOf(best, sites), repair: repaired?.edit };
}

function partingOf(
  { witness, shader, reference, values, isFirstOnly }: Testimony,
  sites: readonly Site[],
): Parting {
  const shownAs = <Place>(step: Step, at: Place, builtIn?: string): Shown<Place> => {
    const { operation, value, name } = step;
    const isInside = step.site !== step.shown || builtIn !== undefined;
    return { at, operation, operands: step.operands.map(({ value }) => value), value, name, isInside };
  };
  const at = sites[shader.shown as number];
  const steps = reference ? [shader, reference] : [shader];
  const before = witness.run.tape.sites.subarray(0, shader.entry);
  return {
    pixel: [Math.floor(witness.x), Math.floor(witness.y)],
    shader: shownAs(shader, at, at.builtIn),
    reference: reference?.shown === undefined ? undefined : shownAs(reference, reference.shown),
    // The call that a step lies in has been entered by then.
    turn: before.filter((site) => site === shader.shown).length - Number(shader.site !== shader.shown),
    values,
    agreed: agreedBefore(shader, witness.shader),
    isFirstOnly,
    isLinear: steps.some(({ operation }) => LINEAR.includes(operation)),
    isInCoordinates: steps.some((step) => isCoordinate(step, witness)),
  };
}

/** A constant is known by what it goes into. */
const useOf = (step: Step): Step => (step.isConstant ? (step.users[0] ?? step) : step);

/** The nearest variables that a step is made of, and whose values the other side has too. */
function agreedBefore(step: Step, { isPaired }: Judged): Parting['agreed'] {
  const use = useOf(step);
  const isAgreed = (each: Step) =>
    each !== use && each !== step && isPaired[each.index] && each.name !== undefined;
  return reachedFrom(use, (each) => (isAgreed(each) ? [] : each.operands), NEARBY)
    .filter(isAgreed)
    .slice(0, MOST_AGREED)
    .map(({ name, value }) => ({ name, value }));
}

function isCoordinate(step: Step, { x, y }: Witness): boolean {
  const before = reachedFrom(useOf(step), ({ operands }) => operands, NEARBY);
  const uses = (at: number) => before.some(({ operation, value }) => operation === 'input' && value === at);
  return before.every(({ operation }) => LINEAR.includes(operation)) && (uses(x) !== uses(y) || x === y);
}
