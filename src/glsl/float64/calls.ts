// The shader's own functions become functions. Built-in ones are written out at each call, so that each has its own sites.
import type { Position } from '../source/error.ts';
import { byComponent } from '../types/components.ts';
import type { ExpressionOf, Routine } from '../types/tree.ts';
import type { Scalar } from '../types/type.ts';
import { templateOf } from './operations.ts';
import { indexedIn, inMemory, inScalars, named, nameOf, type Place, scalarsIn } from './places.ts';
import { declare, placeOf, read } from './variables.ts';
import { type Defined, leftBy, type Writing } from './writing.ts';

interface Returned {
  result: string[];
  /** For each parameter that is `out` or `inout`. */
  outputs: string[][];
}

export function writeCall(
  writing: Writing,
  { routine, args, at }: Pick<ExpressionOf<'call'>, 'routine' | 'args' | 'at'>,
) {
  const { script } = writing;
  const given = args.map((argument, index) => {
    const { storage } = routine.parameters[index];
    if (storage === 'in') return { values: writing.expression(argument) };
    const place = placeOf(writing, argument);
    return { place, values: storage === 'out' ? [] : read(writing, place, argument) };
  });
  const values = given.map(({ values }, index) =>
    routine.builtIn && args.length > 1
      ? named(script, undefined, args[index].type, at, values, { callee: routine.name, index })
      : values,
  );
  const { result, outputs } = (routine.builtIn ? callBuiltIn : callOwn)(writing, routine, values, at);
  for (const [index, { place }] of given.entries()) {
    const { type } = args[index];
    if (place)
      script.store(scalarsIn(place, type), named(script, nameOf(args[index]), type, at, outputs[index]));
  }
  return result;
}

function callOwn(writing: Writing, routine: Routine, args: string[][], at: Position): Returned {
  const { script, defined } = writing;
  const { parameters, returns } = routine;
  const { name, result, outputs } = defined.get(routine) ?? define(writing, routine);
  const passed = parameters.flatMap(({ name, type }, index) =>
    named(script, name, type, at, args[index], { callee: routine.name, index }),
  );
  const site = script.site({ operation: 'call', scalar: 'int', name: routine.name }, at);
  const call = `${name}(${passed});`;
  script.add(script.mode.isTaped ? `tape.enter(${site}); ${call} tape.leave();` : call);
  return {
    result: read(writing, result, { type: returns, at }),
    outputs: outputs.map((place, index) => (place ? read(writing, place, parameters[index]) : [])),
  };
}

function define(writing: Writing, routine: Routine): Defined {
  const { script } = writing;
  const { parameters, returns, body = [] } = routine;
  const reserved = (size: number) => inMemory(script.reserve(size));
  const name = script.name();
  const result = reserved(returns.size);
  const outputs = parameters.map(({ storage, type }) => (storage === 'in' ? undefined : reserved(type.size)));
  const args = parameters.map(({ storage, type }) =>
    Array.from({ length: storage === 'out' ? 0 : type.size }, () => script.name()),
  );
  indexedIn(body, writing.indexed);
  script.define(name, args.flat(), () => {
    const left = run(writing, routine, args, result);
    for (const [index, place] of outputs.entries())
      if (place) script.store(scalarsIn(place, parameters[index].type), left[index]);
  });
  writing.defined.set(routine, { name, result, outputs });
  return { name, result, outputs };
}

/** Writes a routine's body, and gives its parameters as it leaves them. */
function run(writing: Writing, { parameters, returns, body = [] }: Routine, args: string[][], result: Place) {
  const { script, exits } = writing;
  const places = parameters.map((parameter, index) =>
    declare(writing, parameter, parameter.storage === 'out' ? undefined : args[index]),
  );
  // One that ends without a `return` gives zeros.
  if (body.at(-1)?.kind !== 'return')
    script.store(scalarsIn(result, returns), new Array(returns.size).fill('0'));
  writing.exits = { result };
  leftBy(writing, 'return', () => writing.statements(body));
  writing.exits = exits;
  return places.map((place, index) => scalarsIn(place, parameters[index].type));
}

function callBuiltIn(writing: Writing, routine: Routine, args: string[][], at: Position): Returned {
  const { script } = writing;
  const { scalarForm, parameters, returns } = routine;
  if (scalarForm) {
    const each = byComponent(routine, args).map((scalars) => callBuiltIn(writing, scalarForm, scalars, at));
    return {
      result: each.map(({ result }) => result[0]),
      outputs: args.map((_, index) => each.map(({ outputs }) => outputs[index]?.[0])),
    };
  }

  const operation = routine.name === 'atan' && args.length === 2 ? 'atan2' : routine.name;
  const [from, scalar] = [parameters[0].type.scalar ?? 'int', returns.scalar as Scalar];
  if (templateOf(operation, from))
    return { result: [script.operate(operation, from, scalar, at, ...args.flat())], outputs: [] };
  if (operation === 'dFdx' || operation === 'dFdy') {
    script.hasDerivatives = true;
    const code = `host.derivative('${script.name()}', ${operation === 'dFdx' ? 1 : 2}, ${script.valueOf(args[0][0])})`;
    return { result: [script.compute({ operation, scalar }, at, code, args[0])], outputs: [] };
  }

  const outer = script.builtIn;
  script.builtIn ??= { name: operation, at };
  const result = script.locals(returns.size);
  const outputs = run(writing, routine, args, inScalars(result));
  script.builtIn = outer;
  return { result, outputs };
}
