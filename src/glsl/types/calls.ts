import { fail, type Position } from '../source/error.ts';
import type { Context } from './context.ts';
import { expectType, markWritten } from './operators.ts';
import type { Expression, Routine } from './tree.ts';
import { isMatrix, type Type } from './type.ts';

export const takes = ({ parameters }: Routine, types: readonly Type[]): boolean =>
  parameters.length === types.length && parameters.every(({ type }, index) => type === types[index]);

const listed = (typed: readonly { type: Type }[]): string =>
  `(${typed.map(({ type }) => type.name).join(', ')})`;

export function checkCall(context: Context, at: Position, name: string, args: Expression[]): Expression {
  const meaning = context.find(name);
  if (meaning && !meaning.routines) fail(at, `"${name}" is not a function here.`);
  const overloads = [...(meaning?.routines ?? []), ...context.language.builtIns(name)];
  if (overloads.length === 0) fail(at, `The function "${name}" is not declared.`);
  const types = args.map(({ type }) => type);
  const routine = overloads.find((overload) => takes(overload, types));
  if (!routine) {
    const forms =
      overloads.length <= 4
        ? ` It takes ${overloads.map(({ parameters }) => listed(parameters)).join(' or ')}.`
        : '';
    fail(at, `There is no ${name}${listed(args)}.${forms}`);
  }

  routine.parameters.forEach((parameter, index) => {
    const argument = args[index];
    if (parameter.storage !== 'in') markWritten(argument);
    if (routine.builtIn && parameter.name === 'offset') checkOffset(context, argument);
  });
  if (!routine.builtIn) context.routine?.calls.set(routine, at);
  const isPure = routine.builtIn === true && !/^(dFd[xy]|fwidth)$/.test(name);
  return {
    kind: 'call',
    at,
    type: routine.returns,
    routine,
    args,
    constant: isPure && args.every(isConstant),
  };
}

const isConstant = ({ constant }: Expression): boolean => constant;

function checkOffset(context: Context, offset: Expression): void {
  if (!offset.constant) fail(offset.at, "A texture's offset must be a constant expression.");
  for (let component = 0; component < offset.type.size; component++) {
    const value = context.language.evaluate({
      ...offset,
      kind: 'swizzle',
      base: offset,
      components: [component],
    });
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
    args.forEach((argument, index) => {
      expectType(
        argument,
        type.fields?.[index].type ?? (type.element as Type),
        `Value ${index + 1} of ${type.name}`,
      );
    });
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
