// Lets each line make, when switched on, the errors that the language allows a GPU to make there.
import { isConstant } from '../../glsl/compiler/ir/builder.ts';
import type { Flow } from '../../glsl/compiler/ir/flow.ts';
import type { Value } from '../../glsl/compiler/ir/form.ts';
import type { Probe } from '../../glsl/compiler/lower/probe.ts';
import type { FragileKind } from './fragile-kinds.ts';
import type { Sites } from './sites.ts';

/** WebGL's tests allow twice this. It is more than the worst that has been measured, SwiftShader's. */
const SINE_ERROR = 2 ** -12;
const ROUNDED = /^(a(sin|cos|tan)h?|(sin|cos|tan)h|exp2?|log2?|pow|inversesqrt)$/;

export function fragileProbe(flow: Flow, sites: Sites): Probe {
  const switched = (kind: FragileKind, name: string, line: number, erring: Value, right: Value) =>
    sites.switched(flow, { kind, name, line }, erring, right);
  const times = (a: Value, b: Value | number) =>
    flow.op('fmul', a, typeof b === 'number' ? flow.float(b) : b);

  /** The built-in function, or the shader's own text, that made each product. Nothing is fused across the two. */
  const makers = new Map<Value, string>();

  /** A polynomial's error ripples smoothly with the angle, but there is none at 0. This is sin 9x, from sin x. */
  function ripple(angle: Value, sine: Value): Value {
    const triple = (s: Value) => times(s, flow.op('fsub', flow.float(3), times(times(s, s), 4)));
    // A large angle loses a bit as its whole turns are taken off.
    const lost = flow.op('fmin', times(flow.abs(angle), 2 ** -23), flow.float(1));
    const error = times(triple(triple(sine)), flow.op('fadd', lost, flow.float(SINE_ERROR)));
    return flow.op('and', error, flow.op('fne', angle, flow.float(0)));
  }

  /** Many GPUs give all of a quad the derivative of its first row or column. */
  function coarse(name: string, value: Value): Value {
    if (name === 'fwidth')
      return flow.op('fadd', flow.abs(coarse('dFdx', value)), flow.abs(coarse('dFdy', value)));
    const [along, other, coordinate] =
      name === 'dFdx' ? (['across', 'up', flow.y] as const) : (['up', 'across', flow.x] as const);
    const fine = flow.op(along, value);
    const parity = flow.op('and', flow.op('floatToInt', coordinate), flow.int(1));
    const isFirst = flow.op('ieq', parity, flow.int(0));
    return flow.op('select', isFirst, fine, flow.op('fsub', fine, flow.op(other, fine)));
  }

  return {
    builtIn({ routine: { name }, at, constant }, [operand], result) {
      // A driver folds a constant expression with its compiler's arithmetic, not the GPU's.
      if (constant) return result;
      return result.map((value, index) => {
        const mayErr = (kind: FragileKind, erring: Value) => switched(kind, name, at.line, erring, value);
        if (/^(dFd[xy]|fwidth)$/.test(name)) return mayErr('derivative', coarse(name, operand[index]));
        if (name === 'sin' || name === 'cos')
          return mayErr('sine', flow.op('fadd', value, ripple(operand[index], value)));
        if (name === 'tan') return mayErr('sine', times(value, 1 + SINE_ERROR));
        return ROUNDED.test(name) ? mayErr('function', times(value, 1 + 2 ** -22)) : value;
      });
    },

    step({ name, scalar, operands: [a, b], result, at, within: call }) {
      if (scalar !== 'float' || isConstant(result)) return result;
      const within = call?.routine.name ?? '';
      // Drivers gather the constants of (x * c) * d, and of (x + c) + d.
      const [inner, outer] = result.args;
      const isChain =
        name !== '/' && (result.op === 'fmul' || result.op === 'fadd') && inner.op === result.op;
      if (isChain && result !== a && result !== b && isConstant(outer) && isConstant(inner.args[1])) {
        const op = result.op as 'fmul' | 'fadd';
        const regrouped = flow.op(op, inner.args[0], flow.op(op, inner.args[1], outer));
        return switched('regrouped', '', at.line, regrouped, result);
      }
      if (name === '*' && result.op === 'fmul') makers.set(result, within);
      // GPUs multiply by the reciprocal, which is within the 2.5 ULP that they are allowed.
      if (name === '/') {
        const erring = times(a, flow.op('fdiv', flow.float(1), b));
        const [whole, other] = (['quotient', 'division'] as const).map((kind) =>
          switched(kind, within, at.line, erring, result),
        );
        return flow.op('select', flow.op('feq', result, flow.op('floor', result)), whole, other);
      }
      const product =
        name === '+' || name === '-' ? [b, a].find((value) => makers.get(value) === within) : undefined;
      if (!product) return result;
      const signed = (value: Value, isSubtracted: boolean) =>
        isSubtracted && name === '-' ? flow.op('xor', value, flow.float(-0)) : value;
      const [x, y] = product.args;
      const addend = product === b ? a : b;
      const fused = flow.op('fused', signed(x, product === b), y, signed(addend, product !== b));
      return switched('fused', within, at.line, fused, result);
    },
  };
}
