// Lets each line, when switched on, compute in 16 bits what is declared, or made from what is declared, mediump or lowp.
import { isConstant } from '../../glsl/compiler/ir/builder.ts';
import type { Flow } from '../../glsl/compiler/ir/flow.ts';
import type { Value } from '../../glsl/compiler/ir/form.ts';
import type { Probe } from '../../glsl/compiler/lower/probe.ts';
import { writtenNames } from '../../glsl/passes/names.ts';
import { childrenOf, type Expression, rootOf } from '../../glsl/types/tree.ts';
import type { Sites } from './sites.ts';

/** 1 for an operation that a phone may do in 16 bits, 2 for one that it may not, and 0 where nothing says. */
const RANKS = { none: 0, lowp: 1, mediump: 1, highp: 2 };

/** A member has a precision of its own. An index or a condition is no float, and so never counts. */
const operandsOf = (node: Expression) => (node.kind === 'field' ? [] : (childrenOf(node) as Expression[]));

export function mediumpProbe(flow: Flow, sites: Sites, isEs100: boolean): Probe {
  const ranks = new Map<Expression, number>();
  /** GLSL ES 1.00 declares it mediump. It arrives exact, but what is computed from it is rounded. */
  const isCoarseCoordinate = (node: Expression) =>
    isEs100 && writtenNames(rootOf(node)?.name ?? '') === 'gl_FragCoord';

  function rankOf(node: Expression): number {
    if (isCoarseCoordinate(node)) return 1;
    if (node.kind === 'variable') return RANKS[node.variable.precision ?? 'none'];
    if (node.kind === 'call' && !node.routine.builtIn) return RANKS[node.routine.precision ?? 'none'];
    // Whole numbers are exact at either precision, and leave the floats that are made from them to their context.
    const floats = operandsOf(node).filter(({ type }) => type.scalar === 'float' || type.element);
    const rank = ranks.get(node) ?? floats.reduce((most, part) => Math.max(most, rankOf(part)), 0);
    ranks.set(node, rank);
    return rank;
  }

  function toHalf(value: Value, name: string, line: number): Value {
    if (isConstant(value)) return value;
    const size = flow.abs(value);
    // A half goes to the even neighbour, which is what stops a counter at 2048.
    const isOdd = flow.op('and', flow.op('ushr', value, flow.int(13)), flow.int(1));
    const half = flow.op('iadd', isOdd, flow.int(0xfff));
    const rounded = flow.op('and', flow.op('iadd', value, half), flow.int(~0x1fff));
    const flushed = flow.op('andNot', rounded, flow.op('flt', size, flow.float(2 ** -24)));
    const beyond = flow.op('fmul', value, flow.float(Number.POSITIVE_INFINITY));
    return flow.op(
      'select',
      flow.op('flt', size, flow.float(65520)),
      sites.switched(flow, { kind: 'mediump', name, line }, flushed, value),
      sites.switched(flow, { kind: 'mediumpOverflow', name, line }, beyond, value),
    );
  }

  return {
    expression(node, values) {
      if (node.type.scalar !== 'float' || rankOf(node) !== 1 || isCoarseCoordinate(node)) return values;
      return values.map((value) => toHalf(value, '', node.at.line));
    },
    // A built-in function works at the precision of its arguments: length() squares them in 16 bits.
    step: ({ name, scalar, result, at, within }) =>
      within && scalar === 'float' && '+-*/'.includes(name) && rankOf(within) === 1
        ? toHalf(result, within.routine.name, at.line)
        : result,
  };
}
