import { fail, type Position } from '../source/error.ts';
import type { Context } from './context.ts';
import { type Expression, rootOf } from './tree.ts';
import { BOOL, basic, isInteger, isMatrix, type Type, VOID } from './type.ts';

const ON_INTEGERS = ['%', '<<', '>>', '&', '|', '^', '~'];

const isNumeric = (type: Type): boolean => type.scalar !== undefined && type.scalar !== 'bool';

export function checkUnary(context: Context, at: Position, operator: string, type: Type): void {
  if (operator === '~') context.needs300(at, 'The operator "~"');
  const fits = operator === '!' ? type === BOOL : operator === '~' ? isInteger(type) : isNumeric(type);
  if (!fits) fail(at, `The operator "${operator}" does not take a value of type ${type.name}.`);
}

export function binaryType(context: Context, at: Position, operator: string, left: Type, right: Type): Type {
  if (ON_INTEGERS.includes(operator)) context.needs300(at, `The operator "${operator}"`);
  if (left.hasArray && operator !== ',') context.needs300(at, 'Using a whole array');
  const result = resultOf(operator, left, right);
  if (result) return result;
  const hint =
    isNumeric(left) && isNumeric(right) && left.scalar !== right.scalar
      ? ' GLSL ES converts nothing by itself: write 1.0 for 1, or float(n).'
      : '';
  return fail(at, `There is no ${left.name} ${operator} ${right.name}.${hint}`);
}

const when = (fits: boolean, type: Type) => (fits ? type : undefined);

function resultOf(operator: string, left: Type, right: Type): Type | undefined {
  if (operator === ',') return right;
  if (['&&', '||', '^^'].includes(operator)) return when(left === BOOL && right === BOOL, BOOL);
  if (['==', '!='].includes(operator)) return when(left === right && left !== VOID && !left.hasSampler, BOOL);
  if (['<', '>', '<=', '>='].includes(operator))
    return when(left === right && isNumeric(left) && left.size === 1, BOOL);
  if (['<<', '>>'].includes(operator))
    return when(isInteger(left) && isInteger(right) && (right.size === 1 || right.size === left.size), left);
  if (!isNumeric(left) || left.scalar !== right.scalar) return undefined;
  if (ON_INTEGERS.includes(operator) && !isInteger(left)) return undefined;
  if (left.size === 1) return right;
  if (right.size === 1) return left;
  if (operator !== '*' || !(isMatrix(left) || isMatrix(right))) return when(left === right, left);
  if (!isMatrix(left)) return when(left.rows === right.rows, basic('float', right.columns));
  return when(left.columns === right.rows, basic('float', left.rows, right.columns));
}

/** Checks that something can be assigned to, and notes that it is. */
export function markWritten(target: Expression): void {
  const variable =
    rootOf(target) ?? fail(target.at, 'Only a variable, or a part of one, can be assigned to.');
  if (variable.readOnly || target.type.hasSampler) fail(target.at, `"${variable.name}" cannot be changed.`);
  for (let part = target; 'base' in part; part = part.base) {
    if (part.kind === 'swizzle' && new Set(part.components).size < part.components.length)
      fail(part.at, 'A swizzle that repeats a component cannot be assigned to.');
  }
  variable.written = true;
}
