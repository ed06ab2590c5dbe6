import type { Flow } from '../../glsl/compiler/ir/flow.ts';
import type { Value } from '../../glsl/compiler/ir/form.ts';
import { scalarOperator } from '../../glsl/compiler/lower/arithmetic.ts';
import type { Position } from '../../glsl/source/error.ts';
import type { ExpressionOf } from '../../glsl/types/tree.ts';
import type { Sites } from './sites.ts';
import { STAND_IN, type UndefinedKind, type UndefinedSite } from './undefined-kinds.ts';

/** What the probes for undefined results share. */
export function watcher(flow: Flow, sites: Sites) {
  const is = (a: Value, operator: string, b: Value | number) =>
    scalarOperator(flow, operator, 'float', a, typeof b === 'number' ? flow.float(b) : b);
  const all = (...tests: Value[]) => tests.reduce((a, b) => flow.op('and', a, b), flow.bool(true));
  const any = (...tests: Value[]) => tests.reduce((a, b) => flow.op('or', a, b), flow.bool(false));
  const isZero = (...parts: Value[]) => all(...parts.map((part) => is(part, '==', 0)));
  const standIn = sites.uniform(flow, STAND_IN, 'float');

  /** For each function or operator on floats, the ways in which its operands can be outside its domain. */
  const domains: Record<string, (...operands: Value[]) => Partial<Record<UndefinedKind, Value>>> = {
    '/': (a, b) => ({ zeroByZero: isZero(a, b) }),
    pow: (x, y) => ({ pow: is(x, '<', 0), powOfZero: all(isZero(x), is(y, '<=', 0)) }),
    sqrt: (x) => ({ sqrt: is(x, '<', 0) }),
    inversesqrt: (x) => ({ positive: is(x, '<=', 0) }),
    log: (x) => ({ positive: is(x, '<=', 0) }),
    log2: (x) => ({ positive: is(x, '<=', 0) }),
    asin: (x) => ({ unit: is(flow.abs(x), '>', 1) }),
    acos: (x) => ({ unit: is(flow.abs(x), '>', 1) }),
    acosh: (x) => ({ acosh: is(x, '<', 1) }),
    atanh: (x) => ({ atanh: is(flow.abs(x), '>=', 1) }),
    atan: (y, x) => (x ? { atan: isZero(y, x) } : {}),
    // Drivers make it from exp(2x), which overflows past this.
    tanh: (x) => ({ tanh: is(flow.abs(x), '>', 44) }),
    mod: (_, y) => ({ mod: isZero(y) }),
    clamp: (_, least, most) => ({ clamp: is(least, '>', most) }),
    smoothstep: (from, to) => ({ reversedEdges: is(from, '>', to), equalEdges: is(from, '==', to) }),
    normalize: (...parts) => ({ normalize: isZero(...parts) }),
  };
  const faultsOf = (name: string, operands: Value[]) =>
    Object.entries(domains[name]?.(...operands) ?? {}) as [UndefinedKind, Value][];

  /** Records the operands where `happens`, and there gives `other` for the result while the site is switched on. */
  function watch(
    what: Omit<UndefinedSite, 'line' | 'size'>,
    { line }: Position,
    happens: Value,
    operands: Value[],
    result: Value,
    other = standIn,
  ): Value {
    if (happens === flow.bool(false)) return result;
    const site = { ...what, line, size: operands.length };
    flow.branch(happens, () => flow.record(sites.numberOf(site), operands));
    return flow.op('select', all(happens, sites.isOn(flow, site)), other, result);
  }

  /** What else a GPU may give, for the operations that make a choice or a number from NaN. The rest hand it on. */
  function otherUseOfNaN(name: string, result: Value): Value | undefined {
    // Compilers turn a < b into !(a >= b).
    if (/^([<>]=?|(less|greater)Than.*)$/.test(name)) return flow.op('not', result);
    if (name === 'int' || name === 'uint') return flow.op('floatToInt', standIn);
    return /^(min|max|clamp|step|smoothstep|sign|texture.*)$/.test(name) ? standIn : undefined;
  }

  function watchUseOfNaN(name: string, at: Position, operands: Value[], result: Value): Value {
    const other = otherUseOfNaN(name, result);
    if (!other) return result;
    const hasNaN = any(...operands.map((x) => is(x, '!=', x)));
    return watch({ kind: 'usesNaN', name, scalar: 'float' }, at, hasNaN, operands, result, other);
  }

  return { is, all, any, standIn, faultsOf, watch, watchUseOfNaN };
}

/** The floats from which a built-in function makes one component of its result. */
export function operandsOf({ routine }: ExpressionOf<'call'>, args: Value[][], component: number): Value[] {
  const floats = routine.parameters.flatMap(({ type, storage }, index) =>
    type.scalar === 'float' && storage === 'in' ? [args[index]] : [],
  );
  return routine.scalarForm ? floats.map((values) => values[component] ?? values[0]) : floats.flat();
}
