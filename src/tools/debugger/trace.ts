import { shaderOf } from '../../core/pair.ts';
import type { Scene } from '../../core/scene.ts';
import { floatOf } from '../../glsl/compiler/ir/operations.ts';
import { writtenNames } from '../../glsl/passes/names.ts';
import { placeInProgram } from '../../glsl/passes/program.ts';
import type { Scalar } from '../../glsl/types/type.ts';
import type { Engine } from '../../sides/engine.ts';
import type { Site } from '../probes/sites.ts';
import type { AssignmentSite } from '../probes/variables.ts';
import type { Entry, Frame } from '../probes/watch.ts';

/** A call, with the line that makes it, or a loop, with which time round it is, from 0. */
export type TraceFrame = {
  file: string;
  line: number;
  /** When it began. This tells two calls from one line apart. */
  start: number;
} & ({ kind: 'call'; name: string } | { kind: 'loop'; iteration: number });

/** What one line left in one variable. */
export interface TraceStep {
  file: string;
  line: number;
  /** `return` for a function's result. */
  name: string;
  /** There if the variable is a large array, and only this element of it is given. */
  index?: number;
  type: string;
  values: (number | boolean)[];
  /** What to put after the name for each value: `.x`, `[2].colour.y`, or nothing. */
  labels: string[];
  /** This is the line's nth assignment to the variable, from 0, of so many. A long run has a gap before its last. */
  occurrence: number;
  occurrences: number;
  /** Outermost first. */
  path: TraceFrame[];
}

export function numberOf(bits: number, scalar: Scalar): number | boolean {
  return scalar === 'float'
    ? floatOf(bits)
    : scalar === 'bool'
      ? bits !== 0
      : scalar === 'uint'
        ? bits >>> 0
        : bits;
}

/** Every assignment that one pixel makes, in order. It is counted from the bottom left. */
export function trace(
  engine: Engine,
  scene: Scene,
  x: number,
  y: number,
  signal?: AbortSignal,
): Promise<TraceStep[]> {
  const simd = engine.simd(shaderOf(scene.pair));
  const { source } = simd.shader;
  return simd.withPass(
    scene,
    async (plain) => {
      const pass = { ...plain, variant: { kind: 'trace' as const } };
      const sites = (await simd.device.build(pass)).sites as Site[];
      const entries = await simd.device.watch<Entry>(pass, x, y, signal);
      const counts = new Map(entries.map(({ site, occurrence }) => [site, occurrence + 1]));

      /** Nothing for the wrapper's own lines. */
      const placeOfSite = (site: Site) => {
        const { file, line } = placeInProgram(source, site.line);
        const name = writtenNames(site.name);
        return line && !name.startsWith('diptych_') ? { file, line, name } : undefined;
      };
      const pathOf = (frame?: Frame): TraceFrame[] => {
        if (!frame) return [];
        const [outer, place, iteration] = [
          pathOf(frame.outer),
          placeOfSite(sites[frame.site]),
          frame.iteration ?? 0,
        ];
        if (!place) return outer;
        return [
          ...outer,
          place.name
            ? { kind: 'call', ...place, start: frame.start }
            : { kind: 'loop', file: place.file, line: place.line, start: frame.start, iteration },
        ];
      };

      return entries.flatMap(({ site, occurrence, frame, bits: [, start, ...bits] }) => {
        const { type, scalars, labels, stride } = sites[site] as AssignmentSite;
        const place = placeOfSite(sites[site]);
        if (!place) return [];
        const values = bits.map((each, index) => numberOf(each, scalars[index]));
        const index = stride && Math.floor(start / stride);
        return {
          ...place,
          index,
          type,
          values,
          labels,
          occurrence,
          occurrences: counts.get(site) ?? 0,
          path: pathOf(frame),
        };
      });
    },
    signal,
  );
}
