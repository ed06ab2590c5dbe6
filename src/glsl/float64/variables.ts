import type { Expression, ExpressionOf, Variable } from '../types/tree.ts';
import { partsOf, scalarsOf, type Type } from '../types/type.ts';
import { inMemory, inScalars, MOST_LOCAL, moved, type Place, scalarsIn } from './places.ts';
import type { Writing } from './writing.ts';

/** Gives a variable its place, if it has none yet, and its first value: zeros unless given, as in WebGL. */
export function declare({ script, places, indexed }: Writing, variable: Variable, scalars?: string[]): Place {
  const { type } = variable;
  const isLocal = type.size <= MOST_LOCAL && !indexed.has(variable);
  // A built-in function is written out at each call, with variables of that call's own.
  const known = script.builtIn ? undefined : places.get(variable);
  const place =
    known ?? (isLocal ? inScalars(script.locals(type.size)) : inMemory(script.reserve(type.size)));
  places.set(variable, place);
  if (scalars || isLocal) script.store(scalarsIn(place, type), scalars ?? new Array(type.size).fill('0'));
  else script.add(`memory.fill(0, ${place.address}, ${place.address} + ${type.size});`);
  return place;
}

export function placeOf(writing: Writing, node: Expression): Place {
  switch (node.kind) {
    case 'variable':
      // The language's own constants, such as `gl_MaxDrawBuffers`, are not declared.
      return (
        writing.places.get(node.variable) ?? inScalars(writing.expression(node.variable.value as Expression))
      );
    case 'field':
      return moved(placeOf(writing, node.base), node.offset);
    case 'swizzle': {
      const base = placeOf(writing, node.base);
      const components = node.components.map((index) => base.components?.[index] ?? index);
      return { ...base, scalar: (index) => base.scalar(node.components[index]), components };
    }
    case 'index':
      return indexed(writing, node);
    default:
      return inScalars(writing.expression(node));
  }
}

function indexed(writing: Writing, { base, index, type, at }: ExpressionOf<'index'>): Place {
  const { script } = writing;
  let place = placeOf(writing, base);
  if (index.kind === 'literal') return moved(place, index.value * type.size);

  // An index out of range takes the nearest element, as in browsers.
  const count = script.literal(partsOf(base.type)?.count ?? 0, 'int', at);
  const chosen = script.operate('[]', 'int', 'int', at, writing.expression(index)[0], count);
  const pickedBy = [...(place.pickedBy ?? []), chosen];
  if (!place.address) {
    const copy = inMemory(script.reserve(base.type.size));
    script.store(scalarsIn(copy, base.type), scalarsIn(place, base.type));
    place = copy;
  }
  const which = script.valueOf(chosen);
  const offset = place.components ? `[${place.components}][${which}]` : `${which} * ${type.size}`;
  return { ...inMemory(script.hold(`${place.address} + ${offset} | 0`)), pickedBy };
}

export function read(
  { script }: Writing,
  place: Place,
  { type, at }: { type: Type; at: Expression['at'] },
): string[] {
  const kinds = scalarsOf(type);
  return scalarsIn(place, type).map((code, index) =>
    (place.pickedBy ?? []).reduce(
      (value, by) => script.note({ operation: 'pick', scalar: kinds[index] }, at, value, by),
      script.hold(code),
    ),
  );
}
