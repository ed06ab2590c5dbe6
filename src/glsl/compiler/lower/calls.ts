// Every call is inlined.
import type { Position } from '../../source/error.ts';
import { byComponent } from '../../types/components.ts';
import type { ExpressionOf, Routine } from '../../types/tree.ts';
import type { Value } from '../ir/form.ts';
import { type Lowering, withSetting } from './lowering.ts';
import { placeOf, read } from './places.ts';
import { primitive } from './primitives.ts';
import { withTailReturns } from './tail-returns.ts';
import { assign, declare, show, unwritten, valuesOf } from './variables.ts';

interface Returned {
  result: Value[];
  /** For each parameter that is `out` or `inout`. */
  outputs: Value[][];
}

export function lowerCall(lowering: Lowering, call: ExpressionOf<'call'>): Value[] {
  const { routine, args, at } = call;
  const given = args.map((argument, index) => {
    const { storage } = routine.parameters[index];
    if (storage === 'in') return { values: lowering.expression(argument) };
    const place = placeOf(lowering, argument);
    return { place, values: storage === 'out' ? [] : read(lowering, place) };
  });
  const values = given.map(({ values }) => values);
  const { result, outputs } = routine.builtIn
    ? callBuiltIn(lowering, call, values)
    : callOwn(lowering, routine, values, at);
  for (const [index, { place }] of given.entries())
    if (place) assign(lowering, args[index], place, outputs[index]);
  const isWatched = routine.builtIn && !lowering.setting.builtIn;
  return (isWatched && lowering.probe.builtIn?.(call, values, result)) || result;
}

export function callOwn(lowering: Lowering, routine: Routine, args: Value[][], at: Position): Returned {
  const { depth } = lowering.setting;
  lowering.probe.entered?.('call', routine.name, at, depth);
  return withSetting(lowering, { depth: depth + 1 }, () => inline(lowering, routine, args));
}

function callBuiltIn(lowering: Lowering, call: ExpressionOf<'call'>, args: Value[][]): Returned {
  const { flow, setting } = lowering;
  const { routine } = call;
  const { scalarForm } = routine;
  const { variables, isFlat } = flow;
  // A built-in sees none of the shader's variables, so its branches need not carry them.
  flow.variables = new Map();
  flow.isFlat = !routine.branches;
  const inside = { builtIn: setting.builtIn ?? call, isSealed: setting.isSealed || routine.isSealed };
  const returned = withSetting(lowering, inside, () => {
    if (!scalarForm) return inline(lowering, routine, args);
    const each = byComponent(routine, args).map((scalars) => inline(lowering, scalarForm, scalars));
    return {
      result: each.map(({ result }) => result[0]),
      outputs: args.map((_, index) => each.map(({ outputs }) => outputs[index]?.[0])),
    };
  });
  Object.assign(flow, { variables, isFlat });
  return returned;
}

function inline(lowering: Lowering, routine: Routine, args: Value[][]): Returned {
  const { flow } = lowering;
  const { body, parameters } = routine;
  if (!body) return { result: primitive(flow, routine, args), outputs: [] };

  parameters.forEach((parameter, index) => {
    const isGiven = parameter.storage !== 'out';
    declare(lowering, parameter, isGiven ? args[index] : undefined);
    if (isGiven) show(lowering, parameter, parameter.at);
  });
  // The routine itself names the variable that holds its result.
  flow.assign(routine, unwritten(lowering, routine));
  const plain = withTailReturns(body);
  if (plain) withSetting(lowering, { routine, onReturn: undefined }, () => lowering.statements(plain));
  else
    flow.scope((onReturn) => withSetting(lowering, { routine, onReturn }, () => lowering.statements(body)));

  const outputs = parameters.map((parameter) =>
    parameter.storage === 'in' ? [] : valuesOf(lowering, parameter),
  );
  const result = flow.read(routine);
  for (const variable of [routine, ...parameters]) flow.variables.delete(variable);
  return { result, outputs };
}
