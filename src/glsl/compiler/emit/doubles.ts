// The operations that go through float64, two lanes at a time.
import { HUGE, PI_HIGH, PI_LOW, ROUNDER, TURN_PIECES } from '../ir/far-angle.ts';
import type { Value } from '../ir/form.ts';
import { bitsOf, floatOf } from '../ir/operations.ts';
import type { Local } from './code.ts';
import type { Instruction } from './instructions.ts';
import type { Operands } from './operands.ts';

const HALVES = [0, 1];

function pushHalf(
  operands: Operands,
  value: Value,
  half: number,
  widen: Instruction = 'f64x2.promote_low_f32x4',
) {
  return (half === 0 ? operands.push(value) : operands.pushLanes(value, [2, 3, 2, 3])).emit(widen);
}

/** Float64 divides 32-bit integers exactly. */
export const divide = (widen: Instruction) => (operands: Operands, args: Value[]) => {
  for (const half of HALVES) {
    for (const value of args) pushHalf(operands, value, half, widen);
    operands.code.emit('f64x2.div').emit('f64x2.trunc');
    operands.pushDouble(ROUNDER).emit('f64x2.add');
  }
  operands.code.shuffle(0, 2, 4, 6);
};

export function fused(operands: Operands, [a, b, c]: Value[]): void {
  for (const half of HALVES) {
    pushHalf(operands, a, half);
    pushHalf(operands, b, half).emit('f64x2.mul');
    pushHalf(operands, c, half).emit('f64x2.add').emit('f32x4.demote_f64x2_zero');
  }
  operands.code.shuffle(0, 1, 4, 5);
}

export function farAngle(operands: Operands, [isFar, x, phase, near]: Value[]): void {
  const { code, mask } = operands;
  const times = (factor: number) => operands.pushDouble(factor).emit('f64x2.mul');
  const result = operands.push(near).keep();
  // What a lane computes after it has left a loop often grows without bound.
  operands.push(isFar).get(mask).emit('v128.and').emit('i32x4.bitmask');
  code.nest('if', () => {
    const angles = HALVES.map((half) => pushHalf(operands, x, half).keep());
    operands.pushConstant(bitsOf(HUGE));
    operands.push(x).emit('f32x4.abs').emit('f32x4.le').get(mask).emit('v128.and').emit('i32x4.bitmask');
    code.nest('if', () => {
      for (const angle of angles) reduceIfHuge(operands, angle);
    });

    const rounded = angles.map((angle) => {
      code.get(angle);
      times(1 / Math.PI);
      if (phase.bits) operands.pushDouble(floatOf(phase.bits)).emit('f64x2.add');
      const sum = operands.pushDouble(ROUNDER).emit('f64x2.add').keep();
      code.get(sum);
      operands.pushDouble(ROUNDER).emit('f64x2.sub');
      if (phase.bits) operands.pushDouble(floatOf(phase.bits)).emit('f64x2.sub');
      const halfTurns = code.keep();
      code.get(angle);
      for (const part of [PI_HIGH, PI_LOW]) {
        code.get(halfTurns);
        times(part).emit('f64x2.sub');
      }
      code.emit('f32x4.demote_f64x2_zero');
      return sum;
    });
    code.shuffle(0, 1, 4, 5);
    // An odd count of half turns flips the sign.
    code.get(rounded[0]).get(rounded[1]).shuffle(0, 2, 4, 6).integer(31).emit('i32x4.shl');
    code.emit('v128.xor').get(result);
    operands.push(isFar).emit('v128.bitselect').set(result);
  });
  code.get(result);
}

function reduceIfHuge(operands: Operands, angle: Local): void {
  const { code } = operands;
  const dropTurns = () => {
    const turns = code.keep();
    return code.get(turns).get(turns).emit('f64x2.nearest').emit('f64x2.sub');
  };
  const sum = operands.pushDouble(0).keep();
  code.integer(0).set('scratch');
  code.nest('loop', (again) => {
    code.get(angle).get('scratch');
    code.access('v128.load64_splat', operands.addressOf(TURN_PIECES)).emit('f64x2.mul');
    dropTurns().get(sum).emit('f64x2.add');
    dropTurns().set(sum);
    code.get('scratch').integer(8).emit('i32.add').tee('scratch');
    code.integer(TURN_PIECES.length * 8);
    code.emit('i32.lt_s').branch('br_if', again);
  });
  code.get(angle).get(sum);
  operands.pushDouble(2 * Math.PI).emit('f64x2.mul');
  code.get(angle).emit('f64x2.abs');
  operands.pushDouble(HUGE).emit('f64x2.lt').emit('v128.bitselect').set(angle);
}
