import type { Position } from '../source/error.ts';
import { type Components, combined, constructed } from '../types/components.ts';
import type { Expression, ExpressionOf } from '../types/tree.ts';
import { type Scalar, scalarsOf } from '../types/type.ts';
import { writeCall } from './calls.ts';
import { MOST_LOCAL, named, nameOf, scalarsIn } from './places.ts';
import type { Script } from './script.ts';
import { placeOf, read } from './variables.ts';
import type { Writing } from './writing.ts';

const COMPARISONS = ['<', '<=', '>', '>=', '==', '!='];

/** An expression's scalars. Operands are evaluated from left to right. */
export function writeExpression(writing: Writing, node: Expression): string[] {
  const { script } = writing;
  const { at, type } = node;
  const scalar = type.scalar as Scalar;
  const operand = (part: Expression) => ({ type: part.type, values: writing.expression(part) });
  switch (node.kind) {
    case 'literal':
      return [script.literal(node.value, scalar, at)];
    case 'variable':
    case 'field':
    case 'swizzle':
    case 'index':
      return read(writing, placeOf(writing, node), node);
    case 'unary': {
      const { values } = operand(node.operand);
      const operation = node.operator === '-' ? 'negate' : node.operator;
      return operation === '+'
        ? values
        : values.map((each) => script.operate(operation, scalar, scalar, at, each));
    }
    case 'binary': {
      const { operator, right } = node;
      const left = operand(node.left);
      const [known, later] = [() => left.values, () => writing.expression(right)];
      if (operator === ',') return later();
      if (operator === '&&') return choose(script, node, left.values[0], later, known);
      if (operator === '||') return choose(script, node, left.values[0], known, later);
      return binary(script, at, operator, left, operand(right));
    }
    case 'assign':
      return assign(writing, node);
    case 'choice': {
      const [yes, no] = [node.yes, node.no].map((arm) => () => writing.expression(arm));
      return choose(script, node, writing.expression(node.condition)[0], yes, no);
    }
    case 'construct':
      return constructed(
        type,
        argumentsOf(script, node, node.args.map(operand)),
        (value, from, to) => script.operate(to, from, to, at, value),
        (value) => script.literal(value, 'float', at),
      );
    case 'call':
      return writeCall(writing, node);
  }
}

/** A table's many arguments are not noted. */
function argumentsOf(script: Script, { type, at }: Expression, args: Components<string>[]) {
  if (args.length < 2 || type.size > MOST_LOCAL) return args;
  return args.map((each, index) => ({
    ...each,
    values: named(script, undefined, each.type, at, each.values, { callee: type.name, index }),
  }));
}

function binary(
  script: Script,
  at: Position,
  name: string,
  left: Components<string>,
  right: Components<string>,
) {
  const kinds = scalarsOf(left.type);
  if (!COMPARISONS.includes(name))
    return combined(name, left, right, (name, a, b) => script.operate(name, kinds[0], kinds[0], at, a, b));
  const each = kinds.map((kind, i) =>
    script.operate(name, kind, 'bool', at, left.values[i], right.values[i]),
  );
  return [each.reduce((all, one) => script.operate(name === '==' ? '&' : '|', 'bool', 'bool', at, all, one))];
}

function assign(writing: Writing, { operator, target, value, postfix, type, at }: ExpressionOf<'assign'>) {
  const { script } = writing;
  const place = placeOf(writing, target);
  const old = operator ? read(writing, place, target) : [];
  const given = { type: value.type, values: writing.expression(value) };
  const computed = operator ? binary(script, at, operator, { type, values: old }, given) : given.values;
  const values = named(script, nameOf(target), type, at, computed);
  script.store(scalarsIn(place, type), values);
  return postfix ? old : values;
}

function choose(script: Script, node: Expression, condition: string, ...arms: (() => string[])[]) {
  const { type, at } = node;
  const decision = script.note(
    { operation: node.kind === 'binary' ? node.operator : 'if', scalar: 'bool' },
    at,
    condition,
  );
  const result = script.locals(type.size);
  script.block(`if (${script.valueOf(decision)})`, () => script.store(result, arms[0]()));
  script.block('else', () => script.store(result, arms[1]()));
  return scalarsOf(type).map((scalar, i) =>
    script.note({ operation: 'pick', scalar }, at, result[i], decision),
  );
}
