// Compiles a shader so that each float operation that has to round can be tipped up or down, by a uniform.
import { isConstant } from '../../glsl/compiler/ir/builder.ts';
import type { Flow } from '../../glsl/compiler/ir/flow.ts';
import type { Value } from '../../glsl/compiler/ir/form.ts';
import type { Probe } from '../../glsl/compiler/lower/probe.ts';
import type { UniformSlot } from '../../glsl/types/slots.ts';
import { hash } from '../../library/hash.ts';
import { REROUNDING } from './rerounding.ts';

/** Two to four units in the last place. */
const TIP = 2 ** -22;
/** What WebGL's tests allow is twice this. */
const SINE_ERROR = 2 ** -12;
const APPROXIMATE = /^(a?(sin|cos|tan)h?|exp2?|log2?|pow|(inverse)?sqrt|length|distance|normalize)$/;

/** Adds the uniforms that it reads to `slots`. */
export function reroundProbe(flow: Flow, slots: UniformSlot[]): Probe {
  const uniform = (name: string, scalar: 'int' | 'bool') => {
    const address = flow.layout.reserve(1);
    slots.push({ name, type: { name: scalar, size: 1, scalar }, count: 1, address });
    return flow.op('peek', flow.int(0), flow.int(address));
  };
  const [key, asGpu] = [uniform(REROUNDING.key, 'int'), uniform(REROUNDING.asGpu, 'bool')];
  let count = 0;

  /** `size` or its negative, by a bit of the key that is this operation's own. 0 while the key is. */
  function signed(size: number): Value {
    const mixed = flow.op('imul', key, flow.int(hash(++count) | 1));
    const error = flow.op('xor', flow.float(size), flow.op('and', mixed, flow.int(1 << 31)));
    return flow.op('andNot', error, flow.op('ieq', key, flow.int(0)));
  }

  /** A float whose last bits are all 0 is as good as never one that was rounded. */
  function tipped(result: Value, operands: Value[], gpuMayErr: boolean): Value {
    if (isConstant(result)) return result;
    const bits = operands.reduce((all, each) => flow.op('or', all, each), result);
    const isExact = flow.op('ieq', flow.op('and', bits, flow.int(0xff)), flow.int(0));
    const changed = flow.op('fmul', result, flow.op('fadd', flow.float(1), signed(TIP)));
    return flow.op('select', gpuMayErr ? flow.op('andNot', isExact, asGpu) : isExact, result, changed);
  }

  return {
    step: ({ name, scalar, operands, result }) =>
      scalar === 'float' && ['+', '-', '*', '/'].includes(name)
        ? tipped(result, operands, name === '/')
        : result,

    builtIn: ({ routine: { name } }, args, result) =>
      result.map((value) => {
        if (!APPROXIMATE.test(name)) return value;
        const near = tipped(value, args.flat(), true);
        const isSine = (name === 'sin' || name === 'cos') && !isConstant(value);
        return isSine ? flow.op('fadd', near, flow.op('and', signed(SINE_ERROR), asGpu)) : near;
      }),
  };
}
