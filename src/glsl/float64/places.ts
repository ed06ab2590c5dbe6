// Where variables live. GLSL has no recursion, so one that cannot be JavaScript's own has a fixed address in `memory`.
import type { Position } from '../source/error.ts';
import { childrenOf, type Expression, rootOf, type Statement, type Variable } from '../types/tree.ts';
import { isMatrix, partAt, partsOf, scalarsOf, type Type } from '../types/type.ts';
import type { Script } from './script.ts';
import type { Site } from './tape.ts';

/** A variable, or the part of it that fields, swizzles and indexes pick. */
export interface Place {
  /** The text that its nth scalar is read and assigned by. */
  scalar(index: number): string;
  /** Where it starts, if it lies in `memory`, and a swizzle's offsets from there. */
  address?: string;
  components?: number[];
  /** The indexes that picked it while the shader ran. */
  pickedBy?: string[];
}

/** Larger variables are kept in memory, and have no entries of their own on a tape. */
export const MOST_LOCAL = 16;

export const inMemory = (address: number | string): Place => ({
  scalar: (index) => `memory[${address} + ${index}]`,
  address: String(address),
});

export const inScalars = (scalars: readonly string[]): Place => ({ scalar: (index) => scalars[index] });

export const moved = ({ scalar, address, pickedBy }: Place, by: number): Place => ({
  scalar: (index) => scalar(index + by),
  address: address && `${address} + ${by}`,
  pickedBy,
});

export const scalarsIn = ({ scalar }: Place, { size }: Type): string[] =>
  Array.from({ length: size }, (_, index) => scalar(index));

/** The variables that these statements take an index into, other than a literal one. */
export function indexedIn(
  nodes: readonly (Statement | Expression | undefined)[],
  found = new Set<unknown>(),
) {
  for (const node of nodes) {
    if (node?.kind === 'index' && node.index.kind !== 'literal') found.add(rootOf(node.base));
    if (node) indexedIn(childrenOf(node), found);
  }
  return found as Set<Variable>;
}

/** Says on the tape that these scalars are given to `name`. */
export function named(
  script: Script,
  name: string | undefined,
  type: Type,
  at: Position,
  scalars: string[],
  argument?: Site['argument'],
): string[] {
  if (!script.mode.isTaped || script.builtIn || type.size > MOST_LOCAL) return scalars;
  const [names, kinds] = [name === undefined ? [] : namesOf(name, type), scalarsOf(type)];
  return scalars.map((each, i) =>
    script.note({ operation: '=', scalar: kinds[i], name: names[i], argument }, at, each),
  );
}

/** Of each of a value's scalars: `p.x`, `lights[1].colour.z`. */
export function namesOf(name: string, type: Type): string[] {
  if (type.fields) return type.fields.flatMap((field) => namesOf(`${name}.${field.name}`, field.type));
  const count = partsOf(type)?.count;
  if (!count) return [name];
  return Array.from({ length: count }, (_, index) =>
    type.element || isMatrix(type)
      ? namesOf(`${name}[${index}]`, partAt(type, index))
      : `${name}.${'xyzw'[index]}`,
  ).flat();
}

/** What is assigned to, in short. */
export function nameOf(target: Expression): string {
  if (target.kind === 'field') return `${nameOf(target.base)}.${target.name}`;
  if (target.kind === 'index') return `${nameOf(target.base)}[]`;
  if (target.kind !== 'swizzle') return rootOf(target)?.name ?? '';
  return `${nameOf(target.base)}.${target.components.map((index) => 'xyzw'[index]).join('')}`;
}
