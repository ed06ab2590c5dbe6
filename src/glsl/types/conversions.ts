// Desktop GLSL turns an int into a uint or a float wherever one is wanted. GLSL ES never does.
import { fail } from '../source/error.ts';
import type { Context } from './context.ts';
import type { Expression, Routine } from './tree.ts';
import { basic, type Scalar, type Type } from './type.ts';

/** Each converts to those after it. */
const WIDENING: readonly (Scalar | undefined)[] = ['int', 'uint', 'float'];

/** The type that a value takes on beside one of type `wanted`. Its shape never changes. */
function widened({ dialect }: Context, type: Type, wanted: Type): Type {
  if (dialect !== 'desktop') return type;
  const from = WIDENING.indexOf(type.scalar);
  return from >= 0 && from < WIDENING.indexOf(wanted.scalar)
    ? basic(wanted.scalar as Scalar, type.rows)
    : type;
}

export function converted(context: Context, expression: Expression, wanted: Type): Expression {
  const type = widened(context, expression.type, wanted);
  if (type === expression.type) return expression;
  context.typing?.conversions.set(expression, type);
  return { kind: 'construct', at: expression.at, type, args: [expression], constant: expression.constant };
}

export const unified = (context: Context, a: Expression, b: Expression): [Expression, Expression] => [
  converted(context, a, b.type),
  converted(context, b, a.type),
];

export function expectType(context: Context, expression: Expression, type: Type, what: string): Expression {
  const result = converted(context, expression, type);
  if (result.type !== type)
    fail(expression.at, `${what} must be of type ${type.name}, not ${expression.type.name}.`);
  return result;
}

export const takes = ({ parameters }: Routine, types: readonly Type[]): boolean =>
  parameters.length === types.length && parameters.every(({ type }, index) => type === types[index]);

/** The first of the overloads that take these arguments with the fewest conversions. */
export function bestOverload(
  context: Context,
  overloads: readonly Routine[],
  args: Expression[],
): Routine | undefined {
  const types = args.map(({ type }) => type);
  const cost = ({ parameters }: Routine) =>
    parameters.filter(({ type }, index) => type !== types[index]).length;
  const fits = ({ parameters }: Routine) =>
    parameters.length === types.length &&
    parameters.every(
      ({ type, storage }, index) =>
        type === (storage === 'in' ? widened(context, types[index], type) : types[index]),
    );
  return (
    overloads.find((each) => takes(each, types)) ??
    overloads.filter(fits).sort((a, b) => cost(a) - cost(b))[0]
  );
}
