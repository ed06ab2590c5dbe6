// Each operation of the intermediate form, for four pixels. They lie in a vector as a quad: 0 and 1 below, 2 and 3 above.
import type { Value } from '../ir/form.ts';
import type { Op } from '../ir/operations.ts';
import { divide, fused } from './doubles.ts';
import type { Instruction } from './instructions.ts';
import type { Operands } from './operands.ts';

type Emit = (operands: Operands, args: Value[]) => void;

export const LANES = [0, 1, 2, 3];

const inOrder =
  (instruction: Instruction, order: number[]): Emit =>
  (operands, args) => {
    for (const index of order) operands.push(args[index]);
    operands.code.emit(instruction);
  };

/** WebAssembly shifts all lanes by one count, so counts that vary are done lane by lane. */
const shift =
  (kind: 'shl' | 'shr_s' | 'shr_u'): Emit =>
  (operands, [value, count]) => {
    operands.push(value);
    if (!operands.varies(count)) operands.pushLane(count, 0).emit(`i32x4.${kind}`);
    else {
      for (const lane of LANES) {
        operands.pushLane(value, lane);
        operands.pushLane(count, lane).emit(`i32.${kind}`).emit('i32x4.replace_lane', lane);
      }
    }
  };

const difference =
  (high: number[], low: number[]): Emit =>
  (operands, [value]) => {
    for (const lanes of [high, low]) operands.pushLanes(value, lanes);
    operands.code.emit('f32x4.sub');
  };

/** Pushes each lane's word from `address + (index << scale) + lane × laneStep`. */
export function gather(
  operands: Operands,
  address: number,
  index: Value,
  scale: number,
  laneStep: number,
): void {
  const { code } = operands;
  const lanes = operands.varies(index) ? LANES.toReversed() : [0];
  for (const lane of lanes) operands.pushLane(index, lane).integer(scale).emit('i32.shl');
  code.access(lanes.length === 1 && laneStep > 0 ? 'v128.load' : 'v128.load32_splat', address);
  for (let lane = 1; lane < lanes.length; lane++)
    code.access('v128.load32_lane', address + lane * laneStep, lane);
}

const EMITTERS: Record<Exclude<Op, 'farAngle'>, Instruction | Emit> = {
  fadd: 'f32x4.add',
  fsub: 'f32x4.sub',
  fmul: 'f32x4.mul',
  fdiv: 'f32x4.div',
  fused,
  sqrt: 'f32x4.sqrt',
  floor: 'f32x4.floor',
  ceil: 'f32x4.ceil',
  trunc: 'f32x4.trunc',
  nearest: 'f32x4.nearest',
  fmin: inOrder('f32x4.pmin', [1, 0]),
  fmax: inOrder('f32x4.pmax', [1, 0]),
  feq: 'f32x4.eq',
  fne: 'f32x4.ne',
  flt: 'f32x4.lt',
  fle: 'f32x4.le',
  iadd: 'i32x4.add',
  isub: 'i32x4.sub',
  imul: 'i32x4.mul',
  idiv: divide('f64x2.convert_low_i32x4_s'),
  udiv: divide('f64x2.convert_low_i32x4_u'),
  iabs: 'i32x4.abs',
  imin: 'i32x4.min_s',
  imax: 'i32x4.max_s',
  umin: 'i32x4.min_u',
  umax: 'i32x4.max_u',
  ieq: 'i32x4.eq',
  ilt: 'i32x4.lt_s',
  ult: 'i32x4.lt_u',
  and: 'v128.and',
  andNot: 'v128.andnot',
  or: 'v128.or',
  xor: 'v128.xor',
  not: 'v128.not',
  shl: shift('shl'),
  ishr: shift('shr_s'),
  ushr: shift('shr_u'),
  select: inOrder('v128.bitselect', [1, 2, 0]),
  intToFloat: 'f32x4.convert_i32x4_s',
  uintToFloat: 'f32x4.convert_i32x4_u',
  floatToInt: 'i32x4.trunc_sat_f32x4_s',
  floatToUint: 'i32x4.trunc_sat_f32x4_u',
  across: difference([1, 1, 3, 3], [0, 0, 2, 2]),
  up: difference([2, 3, 2, 3], [0, 1, 0, 1]),
  peek: (operands, [index, base]) => gather(operands, base.bits, index, 2, 0),
};

/** Leaves a value on the stack. */
export function emitValue(operands: Operands, { op, args, bits }: Value): void {
  const emitter = EMITTERS[op as keyof typeof EMITTERS];
  if (op === 'constant') operands.pushConstant(bits);
  else if (typeof emitter !== 'string') emitter(operands, args);
  else {
    for (const argument of args) operands.push(argument);
    operands.code.emit(emitter);
  }
}
