// The built-in functions are written in GLSL, and go through the same passes as the shader that calls them.
// A declaration without a body applies the function's scalar form to each component, or is a primitive.
// Names that begin with an underscore are the library's own.

import { tokenise } from '../../preprocessor/tokens.ts';
import { parse } from '../../syntax/parse.ts';
import type { Version } from '../../syntax/preprocess.ts';
import type { Prototype } from '../../syntax/tree.ts';
import { takes } from '../../types/calls.ts';
import { Context } from '../../types/context.ts';
import { checkBody, checkSignature } from '../../types/routines.ts';
import type { Routine } from '../../types/tree.ts';
import { basic, type Type } from '../../types/type.ts';
import { constantEvaluator } from '../lower/lower.ts';
import { COMMON } from './common.ts';
import { GEOMETRY } from './geometry.ts';
import { PACKING } from './packing.ts';
import { TEXTURES } from './textures.ts';
import { TRANSCENDENTALS } from './transcendentals.ts';

const GROUPS: [text: string, traits: Pick<Routine, 'isSealed' | 'branches'>][] = [
  [COMMON + GEOMETRY, {}],
  [TRANSCENDENTALS + PACKING, { isSealed: true }],
  [TEXTURES, { isSealed: true, branches: true }],
];

/** A function starts at the margin. Only those that a shader calls are ever parsed. */
const texts = new Map<string, { text: string; traits: object }>();
for (const [group, traits] of GROUPS) {
  for (const text of group.split(/\n(?=\w)/)) {
    const name = /^\w+ (\w+)\(/.exec(text)?.[1];
    if (name) texts.set(name, { text: `${texts.get(name)?.text ?? ''}${text}\n`, traits });
  }
}

const GENERIC = /gen([IUB]?)Type/g;
const SCALARS = { '': 'float', I: 'int', U: 'uint', B: 'bool' } as const;

/** Writes a function out for each size that `genType` and its kin stand for. */
const forEachSize = (text: string): string =>
  text.includes('Type')
    ? [1, 2, 3, 4]
        .map((size) =>
          text.replace(GENERIC, (_, kind: keyof typeof SCALARS) => basic(SCALARS[kind], size).name),
        )
        .join('\n')
    : text;

const known = new Map<string, Routine[]>();

function overloadsOf(name: string): readonly Routine[] {
  const source = texts.get(name);
  if (!source || known.has(name)) return known.get(name) ?? [];
  const text = source.text
    .split(/\n(?=\w)/)
    .map(forEachSize)
    .join('\n');
  const nodes = parse({
    version: 300,
    tokens: tokenise(text).filter(({ kind }) => kind !== 'newline'),
  }) as Prototype[];
  const context = new Context({ version: 300, builtIns: overloadsOf, evaluate: constantEvaluator() });
  context.precisionOf = () => 'highp';

  const routines: Routine[] = [];
  const find = (types: Type[]) => routines.find((routine) => takes(routine, types));
  const bodies = new Map<Routine, Prototype['body']>();
  for (const node of nodes.toSorted((a, b) => Number(!a.body) - Number(!b.body))) {
    const routine = { ...checkSignature(context, node), ...source.traits, builtIn: true };
    if (find(routine.parameters.map(({ type }) => type))) continue;
    routines.push(routine);
    bodies.set(routine, node.body);
  }
  known.set(name, routines);
  for (const [routine, body] of bodies) {
    if (body) checkBody(context, routine, body);
    else if (routine.returns.size > 1)
      routine.scalarForm = find(routine.parameters.map(({ type }) => basic(type.scalar ?? 'int')));
  }
  return routines;
}

const NEW_IN_300 =
  /^(a?(sin|cos|tan)h|trunc|round.*|modf|is(nan|inf)|.*Bits.*|(un)?pack.*|outerProduct|transpose|determinant|inverse|tex.*)$/;

/** The built-in functions of one version of the language. */
export function builtInsOf(
  version: Version,
  extensions: ReadonlySet<string>,
): (name: string) => readonly Routine[] {
  return (name) => {
    if (name.startsWith('_')) return [];
    if (version === 300) return overloadsOf(name);

    const [, kind, form, suffix] = /^texture(2D|Cube)((?:Proj)?(?:Lod|Grad)?)(EXT)?$/.exec(name) ?? [];
    if (kind) {
      const exists = /Lod|Grad/.test(form) ? suffix && extensions.has('GL_EXT_shader_texture_lod') : !suffix;
      return exists
        ? overloadsOf(`texture${form}`).filter(
            ({ parameters }) => parameters[0].type.name === `sampler${kind}`,
          )
        : [];
    }
    if (
      NEW_IN_300.test(name) ||
      (/^(dFd[xy]|fwidth)$/.test(name) && !extensions.has('GL_OES_standard_derivatives'))
    )
      return [];
    const isOnFloats = /^(abs|sign|min|max|clamp|mix)$/.test(name);
    return overloadsOf(name).filter(
      ({ parameters }) => !isOnFloats || parameters.every(({ type }) => type.scalar === 'float'),
    );
  };
}
