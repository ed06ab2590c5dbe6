// Workers load this, and with it the compiler, when they are first asked to compile.
import { analyse, type Compiled, generate } from '../../glsl/compiler/compile.ts';
import type { Flow } from '../../glsl/compiler/ir/flow.ts';
import type { Probe } from '../../glsl/compiler/lower/probe.ts';
import { fragileProbe } from '../../glsl/probes/fragile.ts';
import { mediumpProbe } from '../../glsl/probes/mediump.ts';
import { nonFiniteProbe } from '../../glsl/probes/non-finite.ts';
import { type Site, Sites } from '../../glsl/probes/sites.ts';
import { undefinedProbe } from '../../glsl/probes/undefined.ts';
import { type Shown, showProbe, traceProbe } from '../../glsl/probes/variables.ts';

/** A program is compiled as it is, or with one of these probes. */
export type Variant =
  | { kind: 'trace' | 'fragile' | 'non-finite' }
  | { kind: 'undefined'; mayHaveMipmaps: boolean }
  | { kind: 'mediump'; isEs100: boolean }
  | { kind: 'show'; shown: Shown };

export interface Build {
  compiled: Compiled;
  sites: Site[];
  ms: number;
}

export { analyse };

export function build(program: string, variant?: Variant): Build {
  const start = performance.now();
  const sites = new Sites();
  const compiled = generate(analyse(program), variant && ((flow) => probeOf(variant, flow, sites)));
  for (const slot of sites.uniforms) if (compiled.reads.has(slot.address)) compiled.uniforms.push(slot);
  return { compiled, sites: sites.list, ms: performance.now() - start };
}

function probeOf(variant: Variant, flow: Flow, sites: Sites): Probe {
  switch (variant.kind) {
    case 'trace':
      return traceProbe(flow, sites);
    case 'show':
      return showProbe(flow, variant.shown);
    case 'undefined':
      return undefinedProbe(flow, sites, variant.mayHaveMipmaps);
    case 'non-finite':
      return nonFiniteProbe(flow, sites);
    case 'fragile':
      return fragileProbe(flow, sites);
    case 'mediump':
      return mediumpProbe(flow, sites, variant.isEs100);
  }
}
