// A script reports values, and not where they were kept. So an operand is taken to come from the latest step with
// exactly its value, which sees through arrays, objects, closures and calls.
import type { Log } from '../../../core/script.ts';
import type { Report } from '../../../javascript/instrument.ts';
import { addStep, callStep, type Step, type Trace } from './steps.ts';

export interface Instrumented {
  reports: Report[];
  /** The files that a person knows only by their calls of them. */
  library: string[];
}

/** As the shader has them. */
const OPERATIONS = new Map(Object.entries({ '===': '==', '!==': '!=' }));

/** Steps by their value, and by their variable too. */
class Made {
  readonly #latest = new Map<number, Step>();
  readonly #named = new Map<string | undefined, Step[]>();

  add(step: Step, name?: string): void {
    this.#latest.set(step.value, step);
    if (name === undefined) return;
    step.name ??= name;
    this.#named.set(name, [step, ...(this.#named.get(name) ?? []).slice(0, 3)]);
  }

  named = (value: number, name?: string) => this.#named.get(name)?.find((step) => step.value === value);
  latest = (value: number) => this.#latest.get(value);
}

/** Gives the steps of a pixel from its log. Those of `loading` are among them only as far as the pixel uses them. */
export function scriptSteps(code: Instrumented, loading: Log, inputs: number[]): (log: Log) => Trace {
  const constants = link(code, loading, new Made(), []).made;
  return (log) => link(code, log, constants, inputs);
}

function link({ reports, library }: Instrumented, log: Log, constants: Made, inputs: number[]) {
  const steps: Step[] = [];
  const calls: Step[] = [];
  const made = new Made();
  const copies = new Map<Step, Step>();
  /** For each report: its last step, and how many steps there were by then. */
  const last = new Map<number, { step?: Step; count: number }>();
  let inLibrary: Step[] = [];

  /** A table may have taken thousands of steps to fill, so only the last few come along. */
  const copyOf = (constant: Step, depth = 3): Step => {
    let copy = copies.get(constant);
    if (!copy) {
      const operands = depth > 0 ? constant.operands.map((operand) => copyOf(operand, depth - 1)) : [];
      copy = addStep(steps, { ...constant, operands, call: undefined });
      copies.set(constant, copy);
    }
    return copy;
  };

  const sourceOf = (value: number, name?: string): Step | undefined => {
    const variable = made.named(value, name);
    if (variable) return variable;
    const step = made.latest(value);
    const mayBeConstant = !step && !inputs.includes(value);
    const constant = constants.named(value, name) ?? (mayBeConstant ? constants.latest(value) : undefined);
    return constant ? copyOf(constant) : step;
  };

  const stepOf = (site: number, value: number, shown?: number): Step => {
    const { operation, operands: given, reads, assigns, isCall, isPostfix } = reports[site];
    const add = (operation: string, value: number, operands: Step[]) => {
      const step = addStep(steps, { operation, value, operands, site, shown, name: reads });
      if (shown === undefined) inLibrary.push(step);
      return step;
    };
    if (operation === 'read')
      return (
        sourceOf(value, reads) ??
        add(reads && Reflect.get(Math, reads) === value ? 'constant' : 'input', value, [])
      );
    if (operation === '++' || operation === '--') {
      const by = operation === '++' ? 1 : -1;
      const before = isPostfix ? value : value - by;
      const operands = [sourceOf(before, assigns) ?? add('input', before, []), add('literal', 1, [])];
      return add(operation[0], before + by, operands);
    }
    // A function that took steps of its own gives one of them. Any other, such as Math's, is a step itself.
    const tookSteps = isCall && steps.length > (last.get(given[given.length - 1])?.count ?? 0);
    const operands = given.flatMap((operand) => last.get(operand)?.step ?? []);
    const name =
      operation === '-' && given.length === 1 ? 'negate' : (OPERATIONS.get(operation) ?? operation);
    return (tookSteps && sourceOf(value)) || add(name, value, operands);
  };

  for (let at = 0; at < log.length; at += 2) {
    const isNumber = log[at] >= 0;
    const site = isNumber ? log[at] : ~log[at];
    const { file, assigns, isCall, operation, operands: given } = reports[site];
    const shown = library.includes(file) ? undefined : site;
    if (isCall && shown !== undefined) {
      for (const step of inLibrary) step.shown = site;
      const operands = given.flatMap((operand) => last.get(operand)?.step ?? []);
      const index = last.get(given[given.length - 1])?.count ?? steps.length;
      if (operands.length > 0) calls.push(callStep({ index, name: operation, operands, site }));
      for (let each = index; operands.length > 0 && each < steps.length; each++)
        steps[each].call ??= calls.at(-1);
    }
    if (shown !== undefined) inLibrary = [];
    const step = isNumber ? stepOf(site, log[at + 1], shown) : undefined;
    if (step) made.add(step, assigns);
    last.set(site, { step, count: steps.length });
  }
  return { steps, calls, made };
}
