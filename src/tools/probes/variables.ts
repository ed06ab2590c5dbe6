// What the debugger adds to a shader as it is compiled.
import type { Flow } from '../../glsl/compiler/ir/flow.ts';
import type { Value } from '../../glsl/compiler/ir/form.ts';
import type { Probe } from '../../glsl/compiler/lower/probe.ts';
import { type Scalar, scalarsOf, type Type } from '../../glsl/types/type.ts';
import type { Site, Sites } from './sites.ts';

/** Its records hold how many calls and loops lie around it, where its part starts, and then the values. */
export interface AssignmentSite extends Site {
  kind: 'assignment';
  type: string;
  scalars: Scalar[];
  /** A name for each scalar: `.x`, `[2].colour.y`. */
  labels: string[];
  /** If only one element of a large array is recorded: the size of an element. */
  stride?: number;
}

function labelsOf(type: Type): string[] {
  const within = (prefix: string, part: Type) => labelsOf(part).map((label) => prefix + label);
  const { fields, element, length } = type;
  if (fields) return fields.flatMap((field) => within(`.${field.name}`, field.type));
  if (element) return Array.from({ length }, (_, index) => within(`[${index}]`, element)).flat();
  return Array.from({ length: type.size }, (_, index) => {
    const column = type.columns > 1 ? `[${Math.floor(index / type.rows)}]` : '';
    return type.size > 1 ? `${column}.${'xyzw'[index % type.rows]}` : '';
  });
}

/** Records every assignment, call and turn of a loop. */
export function traceProbe(flow: Flow, sites: Sites): Probe {
  return {
    assigned({ name, type, at, values, part, depth }) {
      const shown = part?.type ?? type;
      const site: AssignmentSite = {
        kind: 'assignment',
        name,
        line: at.line,
        size: 2 + values.length,
        type: shown.name,
        scalars: scalarsOf(shown),
        labels: labelsOf(shown),
        stride: part && (type.element?.size ?? 1),
      };
      flow.record(sites.numberOf(site), [flow.int(depth), part?.start ?? flow.int(0), ...values]);
    },
    entered(kind, name, { line }, depth) {
      flow.record(sites.numberOf({ kind, name, line, size: 1 }), [flow.int(depth)]);
    },
  };
}

/** A variable as one line leaves it. */
export interface Shown {
  /** In the built program. */
  line: number;
  names: string[];
  /** Which time that the line runs, from 0. The last, unless given. */
  occurrence?: number;
  /** One scalar of it, in grey. Its first three, as red, green and blue, unless given. */
  component?: number;
}

/** Paints a variable in place of the picture. Alpha counts the channels that hold it: 0 where the line never runs. */
export function showProbe(flow: Flow, { line, names, occurrence, component }: Shown): Probe {
  const [colour, count] = [{}, {}];
  flow.assign(colour, new Array(4).fill(flow.float(0)));
  flow.assign(count, [flow.int(0)]);
  const asFloat = (value: Value, scalar: Scalar) => {
    if (scalar === 'bool') return flow.op('and', value, flow.float(1));
    return scalar === 'float' ? value : flow.op(scalar === 'int' ? 'intToFloat' : 'uintToFloat', value);
  };
  return {
    assigned({ name, type, at, values, part }) {
      if (at.line !== line || !names.includes(name)) return;
      const floats = scalarsOf(part?.type ?? type).map((scalar, index) => asFloat(values[index], scalar));
      const grey = component === undefined && floats.length > 1 ? undefined : floats[component ?? 0];
      const painted = [0, 1, 2]
        .map((channel) => grey ?? floats[channel] ?? flow.float(0))
        .concat(flow.float(grey ? 3 : Math.min(floats.length, 3)));
      const [seen] = flow.read(count);
      const isWanted =
        occurrence === undefined ? flow.bool(true) : flow.op('ieq', seen, flow.int(occurrence));
      const next = flow
        .read(colour)
        .map((old, channel) => flow.op('select', isWanted, painted[channel], old));
      flow.assign(colour, next);
      flow.assign(count, [flow.op('iadd', seen, flow.int(1))]);
    },
    output: () => flow.read(colour),
  };
}
