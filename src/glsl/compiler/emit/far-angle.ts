// The slower reduction of an angle, as ir/far-angle.ts has it. All sines call it: a copy in each is no faster, and slow to compile.
import { HUGE, PI_HIGH, PI_LOW, ROUNDER, TURN_PIECES } from '../ir/far-angle.ts';
import type { Value } from '../ir/form.ts';
import { bitsOf, floatOf } from '../ir/operations.ts';
import type { Body, Local, Locals } from './code.ts';
import { HALVES, widen } from './doubles.ts';
import { I32, V128 } from './instructions.ts';
import type { Operands } from './operands.ts';

/** Defines the value for every quad. Lanes outside the `mask` may be left with the near angle. */
export function farAngle(operands: Operands, value: Value, mask?: Locals): void {
  const { code } = operands;
  const [isFar, x, { bits }, near] = value.args;
  // What a lane computes after it has left a loop often grows without bound.
  const inAnyLane = (push: () => void) =>
    code.any(() => {
      push();
      if (mask) code.get(mask).emit('v128.and');
    });

  code.each(() => operands.push(near).set(operands.localOf(value)));
  inAnyLane(() => operands.push(isFar)).seldom(() => {
    code.each(() => operands.push(x));
    inAnyLane(() => {
      operands.pushConstant(bitsOf(HUGE));
      operands.push(x).emit('f32x4.abs').emit('f32x4.le');
    });
    operands.call(`reduce ${bits}`, (callee) => reduce(callee, floatOf(bits)));
    const far = code.each(() => code.keep()).toReversed();
    code.each(() => {
      code.get(far);
      operands.push(value);
      operands.push(isFar).emit('v128.bitselect');
      operands.define(value);
    });
  });
}

/** A function of each quad's angles, and of whether any is huge. */
function reduce(operands: Operands, phase: number): Body {
  const { code } = operands;
  const angles = code.each(() => {
    const x = code.emit('local.get', code.quad).keep();
    return HALVES.map((half) => widen(code, x, half).keep());
  });
  code.emit('local.get', code.quads).seldom(() => {
    for (const angle of angles.flat()) {
      code.get(angle);
      operands.call('drop turns', dropTurnsIfHuge).set(angle);
    }
  });
  code.each(() => pushReduced(operands, angles[code.quad], phase));
  const vectors = angles.map(() => V128);
  return code.finish([...vectors, I32], vectors);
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

/** A function of two angles in float64. */
function dropTurnsIfHuge(operands: Operands): Body {
  const { code } = operands;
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
