// Each scalar operation as JavaScript, in which $a and $b are its operands. True is 1, and `host` is a `Host`.
import type { Scalar } from '../types/type.ts';

const MATH = 'sqrt floor ceil trunc abs sin cos tan asin acos sinh cosh tanh asinh acosh atanh exp log log2';

const ON_ANY: Record<string, string> = {
  ...Object.fromEntries(MATH.split(' ').map((name) => [name, `Math.${name}($a)`])),
  ...Object.fromEntries(['+', '-', '*', '/', '&', '|', '^', '<<', '>>'].map((it) => [it, `$a ${it} $b`])),
  ...Object.fromEntries(['<', '<=', '>', '>=', '==', '!='].map((it) => [it, `$a ${it} $b ? 1 : 0`])),
  '^^': '$a ^ $b',
  '!': '1 - $a',
  '~': '~$a',
  negate: '-$a',
  atan: 'Math.atan($a)',
  atan2: 'Math.atan2($a, $b)',
  exp2: '2 ** $a',
  // As in the compiler's library, which gives the usual pow(x, 2.0) its meaning.
  pow: 'Math.abs($a) ** $b',
  round: 'host.nearest($a)',
  roundEven: 'host.nearest($a)',
  // GPUs pass over a NaN.
  min: '$b < $a || $a != $a ? $b : $a',
  max: '$b > $a || $a != $a ? $b : $a',
  floatBitsToInt: 'host.bitsOf($a)',
  floatBitsToUint: 'host.bitsOf($a)',
  intBitsToFloat: 'host.floatOf($a)',
  uintBitsToFloat: 'host.floatOf($a)',
  _address: '$a',
  _peek: 'host.peek($a + $b)',
  '[]': 'Math.max(0, Math.min($a, $b - 1))',
  pick: '$a',
  bool: '$a != 0 ? 1 : 0',
  float: '$a',
  int: '$a',
  uint: '$a',
};

const ON_INTEGERS = { '*': 'Math.imul($a, $b)', '%': '$b == 0 ? $a : $a % $b' };

const BY_OPERAND: Record<Scalar, Record<string, string>> = {
  float: {
    int: `Math.min(Math.max($a, ${-(2 ** 31)}), ${2 ** 31 - 1})`,
    uint: `Math.min(Math.max($a, 0), ${2 ** 32 - 1})`,
  },
  int: ON_INTEGERS,
  uint: { ...ON_INTEGERS, '>>': '$a >>> $b' },
  bool: {},
};

/** Missing for a built-in function that is to be run by its body. */
export const templateOf = (operation: string, operand: Scalar): string | undefined =>
  BY_OPERAND[operand][operation] ?? ON_ANY[operation];

/** Holds a result to its type: integers wrap at 32 bits. */
export function fitted(code: string, scalar: Scalar, isFloat32: boolean): string {
  if (scalar === 'float') return isFloat32 ? `Math.fround(${code})` : code;
  return scalar === 'bool' ? code : `(${code}) ${scalar === 'int' ? '|' : '>>>'} 0`;
}
