import { Problem } from '../../common/problem.ts';
import type { Twins } from '../../core/sketch/twins.ts';
import { hasLoops } from '../../glsl/passes/loop-budget.ts';
import { buildProgram } from '../../glsl/passes/program.ts';
import { translate } from '../../glsl/passes/translate.ts';
import type { ShaderSource } from '../../glsl/source/source.ts';

export function stepShaderOf({ id, stepShader }: Twins): ShaderSource {
  if (stepShader) return stepShader;
  throw new Problem('usage', `${id} has a step, so it needs the shader ${id}.step.frag beside ${id}.frag.`);
}

const stepPrograms = new WeakMap<Twins, { program: string; guarded?: string; names: string[] }>();

/** Plain, and `guarded` by a loop budget if it needs one. A uniform that is not among its `names` cannot change its grids. */
export function stepProgramOf(twins: Twins) {
  let built = stepPrograms.get(twins);
  if (!built) {
    const source = stepShaderOf(twins);
    const program = buildProgram(source, [], false);
    const mayNotEnd = twins.budgeted && hasLoops(translate(source).tokens);
    built = {
      program,
      guarded: mayNotEnd ? buildProgram(source, [], false, 'step') : undefined,
      names: [...new Set(program.match(/\w+/g))],
    };
    stepPrograms.set(twins, built);
  }
  return built;
}
