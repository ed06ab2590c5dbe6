import { fail, type Position } from '../source/error.ts';
import type * as Syntax from '../syntax/tree.ts';
import { checkCall, checkConstructor } from './calls.ts';
import type { Context } from './context.ts';
import { converted, expectType, unified } from './conversions.ts';
import { binaryType, checkUnary, markWritten } from './operators.ts';
import { type Expression, rootOf } from './tree.ts';
import { arrayOf, BOOL, basic, INT, isInteger, isVector, partAt, partsOf, type Type, VOID } from './type.ts';

/** The two sides of these need not be of one kind of scalar. */
const UNMIXED = [',', '<<', '>>'];

/** `declared` is the type of the variable whose initial value this is. */
export function checkExpression(context: Context, node: Syntax.Expression, declared?: Type): Expression {
  const expression = typed(context, node, declared);
  context.typing?.expressions.set(node, expression);
  return expression;
}

function typed(context: Context, node: Syntax.Expression, declared?: Type): Expression {
  const check = (child: Syntax.Expression) => checkExpression(context, child);
  const { at } = node;
  switch (node.kind) {
    case 'literal':
      return literal(at, basic(node.type), node.value);
    case 'name': {
      const meaning = context.find(node.name) ?? fail(at, `"${node.name}" is not declared.`);
      const variable = meaning.variable ?? fail(at, `"${node.name}" is not a variable.`);
      context.typing?.used.add(variable);
      return { kind: 'variable', at, type: variable.type, variable, constant: variable.storage === 'const' };
    }
    case 'call': {
      const args = node.args.map(check);
      const type = context.findType(node.name);
      if (type)
        return checkConstructor(context, at, withBrackets(context, type, node.array, args.length), args);
      return node.array ? fail(at, `"${node.name}" is not a type.`) : checkCall(context, at, node.name, args);
    }
    case 'list': {
      if (context.dialect !== 'desktop' || !declared)
        fail(at, 'Only desktop GLSL takes values in braces. Write the type, and then the values in ( ).');
      const args = node.args.map((item, index) => checkExpression(context, item, partAt(declared, index)));
      return checkConstructor(context, at, declared, args);
    }
    case 'field':
      return checkField(at, check(node.base), node.name);
    case 'length': {
      const base = check(node.base);
      context.needs300(at, 'length()');
      if (!base.type.element) fail(at, `Only an array has length(), and this is of type ${base.type.name}.`);
      const length = literal(at, INT, base.type.length);
      if (base.constant || rootOf(base)) return length;
      // Browsers take it for a constant even where the array is computed.
      const constant = context.dialect !== undefined;
      return { kind: 'binary', at, type: INT, operator: ',', left: base, right: length, constant };
    }
    case 'index':
      return checkIndex(context, at, check(node.base), check(node.index));
    case 'unary': {
      const operand = check(node.operand);
      const { type, constant } = operand;
      checkUnary(context, at, node.operator, type);
      return { kind: 'unary', at, type, operator: node.operator, operand, constant };
    }
    case 'step': {
      const { operator, postfix } = node;
      const target = check(node.target);
      checkUnary(context, at, operator + operator, target.type);
      markWritten(target);
      const value = literal(at, basic(target.type.scalar ?? 'int'), 1);
      return { kind: 'assign', at, type: target.type, operator, target, value, postfix, constant: false };
    }
    case 'binary': {
      const { operator } = node;
      let left = check(node.left);
      let right = check(node.right);
      if (left.type.scalar !== right.type.scalar && !UNMIXED.includes(operator))
        [left, right] = unified(context, left, right);
      const type = binaryType(context, at, operator, left.type, right.type);
      const constant = left.constant && right.constant && (operator !== ',' || context.isOld);
      return { kind: 'binary', at, type, operator, left, right, constant };
    }
    case 'assign': {
      const { operator } = node;
      const [target, given] = [check(node.target), check(node.value)];
      const value = UNMIXED.includes(operator) ? given : converted(context, given, target.type);
      markWritten(target);
      if (target.type.hasArray) context.needs300(at, 'Assigning a whole array');
      const type = operator ? binaryType(context, at, operator, target.type, value.type) : value.type;
      if (type !== target.type)
        fail(at, `A value of type ${type.name} cannot be assigned to ${target.type.name}.`);
      return { kind: 'assign', at, type, operator, target, value, constant: false };
    }
    case 'choice': {
      const condition = expectType(context, check(node.condition), BOOL, 'A condition');
      const [yes, no] = unified(context, check(node.yes), check(node.no));
      expectType(context, no, yes.type, 'The value after ":"');
      if (yes.type.hasArray) context.needs300(at, 'Choosing between arrays');
      if (yes.type.hasSampler || yes.type === VOID)
        fail(at, `"?:" cannot choose a value of type ${yes.type.name}.`);
      const constant = condition.constant && yes.constant && no.constant;
      return { kind: 'choice', at, type: yes.type, condition, yes, no, constant };
    }
  }
}

function literal(at: Position, type: Type, value: number): Expression {
  return { kind: 'literal', at, type, value, constant: true };
}

export function constantInteger(context: Context, expression: Expression, what: string): number {
  const { constant, type, at } = expression;
  if (!constant || !isInteger(type) || type.size > 1) fail(at, `${what} must be a constant integer.`);
  return context.language.evaluate(expression)[0];
}

/** A type, or an array of it. `implied` is the length that `[]` stands for. */
export function withBrackets(
  context: Context,
  type: Type,
  brackets?: Syntax.Brackets,
  implied?: number,
): Type {
  if (!brackets) return type;
  const { at } = brackets;
  if (type.element) fail(at, 'GLSL ES has no arrays of arrays.');
  if (type === VOID) fail(at, 'There are no arrays of void.');
  const length = brackets.length
    ? constantInteger(context, checkExpression(context, brackets.length), "An array's length")
    : (implied ?? fail(at, "This array's length must be given."));
  if (length < 1) fail(at, `An array's length must be at least 1, not ${length}.`);
  context.checkSize(length * type.size, at);
  return arrayOf(type, length);
}

function checkField(at: Position, base: Expression, name: string): Expression {
  const { type, constant } = base;
  const field = type.fields?.find((each) => each.name === name);
  if (field) return { ...field, kind: 'field', at, base, constant };

  const letters = ['xyzw', 'rgba', 'stpq'].find((set) => set.includes(name[0])) ?? '';
  const components = [...name].map((letter) => letters.slice(0, type.rows).indexOf(letter));
  if (!type.scalar || !isVector(type) || name.length > 4 || components.includes(-1))
    fail(at, `A value of type ${type.name} has no ".${name}".`);
  return { kind: 'swizzle', at, type: basic(type.scalar, name.length), base, components, constant };
}

function checkIndex(context: Context, at: Position, base: Expression, index: Expression): Expression {
  const { count, part } = partsOf(base.type) ?? fail(at, `A value of type ${base.type.name} takes no index.`);
  if (!isInteger(index.type) || index.type.size > 1)
    fail(index.at, `An index must be an integer, not ${index.type.name}.`);
  const root = rootOf(base);
  if (index.constant) {
    const [value] = context.language.evaluate(index);
    if (value < 0 || value >= count) fail(index.at, `The index ${value} is outside 0..${count - 1}.`);
  } else if (root && base.type.element) {
    if (root.storage === 'output' || (part.hasSampler && !context.isOld))
      fail(index.at, `An index into "${root.name}" must be a constant expression.`);
    root.indexed = true;
  }
  return { kind: 'index', at, type: part, base, index, constant: base.constant && index.constant };
}
