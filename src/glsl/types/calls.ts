import { fail, type Position } from '../source/error.ts';
import type { Context } from './context.ts';
import { bestOverload, converted, expectType } from './conversions.ts';
import { markWritten } from './operators.ts';
import type { Expression } from './tree.ts';
import { isMatrix, partAt, type Type } from './type.ts';

const listed = (typed: readonly { type: Type }[]): string =>
  `(${typed.map(({ type }) => type.name).join(', ')})`;

export function checkCall(context: Context, at: Position, name: string, given: Expression[]): Expression {
  const meaning = context.find(name);
  const overloads = (meaning?.routines ?? []).concat(context.language.builtIns(name));
  // Translating renames a variable such as `texture`, which then hides nothing.
  if (meaning && !meaning.routines && !(context.dialect && overloads.length > 0))
    fail(at, `"${name}" is not a function here.`);
  if (overloads.length === 0) fail(at, `The function "${name}" is not declared.`);
  const routine = bestOverload(context, overloads, given);
  if (!routine) {
    const forms = overloads.map(({ parameters }) => listed(parameters)).join(' or ');
    fail(at, `There is no ${name}${listed(given)}.${overloads.length <= 4 ? ` It takes ${forms}.` : ''}`);
  }

  const args = given.map((argument, index) => converted(context, argument, routine.parameters[index].type));
  routine.parameters.forEach((parameter, index) => {
    const argument = args[index];
    if (parameter.storage !== 'in') markWritten(argument);
    if (routine.builtIn && parameter.name === 'offset') checkOffset(context, argument);
  });
  if (!routine.builtIn) context.routine?.calls.set(routine, at);
  const constant = routine.builtIn === true && args.every(isConstant) && !/^(dFd[xy]|fwidth)$/.test(name);
  return { kind: 'call', at, type: routine.returns, routine, args, constant };
}

const isConstant = ({ constant }: Expression): boolean => constant;

function checkOffset(context: Context, offset: Expression): void {
  if (!offset.constant) fail(offset.at, "A texture's offset must be a constant expression.");
  for (const value of context.language.evaluate(offset)) {
    if (value < -8 || value > 7)
      fail(offset.at, `A texture's offset must lie in -8..7, and ${value} does not.`);
  }
}

export function checkConstructor(context: Context, at: Position, type: Type, args: Expression[]): Expression {
  if (type.size === 0 || type.hasSampler) fail(at, `A value of type ${type.name} cannot be constructed.`);
  if (type.element) context.needs300(at, 'Constructing an array');
  if (type.scalar) checkComponents(at, type, args);
  else {
    const count = type.fields?.length ?? type.length;
    if (args.length !== count) fail(at, `${type.name} takes ${count} values, but is given ${args.length}.`);
    args = args.map((argument, index) =>
      expectType(context, argument, partAt(type, index), `Value ${index + 1} of ${type.name}`),
    );
  }
  return { kind: 'construct', at, type, args, constant: args.every(isConstant) };
}

function checkComponents(at: Position, type: Type, args: Expression[]): void {
  let given = 0;
  for (const argument of args) {
    if (!argument.type.scalar) fail(argument.at, `${type.name} cannot be made from ${argument.type.name}.`);
    if (given >= type.size) fail(argument.at, `${type.name} is complete before this argument.`);
    if (isMatrix(type) && isMatrix(argument.type)) {
      if (args.length > 1) fail(at, 'A matrix that is made from a matrix takes nothing else.');
      return;
    }
    given += argument.type.size;
  }
  if (given !== 1 && given < type.size)
    fail(at, `${type.name} needs ${type.size} components, but is given ${given}.`);
}
