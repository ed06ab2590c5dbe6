// The operations that go through float64, two lanes at a time.
import { ROUNDER } from '../ir/far-angle.ts';
import type { Value } from '../ir/form.ts';
import type { Code, Local } from './code.ts';
import type { Instruction } from './instructions.ts';
import type { Operands } from './operands.ts';

export const HALVES = [0, 1];

/** Pushes two of a vector's lanes as float64. */
export function widen(
  code: Code,
  vector: Local,
  half: number,
  how: Instruction = 'f64x2.promote_low_f32x4',
): Code {
  code.get(vector);
  return (half === 0 ? code : code.get(vector).shuffle(2, 3, 2, 3)).emit(how);
}

const pushHalf = (operands: Operands, value: Value, half: number, how?: Instruction) =>
  widen(operands.code, operands.localOf(value), half, how);

/** Float64 divides 32-bit integers exactly. */
export const divide = (how: Instruction) => (operands: Operands, args: Value[]) => {
  for (const half of HALVES) {
    for (const value of args) pushHalf(operands, value, half, how);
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
