// Records each operation whose result the language leaves undefined, and can replace that result by another.
import type { Position } from '../../compiler/error.ts';
import type { Flow } from '../../compiler/ir/flow.ts';
import type { Value } from '../../compiler/ir/form.ts';
import { scalarOperator } from '../../compiler/lower/arithmetic.ts';
import type { Probe } from '../../compiler/lower/probe.ts';
import type { Sites } from '../simd/sites.ts';
import { STAND_IN, type UndefinedKind, type UndefinedSite } from './undefined-kinds.ts';

export function undefinedProbe(flow: Flow, sites: Sites, outputs: readonly string[]): Probe {
  const operand = (value: Value | number) => (typeof value === 'number' ? flow.float(value) : value);
  const is = (a: Value, operator: string, b: Value | number) =>
    scalarOperator(flow, operator, 'float', a, operand(b));
  const both = (a: Value, b: Value) => flow.op('and', a, b);
  const either = (a: Value, b: Value) => flow.op('or', a, b);
  const size = (x: Value) => flow.op('and', x, flow.int(0x7fffffff));
  const standIn = sites.uniform(flow, STAND_IN, 'float');

  /** An undefined integer becomes 0 or one more, as the stand-in is 0 or 1, and has its bits flipped for NaN. */
  const integerFor = (result: Value) =>
    flow.op(
      'select',
      is(standIn, '==', 1),
      flow.op('iadd', result, flow.int(1)),
      flow.op('andNot', is(standIn, '!=', 0), result),
    );

  const DOMAINS: Partial<Record<UndefinedKind, (...args: Value[]) => Value>> = {
    pow: (x, y) => either(is(x, '<', 0), both(is(x, '==', 0), is(y, '<=', 0))),
    sqrt: (x) => is(x, '<', 0),
    inversesqrt: (x) => is(x, '<=', 0),
    log: (x) => is(x, '<=', 0),
    log2: (x) => is(x, '<=', 0),
    asin: (x) => is(size(x), '>', 1),
    acos: (x) => is(size(x), '>', 1),
    acosh: (x) => is(x, '<', 1),
    atanh: (x) => is(size(x), '>=', 1),
    atan: (y, x) => (x ? both(is(x, '==', 0), is(y, '==', 0)) : flow.bool(false)),
    mod: (_, y) => is(y, '==', 0),
    clamp: (_, least, most) => is(least, '>', most),
    smoothstep: (from, to) => is(from, '>=', to),
  };

  function watch(
    what: Omit<UndefinedSite, 'line' | 'size'>,
    { line }: Position,
    isUndefined: Value,
    operands: Value[],
    result: Value,
    other = standIn,
  ) {
    if (isUndefined.op === 'constant' && !isUndefined.bits) return result;
    const site = { ...what, line, size: operands.length };
    flow.branch(isUndefined, () => flow.record(sites.numberOf(site), operands));
    return flow.op('select', both(isUndefined, sites.isOn(flow, site)), other, result);
  }

  return {
    builtIn({ routine: { name, returns }, at }, args, result) {
      if (returns.scalar !== 'float') return result;
      const what = { kind: name as UndefinedKind, name, scalar: 'float' as const };
      if (name === 'normalize') {
        const isZero = args[0].map((part) => is(part, '==', 0)).reduce(both);
        return result.map((value) => watch(what, at, isZero, args[0], value));
      }
      const isOutside = DOMAINS[what.kind];
      if (!isOutside) return result;
      return result.map((value, index) => {
        const operands = args.map((values) => values[index] ?? values[0]);
        return watch(what, at, isOutside(...operands), operands, value);
      });
    },

    step({ name, scalar, operands, result, at, within }) {
      if (within) return result;
      const [a, b] = operands;
      const check = (kind: UndefinedKind, isUndefined: Value, other = integerFor(result)) =>
        watch({ kind, name, scalar }, at, isUndefined, operands, result, other);
      const isZero = () => flow.op('ieq', b, flow.int(0));
      if (name === '[]') {
        // Some other element.
        const other = flow.op('isub', flow.op('isub', b, flow.int(1)), result);
        return check('index', flow.op('not', flow.op('ult', a, b)), other);
      }
      if (name === 'int') return check('conversion', is(size(a), '>', 2 ** 31));
      if (name === 'uint') return check('conversion', either(is(a, '<=', -1), is(a, '>=', 2 ** 32)));
      if (scalar === 'float')
        return name === '/' ? check('zeroByZero', both(is(a, '==', 0), is(b, '==', 0)), standIn) : result;
      if (name === '<<' || name === '>>') return check('shift', flow.op('ult', flow.int(31), b));
      if (name === '/' || (name === '%' && scalar === 'uint')) return check('byZero', isZero());
      if (name !== '%') return result;
      return check('remainder', either(isZero(), flow.op('ilt', either(a, b), flow.int(0))));
    },

    unwritten({ name, storage, type, at }) {
      if (storage !== 'out' && !outputs.includes(name)) return flow.int(0);
      const site: UndefinedSite = { kind: 'unwritten', name, line: at.line, scalar: 'float' };
      // Anything but zero will do, and a true must be all ones.
      return both(
        sites.isOn(flow, site),
        (type.element ?? type).scalar === 'bool' ? flow.bool(true) : flow.float(0.625),
      );
    },
  };
}
