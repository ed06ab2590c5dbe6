import { WRAPPER } from '../../shader/program.ts';
import type { Scene } from '../painter.ts';
import type { Uniforms } from './device.ts';

export function uniformsOf({ twins: { info }, state, inputs }: Scene): Uniforms {
  const { width, height, ...named } = inputs;
  const uniforms: Uniforms = { u_resolution: [width, height] };
  for (const [name, value] of Object.entries(named)) {
    const param = info.params[name];
    if (typeof value !== 'string') uniforms[`u_${name}`] = value;
    else if (param?.type === 'choice') uniforms[`u_${name}`] = param.options.indexOf(value);
  }
  if (state.stage !== undefined) {
    uniforms[WRAPPER.stage] = Object.keys(info.stages).indexOf(state.stage);
    uniforms[WRAPPER.range] = info.stages[state.stage].range;
  }
  return uniforms;
}
