// Records each operation that makes NaN or infinity, rather than handing one on, and can replace its result.
// This watches all arithmetic, and so is only built once a NaN or an infinity has done harm.

import { isConstant } from '../../glsl/compiler/ir/builder.ts';
import type { Flow } from '../../glsl/compiler/ir/flow.ts';
import type { Value } from '../../glsl/compiler/ir/form.ts';
import type { Probe } from '../../glsl/compiler/lower/probe.ts';
import type { Position } from '../../glsl/source/error.ts';
import type { Sites } from './sites.ts';
import type { UndefinedKind } from './undefined-kinds.ts';
import { operandsOf, watcher } from './watcher.ts';

const READS = /^(tex|u?intBits|unpack)/;
/** These only hand on what they are given, be it by another pixel of the quad. */
const HANDS_ON = /^(abs|sign|min|max|clamp|step|floor|ceil|trunc|round.*|dFd[xy]|fwidth)$/;

export function nonFiniteProbe(flow: Flow, sites: Sites): Probe {
  const { is, all, any, faultsOf, watch, watchUseOfNaN } = watcher(flow, sites);
  const not = (test: Value) => flow.op('not', test);
  const isBounded = (x: Value) => is(flow.abs(x), '<', Number.POSITIVE_INFINITY);
  const isNumber = (x: Value) => is(x, '==', x);

  function watchMaking(name: string, at: Position, operands: Value[], result: Value): Value {
    if (isConstant(result) && isBounded(result).bits) return result;
    const fromFinite = all(...operands.map(isBounded));
    const isNew = all(fromFinite, not(isBounded(result)));
    const causes = faultsOf(name, operands);
    if (name === '/') causes.push(['pole', all(is(operands[0], '!=', 0), is(operands[1], '==', 0))]);
    causes.push([READS.test(name) ? 'read' : 'overflow', not(any(...causes.map(([, holds]) => holds)))]);

    const faults = causes.map(([kind, holds]): [UndefinedKind, Value] => [kind, all(isNew, holds)]);
    faults.push(['indeterminate', all(not(fromFinite), ...operands.map(isNumber), not(isNumber(result)))]);
    return faults.reduce(
      (checked, [kind, happens]) => watch({ kind, name, scalar: 'float' }, at, happens, operands, checked),
      result,
    );
  }

  return {
    builtIn(call, args, result) {
      const { name, returns } = call.routine;
      const mayMake = returns.scalar === 'float' && !HANDS_ON.test(name);
      return result.map((value, component) => {
        const operands = operandsOf(call, args, component);
        const made = mayMake ? watchMaking(name, call.at, operands, value) : value;
        return watchUseOfNaN(name, call.at, operands, made);
      });
    },
    step({ name, scalar, operands, result, at, within }) {
      if (within || scalar !== 'float') return result;
      const made = '+-*/'.includes(name) ? watchMaking(name, at, operands, result) : result;
      return watchUseOfNaN(name, at, operands, made);
    },
  };
}
