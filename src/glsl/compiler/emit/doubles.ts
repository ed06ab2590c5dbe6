// The operations that go through float64, two lanes at a time.
import { HUGE, PI_HIGH, PI_LOW, ROUNDER, TURN_PIECES } from '../ir/far-angle.ts';
import type { Value } from '../ir/form.ts';
import type { Layout } from '../ir/memory.ts';
import { bitsOf, floatOf } from '../ir/operations.ts';
import { FUNCTIONS } from './binary.ts';
import { type Body, Code, type Local, type Locals } from './code.ts';
import { type Instruction, V128 } from './instructions.ts';
import { Operands } from './operands.ts';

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

/** Defines the value for every quad. Lanes outside the `mask` may be left with the near angle. */
export function farAngle(operands: Operands, value: Value, mask?: Locals): void {
  const { code } = operands;
  const [isFar, x, phase, near] = value.args;
  // What a lane computes after it has left a loop often grows without bound.
  const inAnyLane = (push: () => void) =>
    code.any(() => {
      push();
      if (mask) code.get(mask).emit('v128.and');
    });
  const pushIsHuge = () => {
    operands.pushConstant(bitsOf(HUGE));
    operands.push(x).emit('f32x4.abs').emit('f32x4.le');
  };

  code.each(() => operands.push(near).set(operands.localOf(value)));
  inAnyLane(() => operands.push(isFar)).seldom(() => {
    const angles = code.each(() => HALVES.map((half) => pushHalf(operands, x, half).keep()));
    inAnyLane(pushIsHuge).seldom(() => {
      for (const angle of angles.flat()) code.get(angle).emit('call', FUNCTIONS.reduceHuge).set(angle);
    });
    code.each(() => {
      pushReduced(operands, angles[code.quad], floatOf(phase.bits));
      operands.push(value);
      operands.push(isFar).emit('v128.bitselect');
      operands.define(value);
    });
  });
}

function pushReduced(operands: Operands, halves: Local[], phase: number): void {
  const { code } = operands;
  const times = (factor: number) => operands.pushDouble(factor).emit('f64x2.mul');
  const rounded = halves.map((angle) => {
    code.get(angle);
    times(1 / Math.PI);
    if (phase) operands.pushDouble(phase).emit('f64x2.add');
    const sum = operands.pushDouble(ROUNDER).emit('f64x2.add').keep();
    code.get(sum);
    operands.pushDouble(ROUNDER).emit('f64x2.sub');
    if (phase) operands.pushDouble(phase).emit('f64x2.sub');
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
  code.get(rounded[0]).get(rounded[1]).shuffle(0, 2, 4, 6).integer(31).emit('i32x4.shl').emit('v128.xor');
}

/** Drops the whole turns from those of two angles that are huge. Few shaders need it, so every sine does not get a copy. */
export function reduceHuge(layout: Layout): Body {
  const code = new Code();
  const operands = new Operands(code, layout, () => true);
  const angle = code.emit('local.get', 0).keep();
  const dropTurns = () => {
    const turns = code.keep();
    return code.get(turns).get(turns).emit('f64x2.nearest').emit('f64x2.sub');
  };
  code.get(angle);
  operands.pushDouble(0);
  for (const piece of TURN_PIECES) {
    operands.pushDouble(piece).get(angle).emit('f64x2.mul');
    dropTurns().emit('f64x2.add');
    dropTurns();
  }
  operands.pushDouble(2 * Math.PI).emit('f64x2.mul');
  code.get(angle).emit('f64x2.abs');
  operands.pushDouble(HUGE).emit('f64x2.lt').emit('v128.bitselect');
  return code.finish([V128], [V128]);
}
