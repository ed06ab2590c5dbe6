// Operators and constructors, on lists of scalars.
import type { Position } from '../../source/error.ts';
import { type Components, combined, constructed } from '../../types/components.ts';
import type { ExpressionOf } from '../../types/tree.ts';
import { type Scalar, scalarsOf, type Type } from '../../types/type.ts';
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

export type Operand = Components<Value>;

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
  return combined(name, left, right, (name, a, b) => {
    const result = scalarOperator(flow, name, scalar, a, b);
    return probed(lowering, { name, scalar, at, operands: [a, b], result });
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
  if (to === 'bool') return scalarOperator(flow, '!=', from, value, flow.int(0));
  if (from === 'bool') return flow.op('and', value, to === 'float' ? flow.float(1) : flow.int(1));
  if (to === 'float') return flow.op(from === 'int' ? 'intToFloat' : 'uintToFloat', value);
  if (from !== 'float') return value;
  const result = flow.op(to === 'int' ? 'floatToInt' : 'floatToUint', value);
  return probed(lowering, { name: to, scalar: from, at, operands: [value], result });
}

export const construct = (lowering: Arithmetic, at: Position, type: Type, args: Operand[]): Value[] =>
  constructed(
    type,
    args,
    (value, from, to) => convert(lowering, at, value, from, to),
    (value) => lowering.flow.float(value),
  );
