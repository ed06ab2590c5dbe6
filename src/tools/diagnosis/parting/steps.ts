// What one side computed for one pixel, in a form that is the same for both languages.

/** One scalar operation. */
export interface Step {
  /** Its place among the pixel's steps. */
  index: number;
  /** An operator, a function's name, `negate`, `literal`, a `constant` of Math's, or `input` for any other value that no step made. */
  operation: string;
  value: number;
  operands: Step[];
  users: Step[];
  /** It is made of literals alone. */
  isConstant: boolean;
  /** The shader's site, or the script's report. */
  site: number;
  /** The same, or for a step inside the library the person's call of it. Missing if it has no line of theirs. */
  shown?: number;
  /** The first variable that it is given to. */
  name?: string;
  /** The innermost of the person's calls that it lies in. */
  call?: Step;
  /** Its entry on the shader's tape. */
  entry?: number;
}

export interface Trace {
  steps: Step[];
  /** The person's own calls. Each has the operation `call`, its function's name, and its arguments as operands. */
  calls: Step[];
}

/** A call starts at the step `index`, and has no value. */
export const callStep = (call: Pick<Step, 'index' | 'name' | 'operands' | 'site' | 'entry'>): Step => ({
  ...call,
  operation: 'call',
  value: Number.NaN,
  users: [],
  isConstant: false,
  shown: call.site,
});

export function addStep(steps: Step[], step: Omit<Step, 'index' | 'users' | 'isConstant'>): Step {
  const { operation, value, operands, site, shown, name, entry, call } = step;
  const isConstant =
    ['literal', 'constant'].includes(operation) ||
    (operands.length > 0 && operands.every((each) => each.isConstant));
  const added: Step = {
    index: steps.length,
    operation,
    value,
    operands,
    users: [],
    isConstant,
    site,
    shown,
    name,
    entry,
    call,
  };
  for (const operand of operands) operand.users.push(added);
  steps.push(added);
  return added;
}

export const COMPARISONS = ['<', '<=', '>', '>=', '==', '!='];

export const isDecision = ({ operation }: Step): boolean => COMPARISONS.includes(operation);

/** A step, and those that `next` leads to from it, nearest first. */
export function reachedFrom(start: Step, next: (step: Step) => Step[], most = Number.POSITIVE_INFINITY) {
  const reached = new Set([start]);
  for (const step of reached) for (const each of next(step)) if (reached.size < most) reached.add(each);
  return [...reached];
}
