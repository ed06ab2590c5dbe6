// The built-in functions are written in GLSL, and go through the same passes as the shader that calls them.
// A declaration without a body applies the function's scalar form to each component, or is a primitive.
// Names that begin with an underscore are the library's own.

import { codeOf } from '../../preprocessor/tokens.ts';
import { parse } from '../../syntax/parse.ts';
import type { NodeOf, Prototype } from '../../syntax/tree.ts';
import { Context, type Language } from '../../types/context.ts';
import { takes } from '../../types/conversions.ts';
import { checkBody, checkSignature } from '../../types/routines.ts';
import type { Routine } from '../../types/tree.ts';
import { basic, type Type } from '../../types/type.ts';
import { constantEvaluator } from '../lower/constants.ts';
import { COMMON } from './common.ts';
import { GEOMETRY } from './geometry.ts';
import { PACKING } from './packing.ts';
import { MIPMAPPED, TEXTURES } from './textures.ts';
import { TRANSCENDENTALS } from './transcendentals.ts';

const GROUPS: [text: string, traits: Pick<Routine, 'isSealed' | 'branches'>][] = [
  [COMMON + GEOMETRY, {}],
  [TRANSCENDENTALS + PACKING, { isSealed: true }],
  [TEXTURES, { isSealed: true, branches: true }],
];

/** A function starts at the margin, with its type and its name. Only those that a shader calls are ever read. */
const sources = new Map<string, { texts: string[]; traits: object }>();
for (const [group, traits] of GROUPS) {
  let texts = [''];
  for (const line of group.split('\n')) {
    if (' }/'.includes(line.charAt(0))) texts[texts.length - 1] += `\n${line}`;
    else {
      const name = line.slice(line.indexOf(' ') + 1, line.indexOf('('));
      texts = [...(sources.get(name)?.texts ?? []), line];
      sources.set(name, { texts, traits });
    }
  }
}

const LANGUAGE: Language = {
  version: 300,
  builtIns: overloadsOf,
  mayOverload: () => true,
  evaluate: constantEvaluator(),
};

const GENERIC = { genType: 'float', genIType: 'int', genUType: 'uint', genBType: 'bool' } as const;

/** In it, `genType` and its kin name the types of this size. */
function contextFor(size: number): Context {
  const context = new Context(LANGUAGE);
  context.precisionOf = () => 'highp';
  for (const [name, scalar] of Object.entries(GENERIC)) context.provide(name, { type: basic(scalar, size) });
  return context;
}

const SIZED = [1, 2, 3, 4].map(contextFor);

const prototypeIn = (text: string) => parse(codeOf(text), LANGUAGE).declarations[0] as Prototype;

/** A body is read when it is first asked for. Checking a shader takes the signatures alone. */
function withBodyFrom(routine: Routine, text: string, size: number): void {
  Object.defineProperty(routine, 'body', {
    configurable: true,
    get() {
      delete routine.body;
      checkBody(contextFor(size), routine, prototypeIn(text).body as NodeOf<'block'>);
      return routine.body;
    },
  });
}

const known = new Map<string, Routine[]>();

/** Whether GLSL ES 3.00 has a function of this name. */
export const isBuiltIn = (name: string): boolean => sources.has(name) && !name.startsWith('_');

export function overloadsOf(name: string): readonly Routine[] {
  const source = sources.get(name);
  if (!source || known.has(name)) return known.get(name) ?? [];
  const routines: Routine[] = [];
  const find = (types: Type[]) => routines.find((routine) => takes(routine, types));
  const hasBody = (text: string) => text.includes('{');
  // Those with a body come first: they are the scalar forms of the others.
  for (const text of source.texts.toSorted((a, b) => Number(hasBody(b)) - Number(hasBody(a)))) {
    const head = prototypeIn(hasBody(text) ? `${text.slice(0, text.indexOf('{'))};` : text);
    for (const size of head.parameters.some(({ type }) => type.name in GENERIC) ? [1, 2, 3, 4] : [1]) {
      const routine = Object.assign(checkSignature(SIZED[size - 1], head), source.traits, {
        builtIn: true,
        name: name.replace(MIPMAPPED, ''),
      });
      const types = routine.parameters.map(({ type }) => type);
      if (find(types)) continue;
      if (hasBody(text)) withBodyFrom(routine, text, size);
      else if (routine.returns.size > 1)
        routine.scalarForm = find(types.map(({ scalar = 'int' }) => basic(scalar)));
      routines.push(routine);
    }
  }
  known.set(name, routines);
  return routines;
}
