// The strongest evidence: one operator, constant or order of arguments of the shader's is changed, and every sampled pixel comes right.
// It shows the place just as well when the mistake is the reference's, since the change then copies that mistake.
import { type Change, LOGICAL } from '../../../glsl/float64/tape.ts';
import type { Experiments, TracedPixel } from './experiments.ts';
import { COMPARISONS, type Step } from './steps.ts';
import { ordersIn, type Swap, swapChange, swapsOf } from './swaps.ts';
import { ByValue } from './values.ts';

/** Of a tape's entries, in all trials. */
const BUDGET = 6e6;
/** For other repairs, once there is one. */
const BUDGET_FOR_OTHERS = 1e6;
const MOST_CONSTANTS = 4;
const MOST_REPAIRS = 8;
const FITTED_SAMPLES = 6;
const FITTING_ROUNDS = 5;

/** Operations that are mistaken for each other. */
const FAMILIES = [
  ['+', '-', '*', '/'],
  ['&', '|', '^', '+'],
  ['<<', '>>'],
  COMPARISONS,
  LOGICAL,
  ['min', 'max'],
  ['sin', 'cos', 'tan'],
  ['floor', 'ceil', 'round', 'trunc'],
  ['int', 'floor'],
  ['exp', 'exp2'],
  ['log', 'log2'],
];
const IN_ORDER = ['-', '/', '%'];
const FORGOTTEN = ['floor', 'trunc', 'abs', 'sqrt', 'negate'];

export type Edit =
  | { operation: string }
  | { value: number }
  | { swapped: true }
  | { dropped: true }
  | { added: string }
  | { swap: Swap };

export interface Repair {
  /** All that are written at one place, as the components of a vector are, or one of them. */
  sites: number[];
  edit: Edit;
  change: Change;
}

/** The repairs that there are, as far as the budget goes. The steps of `likely` are tried first. */
export function findRepairs(experiments: Experiments, likely: Step[]): Repair[] {
  const [pixel] = experiments.pixels.toSorted((a, b) => a.run.tape.sites.length - b.run.tape.sites.length);
  const samples = [pixel, ...experiments.samples];
  const constants = constantsOf(experiments.pixels);
  const found: Repair[] = [];
  // Where the reference has no such constant to offer, its colours may still tell what one should be.
  const mayBeSolved = (site: number) =>
    experiments.sites[site].scalar === 'float' &&
    (pixel.reference.steps.length === 0 ||
      likely.some((step) => step.site === site && !pixel.ofReference.find(step.value)));
  const addedAt = additionsIn(experiments);
  const swapsAt = swapsIn(experiments);
  let limit = experiments.spent + BUDGET;

  for (const { sites, step } of placesOf(experiments, likely)) {
    if (experiments.spent > limit || found.length >= MOST_REPAIRS) break;
    const { value } = step;
    const groups = sites.length > 1 && sites.length <= 4 ? [sites, ...sites.map((site) => [site])] : [sites];
    const solved = () =>
      experiments.sites[sites[0]].operation === 'literal' && mayBeSolved(sites[0])
        ? solve(experiments, sites[0], value)
        : [];
    const edits =
      step.operation === 'call'
        ? swapsAt(step.site)
        : [...editsOf(experiments.sites[sites[0]], value, constants), ...solved(), ...addedAt(sites)];
    for (const edit of edits) {
      const repairs = groups.map((sites) => ({ sites, edit, change: changeOf(experiments, sites, edit) }));
      const repair = repairs.find(({ change }) =>
        samples.every((sample) => experiments.agrees(sample, change)),
      );
      if (repair) found.push(repair);
      if (repair) limit = Math.min(limit, experiments.spent + BUDGET_FOR_OTHERS);
    }
  }
  return found;
}

/** What is written in a person's own lines and was run, the likeliest first. */
function placesOf({ sites, pixels, isOwn }: Experiments, likely: Step[]) {
  const ranked = pixels.flatMap(({ shader: { steps, calls, isPaired, isRight, depths } }) => {
    const ranks = steps.map(({ index }) =>
      isRight[index] ? Number.MAX_VALUE : depths[index] + (isPaired[index] ? 2.5 : 0),
    );
    // A constant is as likely as what is made of it.
    for (const { index, operands } of steps.toReversed())
      for (const operand of operands)
        if (operand.isConstant) ranks[operand.index] = Math.min(ranks[operand.index], ranks[index]);
    const rankOf = ({ index, operands }: Step) =>
      Math.min(
        ...operands.map(({ users }) => ranks[users.find((user) => user.index >= index)?.index ?? -1] ?? 1),
      );
    return [
      ...steps.map((step) => ({ step, rank: ranks[step.index] })),
      ...calls.map((step) => ({ step, rank: rankOf(step) })),
    ];
  });
  const places = new Map<string, { sites: number[]; step: Step }>();
  for (const step of [...likely, ...ranked.sort((a, b) => a.rank - b.rank).map(({ step }) => step)]) {
    const { site } = step;
    const { line, column, operation, builtIn } = sites[site];
    if (builtIn || !isOwn(site)) continue;
    const key = `${line} ${column} ${operation}`;
    const place = places.get(key) ?? { sites: [], step };
    if (!place.sites.includes(site)) place.sites.push(site);
    places.set(key, place);
  }
  return places.values();
}

/** For some sites, the functions that the reference applies to their values. */
function additionsIn({ pixels }: Experiments): (sites: number[]) => Edit[] {
  const bySite = new Map<number, Set<string>>();
  for (const { shader, reference } of pixels) {
    const applied = reference.steps.filter(
      ({ operation, operands, value }) =>
        FORGOTTEN.includes(operation) && operands.length === 1 && operands[0].value !== value,
    );
    const byOperand = new ByValue(
      applied.map(({ operation, operands }) => ({ operation, value: operands[0].value })),
    );
    for (const { site, value, users } of shader.steps) {
      const operation = byOperand.find(value)?.operation;
      if (operation && !users.some((user) => user.operation === operation))
        bySite.set(site, (bySite.get(site) ?? new Set<string>()).add(operation));
    }
  }
  return (sites) =>
    [...new Set(sites.flatMap((site) => [...(bySite.get(site) ?? [])]))].map((added) => ({ added }));
}

/** For a call's site, the swaps that any of its turns suggests. */
function swapsIn({ pixels, sites }: Experiments): (site: number) => Edit[] {
  const orders = pixels.map(({ reference }) => ordersIn(reference.calls));
  return (site) => {
    const swaps = pixels.flatMap(({ shader }, index) =>
      shader.calls
        .filter((call) => call.site === site)
        .slice(0, 4)
        .flatMap((call) => swapsOf(call, sites, orders[index])),
    );
    return [...new Map(swaps.map((swap) => [swap.order.join(), { swap }])).values()];
  };
}

/** The reference's constants: those that are in doubt, and all of them. `Math.PI` and the like are its inputs. */
function constantsOf(pixels: TracedPixel[]): number[][] {
  const [doubtful, all] = [new Set<number>(), new Set<number>()];
  for (const { reference } of pixels) {
    for (const { index, value, shown } of reference.steps) {
      if (shown === undefined || !pixels.every(({ ofReference }) => ofReference.find(value, 0))) continue;
      if (!reference.isRight[index]) doubtful.add(value);
      all.add(value);
    }
    for (const { value, isConstant, shown } of reference.steps)
      if (isConstant && shown !== undefined) all.add(value);
  }
  return [[...doubtful], [...all]];
}

function editsOf(
  { operation, scalar }: Experiments['sites'][number],
  value: number,
  constants: number[][],
): Edit[] {
  if (operation !== 'literal') {
    const others = FAMILIES.filter(
      (family) => family.includes(operation) && (scalar !== 'float' || !family.includes('&')),
    );
    const edits = [...new Set(others.flat())].filter((other) => other !== operation);
    return [
      ...edits.map((operation) => ({ operation })),
      ...(IN_ORDER.includes(operation) ? [{ swapped: true } as const] : []),
      ...(FORGOTTEN.includes(operation) ? [{ dropped: true } as const] : []),
    ];
  }
  if (scalar === 'bool') return [{ value: 1 - value }];
  const nearest = constants.flatMap((each) =>
    each
      .filter((other) => other !== value && (scalar === 'float' || Number.isInteger(other)))
      .sort((a, b) => distance(a, value) - distance(b, value))
      .slice(0, MOST_CONSTANTS),
  );
  const beside = Number.isInteger(value) ? [value - 1, value + 1] : [Math.round(value)];
  return [...new Set([...nearest, ...beside])].map((value) => ({ value }));
}

/** Fits a literal to the samples by Gauss and Newton's method. Its fewest digits come first. */
function solve(experiments: Experiments, site: number, start: number): Edit[] {
  const errorsWith = (value: number) =>
    experiments.samples
      .slice(0, FITTED_SAMPLES)
      .flatMap((sample) => experiments.errorsAt(sample, changeOf(experiments, [site], { value })));
  let value = start;
  for (let round = 0; round < FITTING_ROUNDS && Number.isFinite(value); round++) {
    const nudge = 1e-6 * (Math.abs(value) + 1e-3);
    const errors = errorsWith(value);
    const slopes = errorsWith(value + nudge).map((error, index) => (error - errors[index]) / nudge);
    const dot = (others: number[]) => slopes.reduce((sum, slope, index) => sum + slope * others[index], 0);
    value -= dot(errors) / dot(slopes);
  }
  if (!Number.isFinite(value)) return [];
  return [...new Set([1, 2, 3, 4, 5, 6].map((digits) => Number(value.toPrecision(digits))))].map((value) => ({
    value,
  }));
}

const distance = (a: number, b: number): number => Math.abs(a - b) / (Math.abs(a) + Math.abs(b) + 0.1);

function changeOf(experiments: Experiments, sites: number[], edit: Edit): Change {
  if ('value' in edit) return (_, site, value) => (site === sites[0] ? edit.value : value);
  if ('swap' in edit) return swapChange(sites[0], edit.swap);
  if ('dropped' in edit) return (_, site, value, left) => (sites.includes(site) ? left : value);
  if ('added' in edit) {
    const apply = experiments.functionAt(sites[0], edit.added);
    return (_, site, value) => (apply && sites.includes(site) ? apply(value, 0) : value);
  }
  // `a || b` runs its right operand just where `a && b` does not.
  if ('operation' in edit && LOGICAL.includes(edit.operation))
    return (_, site, value) => (site === sites[0] ? 1 - value : value);
  const operate = experiments.functionAt(sites[0], 'operation' in edit ? edit.operation : undefined);
  const isSwapped = 'swapped' in edit;
  return (_, site, value, left, right) =>
    operate && sites.includes(site) ? (isSwapped ? operate(right, left) : operate(left, right)) : value;
}

/** The first step that a repair changes at a pixel: as it was, and as it becomes. `gained` is the first of the reference's that then has a partner. */
export function firstChangeOf(experiments: Experiments, pixel: TracedPixel, { change }: Repair) {
  const run = experiments.runAt(pixel, change);
  if (!run) return undefined;
  const { sites, values } = run.tape;
  // Channels that trade places change no step.
  const before =
    pixel.shader.steps.find(({ entry, value }) => entry && !Object.is(values[entry], value)) ??
    (run.agrees ? pixel.painted : undefined);
  if (!before?.entry || sites[before.entry] !== before.site) return undefined;
  const after = experiments.stepsOf(run).steps.find(({ entry }) => entry === before.entry);
  const gained = pixel.reference.steps.find(
    ({ value, shown }) => shown !== undefined && run.shared.has(value) && !pixel.run.shared.has(value),
  );
  return after && { pixel, before, after, gained, gain: run.shared.size - pixel.run.shared.size };
}
