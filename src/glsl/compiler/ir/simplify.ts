// Rewrites that change no bit of any result. x + 0 and x × 0 are not among them: -0 and NaN would tell.
import type { Value } from './form.ts';
import { bitsOf, floatOf, type Op } from './operations.ts';

interface Maker {
  int(bits: number): Value;
  op(op: Op, ...args: Value[]): Value;
}

const ONE = bitsOf(1);

const bitsIn = (value?: Value) => (value?.op === 'constant' ? value.bits : undefined);
const exponentOf = (bits = 0) =>
  bits !== 0 && (bits & (bits - 1)) === 0 ? 31 - Math.clz32(bits) : undefined;

/** A cheaper way to the same value, if there is one. */
export function simplify(make: Maker, op: Op, args: Value[]): Value | undefined {
  const a = args[0];
  const b = args.at(1) as Value;
  const k = bitsIn(b);
  switch (op) {
    case 'fmul':
      return k === ONE ? a : undefined;
    case 'fsub':
    case 'shl':
    case 'ishr':
    case 'ushr':
      return k === 0 ? a : undefined;
    case 'fdiv': {
      const divisor = floatOf(k ?? 0);
      const isPowerOfTwo = ((k ?? 1) & 0x7fffff) === 0 && Math.abs(Math.log2(Math.abs(divisor))) < 126;
      return isPowerOfTwo ? make.op('fmul', a, make.int(bitsOf(1 / divisor))) : undefined;
    }
    case 'isub':
      return k === undefined ? undefined : make.op('iadd', a, make.int(-k));
    case 'iadd':
      if (k === 0) return a;
      return k !== undefined && a.op === 'iadd' && a.args[1].op === 'constant'
        ? make.op('iadd', a.args[0], make.op('iadd', a.args[1], b))
        : undefined;
    case 'imul': {
      if (k === 0) return b;
      const exponent = exponentOf(k);
      if (exponent !== undefined) return make.op('shl', a, make.int(exponent));
      // The hashes of neighbouring cells then share one multiplication.
      return k !== undefined && a.op === 'iadd' && a.args[1].op === 'constant'
        ? make.op('iadd', make.op('imul', a.args[0], b), make.op('imul', a.args[1], b))
        : undefined;
    }
    case 'udiv': {
      const exponent = exponentOf(k);
      return exponent === undefined ? undefined : make.op('ushr', a, make.int(exponent));
    }
    case 'idiv': {
      const exponent = exponentOf(k);
      if (exponent === undefined || exponent === 31) return undefined;
      const roundsUp = make.op('and', make.op('ishr', a, make.int(31)), make.int(2 ** exponent - 1));
      return make.op('ishr', make.op('iadd', a, roundsUp), make.int(exponent));
    }
    case 'uintToFloat':
      return hasNoTopBit(a) ? make.op('intToFloat', a) : undefined;
    case 'and':
      if (k === -1 || a === b) return a;
      if (b.op === 'not') return make.op('andNot', a, b.args[0]);
      if (a.op === 'not') return make.op('andNot', b, a.args[0]);
      return k === 0 ? b : undefined;
    case 'or':
      return k === 0 || a === b ? a : k === -1 ? b : undefined;
    case 'xor':
      return k === 0 ? a : undefined;
    case 'not':
      return a.op === 'not' ? a.args[0] : undefined;
    case 'select':
      return simplifySelect(make, a, b, args[2]);
    case 'farAngle':
      return bitsIn(a) === 0 ? args[3] : undefined;
    default:
      return undefined;
  }
}

function hasNoTopBit({ op, args }: Value): boolean {
  const k = bitsIn(args[1]);
  return k !== undefined && ((op === 'ushr' && (k & 31) > 0) || (op === 'and' && k >= 0));
}

function simplifySelect(make: Maker, condition: Value, yes: Value, no: Value): Value | undefined {
  if (condition.op === 'constant') return condition.bits ? yes : no;
  if (yes === no) return yes;
  if (condition.op === 'not') return make.op('select', condition.args[0], no, yes);
  if (bitsIn(no) === 0) return make.op('and', yes, condition);
  if (bitsIn(yes) === 0) return make.op('andNot', no, condition);
  return bitsIn(yes) === -1 ? make.op('or', no, condition) : undefined;
}
