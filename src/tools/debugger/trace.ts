import type { Scene } from '../../core/scene.ts';
import { numberOf } from '../../glsl/compiler/ir/operations.ts';
import { writtenNames } from '../../glsl/passes/names.ts';
import { placeInProgram } from '../../glsl/passes/program.ts';
import type { Engine } from '../../sides/engine.ts';
import type { Site } from '../probes/sites.ts';
import { type Pixel, probedBy, recordsAt, type Subject, sitesOf, withSubject } from '../probes/subject.ts';
import type { AssignmentSite } from '../probes/variables.ts';
import type { Frame } from '../probes/watch.ts';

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

/** Every assignment that one pixel makes, in order. It is counted from the bottom left. */
export function trace(
  engine: Engine,
  scene: Scene,
  x: number,
  y: number,
  signal?: AbortSignal,
): Promise<TraceStep[]> {
  return withSubject(engine, scene, (plain) => stepsOf(probedBy(plain, { kind: 'trace' }), [x, y]), signal);
}

async function stepsOf(subject: Subject, pixel: Pixel): Promise<TraceStep[]> {
  const sites = await sitesOf(subject);
  const entries = await recordsAt(subject, pixel);
  const counts = new Map(entries.map(({ site, occurrence }) => [site, occurrence + 1]));

  /** Nothing for the wrapper's own lines. */
  const placeOfSite = (site: Site) => {
    const { file, line } = placeInProgram(subject.source, site.line);
    const name = writtenNames(site.name);
    return line && !name.startsWith('diptych_') ? { file, line, name } : undefined;
  };
  const pathOf = (frame?: Frame): TraceFrame[] => {
    if (!frame) return [];
    const { site, start, iteration = 0, outer } = frame;
    const place = placeOfSite(sites[site]);
    if (!place) return pathOf(outer);
    const { file, line, name } = place;
    const what = name ? ({ kind: 'call', name } as const) : ({ kind: 'loop', iteration } as const);
    return [...pathOf(outer), { ...what, file, line, start }];
  };

  return entries.flatMap(({ site, occurrence, frame, bits: [, start, ...bits] }) => {
    const { type, scalars, labels, stride } = sites[site] as AssignmentSite;
    const place = placeOfSite(sites[site]);
    if (!place) return [];
    const values = bits.map((each, at) =>
      scalars[at] === 'bool' ? each !== 0 : numberOf(each, scalars[at]),
    );
    const index = stride && Math.floor(start / stride);
    const occurrences = counts.get(site) ?? 0;
    return { ...place, index, type, values, labels, occurrence, occurrences, path: pathOf(frame) };
  });
}
