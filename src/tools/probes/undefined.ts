// Records each operation whose result the language leaves undefined, and can replace that result by another.
import type { Flow } from '../../glsl/compiler/ir/flow.ts';
import type { Value } from '../../glsl/compiler/ir/form.ts';
import type { Probe } from '../../glsl/compiler/lower/probe.ts';
import { scalarsOf } from '../../glsl/types/type.ts';
import type { Sites } from './sites.ts';
import { LEFT_OVER, type UndefinedKind, type UndefinedSite } from './undefined-kinds.ts';
import { operandsOf, watcher } from './watcher.ts';

const DERIVATIVE = /^(dFd[xy]|fwidth)$/;
/** These choose a mipmap by the derivatives of their coordinates. */
const IMPLICIT_DERIVATIVE = /^texture(Proj)?(Offset)?$/;

export function undefinedProbe(flow: Flow, sites: Sites, mayHaveMipmaps: boolean): Probe {
  const { is, all, any, standIn, faultsOf, watch, watchUseOfNaN } = watcher(flow, sites);

  /** An undefined integer becomes 0 or one more, as the stand-in is 0 or 1, and has its bits flipped for NaN. */
  function integerFor(result: Value): Value {
    const [isOne, next] = [is(standIn, '==', 1), flow.op('iadd', result, flow.int(1))];
    return flow.op('select', isOne, next, flow.op('andNot', is(standIn, '!=', 0), result));
  }

  /** Whether a pixel of the quad has not come this way. */
  function isQuadSplit(): Value {
    const here = flow.op('and', flow.mask(), flow.float(1));
    const [across, up] = [flow.op('across', here), flow.op('up', here)];
    return any(...[across, up, flow.op('up', across)].map((difference) => is(difference, '!=', 0)));
  }

  return {
    builtIn(call, args, result) {
      const { routine, at } = call;
      const { name, returns } = routine;
      if (returns.scalar !== 'float' && returns.scalar !== 'bool') return result;
      const derives = DERIVATIVE.test(name)
        ? 'derivative'
        : mayHaveMipmaps && IMPLICIT_DERIVATIVE.test(name) && 'mipmap';
      return result.map((plain, component) => {
        const own = operandsOf(call, args, component);
        const value = watchUseOfNaN(name, at, own, plain);
        const check = (checked: Value, kind: UndefinedKind, happens: Value, other?: Value) =>
          watch({ kind, name, scalar: 'float' }, at, happens, own, checked, other);
        // What is the same in every pixel needs no neighbours.
        if (derives && own.some(({ home }) => home !== flow.frame))
          return check(value, derives, isQuadSplit());
        if (name === 'round') {
          const rest = flow.op('fsub', own[0], value);
          return check(value, 'half', is(flow.abs(rest), '==', 0.5), flow.op('fadd', own[0], rest));
        }
        return faultsOf(name, own).reduce((checked, fault) => check(checked, ...fault), value);
      });
    },

    step({ name, scalar, operands, result: plain, at, within }) {
      if (within) return plain;
      const [a, b] = operands;
      const result = scalar === 'float' ? watchUseOfNaN(name, at, operands, plain) : plain;
      const check = (kind: UndefinedKind, happens: Value, other = integerFor(result)) =>
        watch({ kind, name, scalar }, at, happens, operands, result, other);
      const isZero = () => flow.op('ieq', b, flow.int(0));
      if (name === '[]') {
        // Some other element.
        const other = flow.op('isub', flow.op('isub', b, flow.int(1)), result);
        return check('index', flow.op('not', flow.op('ult', a, b)), other);
      }
      if (name === 'int') return check('conversion', is(flow.abs(a), '>', 2 ** 31));
      if (name === 'uint') return check('conversion', any(is(a, '<=', -1), is(a, '>=', 2 ** 32)));
      if (scalar === 'float') {
        const [fault] = faultsOf(name, operands);
        return fault ? check(...fault, standIn) : result;
      }
      if (name === '<<' || name === '>>') return check('shift', flow.op('ult', flow.int(31), b));
      if (name === '/' || (name === '%' && scalar === 'uint')) return check('byZero', isZero());
      if (name !== '%') return result;
      return check('remainder', any(isZero(), flow.op('ilt', any(a, b), flow.int(0))));
    },

    unwritten(holder, type) {
      const kind = 'returns' in holder ? 'noReturn' : holder.storage === 'out' ? 'unwrittenOut' : 'unwritten';
      const site: UndefinedSite = { kind, name: holder.name, line: holder.at.line, scalar: 'float' };
      // Each variable is left with a number of its own, so that two cannot cancel.
      const own = flow.float((sites.numberOf(site) % 16) / 64);
      const float = flow.op('fadd', sites.uniform(flow, LEFT_OVER, 'float'), own);
      const int = flow.op('floatToInt', flow.op('ceil', float));
      const leftOver = { float, int, uint: flow.op('iabs', int), bool: flow.bool(true) };
      return scalarsOf(type).map((scalar) => all(sites.isOn(flow, site), leftOver[scalar]));
    },
  };
}
