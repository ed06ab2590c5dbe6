// The built-in functions that the library declares without a body, for scalars.

import type { Routine } from '../../types/tree.ts';
import type { Scalar } from '../../types/type.ts';
import { type Builder, isConstant } from '../ir/builder.ts';
import type { Value } from '../ir/form.ts';
import type { Op } from '../ir/operations.ts';

type Primitive = Op | ((flow: Builder, args: Value[], scalar: Scalar) => Value);

const same: Primitive = (_, [value]) => value;

// GPUs pass over a NaN in min and max. One instruction does so on one side only, and that is given to a constant.
const extreme =
  (which: 'min' | 'max'): Primitive =>
  (flow, [a, b], scalar) =>
    flow.op(`${scalar[0] as 'f' | 'i' | 'u'}${which}`, ...(isConstant(a) ? [b, a] : [a, b]));

const PRIMITIVES: Record<string, Primitive> = {
  sqrt: 'sqrt',
  floor: 'floor',
  ceil: 'ceil',
  trunc: 'trunc',
  round: 'nearest',
  roundEven: 'nearest',
  dFdx: 'across',
  dFdy: 'up',
  abs: (flow, [x], scalar) => (scalar === 'int' ? flow.op('iabs', x) : flow.abs(x)),
  min: extreme('min'),
  max: extreme('max'),
  floatBitsToInt: same,
  floatBitsToUint: same,
  intBitsToFloat: same,
  uintBitsToFloat: same,
  _min: 'fmin',
  _max: 'fmax',
  _farAngle: 'farAngle',
  _address: same,
  _peek: (flow, [index, offset]) => flow.op('peek', index, flow.int(offset.bits * 4)),
  _isConstant: (flow, [value]) => flow.bool(isConstant(value)),
};

export function primitive(flow: Builder, { name, parameters }: Routine, args: Value[][]): Value[] {
  const way = PRIMITIVES[name];
  const scalar = parameters[0].type.scalar ?? 'int';
  return [typeof way === 'string' ? flow.op(way, ...args.flat()) : way(flow, args.flat(), scalar)];
}
