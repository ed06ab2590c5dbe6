import { checkLimit } from '../../source/limits.ts';
import { slotsOf, type UniformSlot } from '../../types/slots.ts';
import type { Shader, Variable } from '../../types/tree.ts';
import { Flow } from '../ir/flow.ts';
import type { Value } from '../ir/form.ts';
import { construct } from './arithmetic.ts';
import { callOwn } from './calls.ts';
import { lowerExpression } from './expressions.ts';
import { type Lowering, withSetting } from './lowering.ts';
import type { MakeProbe } from './probe.ts';
import { lowerStatements } from './statements.ts';
import { summarise } from './summary.ts';
import { UNROLL_BUDGET } from './unrolling.ts';
import { declare, valuesOf } from './variables.ts';

function startLowering(makeProbe?: MakeProbe): Lowering {
  const flow = new Flow();
  let steps = 0;
  const lowering: Lowering = {
    flow,
    probe: makeProbe?.(flow) ?? {},
    setting: { depth: 0, unrollBudget: UNROLL_BUDGET },
    stores: new Map(),
    addresses: new Map(),
    statements: (statements) => lowerStatements(lowering, statements),
    expression(node) {
      const values = lowerExpression(lowering, node);
      steps += 1 + (values.length >> 4);
      if (lowering.setting.builtIn) return values;
      checkLimit('steps', steps, node.at);
      checkLimit('operations', flow.values.length, node.at);
      return lowering.probe.expression?.(node, values) ?? values;
    },
  };
  return lowering;
}

/** Turns a checked shader into the intermediate form. */
export function lower(shader: Shader, makeProbe?: MakeProbe): { flow: Flow; uniforms: UniformSlot[] } {
  checkLimit('steps', summarise(shader.main.body ?? []).size, shader.main.at);
  const lowering = startLowering(makeProbe);
  const { flow, probe } = lowering;
  const uniforms: UniformSlot[] = [];
  for (const { variable, initial } of shader.globals) {
    if (variable.storage === 'uniform') {
      const address = flow.layout.reserve(variable.type.size);
      checkLimit('memory', flow.layout.size / 16, variable.at);
      lowering.stores.set(variable, { kind: 'shared', address });
      uniforms.push(...slotsOf(variable, address));
    } else if (variable.storage === 'input') {
      lowering.stores.set(variable, { kind: 'fixed', values: inputOf(flow, variable) });
    } else declare(lowering, variable, initial && lowering.expression(initial));
  }

  // A discarded pixel keeps the clear colour.
  const colour = { storage: 'output' };
  flow.assign(colour, new Array(4).fill(flow.int(0)));
  flow.scope((onDiscard) => {
    withSetting(lowering, { onDiscard }, () => callOwn(lowering, shader.main, [], shader.main.at));
    if (shader.colour) flow.assign(colour, colourIn(lowering, shader.colour));
  });
  const values = flow.read(colour);
  flow.add({ kind: 'output', block: flow.block, args: probe.output?.(values) ?? values });
  return { flow, uniforms };
}

function colourIn(lowering: Lowering, variable: Variable): Value[] {
  const type = variable.type.element ?? variable.type;
  const values = valuesOf(lowering, variable).slice(0, type.size);
  const floats = construct(lowering, variable.at, { ...type, scalar: 'float' }, [{ type, values }]);
  return [0, 0, 0, 1].map((missing, channel) => floats[channel] ?? lowering.flow.float(missing));
}

/** There is no vertex shader, so the shader's own inputs are zero. */
function inputOf(flow: Flow, { name, type }: Variable): Value[] {
  if (name === 'gl_FragCoord') return [flow.x, flow.y, flow.float(0.5), flow.float(1)];
  if (name === 'gl_DepthRange') return [0, 1, 1].map((value) => flow.float(value));
  return new Array(type.size).fill(flow.bool(name === 'gl_FrontFacing'));
}
