// Operators and constructors, on lists of scalars.
import type { Position } from '../../source/error.ts';
import type { ExpressionOf } from '../../types/tree.ts';
import { isMatrix, type Scalar, scalarsOf, type Type } from '../../types/type.ts';
import type { Builder } from '../ir/builder.ts';
import type { Value } from '../ir/form.ts';
import type { Op } from '../ir/operations.ts';
import type { Setting } from './lowering.ts';
import type { Probe, Step } from './probe.ts';

/** As much of a lowering as arithmetic needs. */
interface Arithmetic {
  flow: Builder;
  probe: Probe;
  setting: Pick<Setting, 'builtIn' | 'isSealed'>;
}

export interface Operand {
  type: Type;
  values: Value[];
}

/** For floats, signed integers and unsigned ones. */
const SINGLE: Record<string, readonly [Op, Op, Op]> = {
  '+': ['fadd', 'iadd', 'iadd'],
  '-': ['fsub', 'isub', 'isub'],
  '*': ['fmul', 'imul', 'imul'],
  '/': ['fdiv', 'idiv', 'udiv'],
  '<': ['flt', 'ilt', 'ult'],
  '==': ['feq', 'ieq', 'ieq'],
  '&': ['and', 'and', 'and'],
  '|': ['or', 'or', 'or'],
  '^': ['xor', 'xor', 'xor'],
  '^^': ['xor', 'xor', 'xor'],
  '<<': ['shl', 'shl', 'shl'],
  '>>': ['ishr', 'ishr', 'ushr'],
};

export function literal(flow: Builder, { type, value }: ExpressionOf<'literal'>): Value {
  if (type.scalar === 'bool') return flow.bool(value !== 0);
  return type.scalar === 'float' ? flow.float(value) : flow.int(value);
}

export function scalarOperator(flow: Builder, operator: string, scalar: Scalar, a: Value, b: Value): Value {
  if (operator in SINGLE)
    return flow.op(SINGLE[operator][scalar === 'float' ? 0 : scalar === 'int' ? 1 : 2], a, b);
  const apply = (other: string, left: Value, right: Value) =>
    scalarOperator(flow, other, scalar, left, right);
  if (operator === '>') return apply('<', b, a);
  if (operator === '>=') return apply('<=', b, a);
  if (operator === '<=') return scalar === 'float' ? flow.op('fle', a, b) : flow.op('not', apply('<', b, a));
  if (operator === '!=') return scalar === 'float' ? flow.op('fne', a, b) : flow.op('not', apply('==', a, b));
  // Only % is left.
  return apply('-', a, apply('*', b, apply('/', a, b)));
}

/** Gives the probe its chance to replace a step's result. */
export function probed({ probe, setting }: Arithmetic, step: Step): Value {
  if (!probe.step || setting.isSealed) return step.result;
  return probe.step({ ...step, at: setting.builtIn?.at ?? step.at, within: setting.builtIn });
}

export function binary(
  lowering: Arithmetic,
  at: Position,
  name: string,
  left: Operand,
  right: Operand,
): Value[] {
  const { flow } = lowering;
  if (name === '==' || name === '!=') {
    const each = scalarsOf(left.type).map((scalar, i) =>
      scalarOperator(flow, name, scalar, left.values[i], right.values[i]),
    );
    return [each.reduce((all, one) => flow.op(name === '==' ? 'and' : 'or', all, one))];
  }

  const scalar = left.type.scalar as Scalar;
  const apply = (name: string, a: Value, b: Value) => {
    const result = scalarOperator(flow, name, scalar, a, b);
    return probed(lowering, { name, scalar, at, operands: [a, b], result });
  };
  const [a, b] = [left.values, right.values];
  if (a.length === 1) return b.map((value) => apply(name, a[0], value));
  if (name !== '*' || b.length === 1 || !(isMatrix(left.type) || isMatrix(right.type)))
    return a.map((value, index) => apply(name, value, b[index] ?? b[0]));

  // A vector on the left is a matrix of one row.
  const inner = right.type.rows;
  const rows = a.length / inner;
  return Array.from({ length: rows * right.type.columns }, (_, index) => {
    const [row, column] = [index % rows, Math.floor(index / rows)];
    const terms = Array.from({ length: inner }, (_, k) =>
      apply('*', a[k * rows + row], b[column * inner + k]),
    );
    return terms.reduce((sum, term) => apply('+', sum, term));
  });
}

export function unary(flow: Builder, operator: string, { type, values }: Operand): Value[] {
  if (operator === '+') return values;
  if (operator !== '-') return values.map((value) => flow.op('not', value));
  return values.map((value) =>
    type.scalar === 'float' ? flow.op('xor', value, flow.float(-0)) : flow.op('isub', flow.int(0), value),
  );
}

function convert(lowering: Arithmetic, at: Position, value: Value, from: Scalar, to: Scalar): Value {
  const { flow } = lowering;
  if (from === to) return value;
  if (to === 'bool') return scalarOperator(flow, '!=', from, value, flow.int(0));
  if (from === 'bool') return flow.op('and', value, to === 'float' ? flow.float(1) : flow.int(1));
  if (to === 'float') return flow.op(from === 'int' ? 'intToFloat' : 'uintToFloat', value);
  if (from !== 'float') return value;
  const result = flow.op(to === 'int' ? 'floatToInt' : 'floatToUint', value);
  return probed(lowering, { name: to, scalar: from, at, operands: [value], result });
}

export function construct(lowering: Arithmetic, at: Position, type: Type, args: Operand[]): Value[] {
  const { scalar, rows, size } = type;
  if (!scalar) return args.flatMap(({ values }) => values);
  const given: Value[] = [];
  for (const { type: from, values } of args) {
    for (const value of isMatrix(type) && isMatrix(from) ? values : values.slice(0, size - given.length))
      given.push(convert(lowering, at, value, from.scalar as Scalar, scalar));
  }

  const from = args[0].type;
  if (!isMatrix(type)) return given.length === 1 ? new Array(size).fill(given[0]) : given;
  if (args.length > 1 || (from.size > 1 && !isMatrix(from))) return given;
  return Array.from({ length: size }, (_, index) => {
    const [row, column] = [index % rows, Math.floor(index / rows)];
    if (isMatrix(from) && row < from.rows && column < from.columns) return given[column * from.rows + row];
    return row === column && !isMatrix(from) ? given[0] : lowering.flow.float(Number(row === column));
  });
}
