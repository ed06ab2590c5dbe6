// Workers load this, and with it the compiler, when they are first asked to compile.
import { analyse, type Compiled, generate } from '../../glsl/compiler/compile.ts';
import type { Flow } from '../../glsl/compiler/ir/flow.ts';
import type { Probe } from '../../glsl/compiler/lower/probe.ts';
import type { UniformSlot } from '../../glsl/types/slots.ts';
import { reroundProbe } from './reround.ts';

export interface Build {
  compiled: Compiled;
  /** The places that a probe watches, in its own terms. */
  sites: unknown[];
  ms: number;
}

export { analyse };

export function buildRerounded(program: string): Build {
  const slots: UniformSlot[] = [];
  const built = build(program, (flow) => reroundProbe(flow, slots));
  built.compiled.uniforms.push(...slots);
  return built;
}

export function build(program: string, probe?: (flow: Flow) => Probe): Build {
  const start = performance.now();
  return { compiled: generate(analyse(program), probe), sites: [], ms: performance.now() - start };
}
