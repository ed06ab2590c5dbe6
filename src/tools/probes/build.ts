import type { Flow } from '../../glsl/compiler/ir/flow.ts';
import type { Probe } from '../../glsl/compiler/lower/probe.ts';
import { type Build, build } from '../../sides/simd/build.ts';
import { fragileProbe } from './fragile.ts';
import { mediumpProbe } from './mediump.ts';
import { nonFiniteProbe } from './non-finite.ts';
import { Sites } from './sites.ts';
import { undefinedProbe } from './undefined.ts';
import { type Shown, showProbe, traceProbe } from './variables.ts';

/** The probes that a program can be compiled with. */
export type Variant =
  | { kind: 'trace' | 'fragile' | 'non-finite' }
  | { kind: 'undefined'; mayHaveMipmaps: boolean }
  | { kind: 'mediump'; isEs100: boolean }
  | { kind: 'show'; shown: Shown };

export function buildProbed(program: string, variant: Variant): Build {
  const sites = new Sites();
  const { compiled, ms } = build(program, (flow) => probeOf(variant, flow, sites));
  for (const slot of sites.uniforms) if (compiled.reads.has(slot.address)) compiled.uniforms.push(slot);
  return { compiled, sites: sites.list, ms };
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
