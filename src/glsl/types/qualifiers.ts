import { fail } from '../source/error.ts';
import { isPrecision } from '../syntax/keywords.ts';
import type { Qualifier } from '../syntax/tree.ts';
import type { Context } from './context.ts';
import type { Precision } from './tree.ts';

const PRECISION = 'lowp mediump highp';

/** What may stand before a type in each place: at most one word of each group, in this order. */
const ALLOWED = {
  'a global variable': [
    'invariant layout',
    'layout',
    'smooth flat',
    'centroid',
    'const uniform varying in out',
    PRECISION,
  ],
  'a local variable': ['const', PRECISION],
  'a parameter': ['const', 'in out inout', PRECISION],
  'a uniform block': ['layout', 'uniform'],
  'a member of a uniform block': ['layout', 'uniform', PRECISION],
  'a result': [PRECISION],
  'this type': [PRECISION],
};

export type Setting = keyof typeof ALLOWED;

export interface Qualified {
  words: Set<string>;
  precision?: Precision;
  location?: number;
}

export function readQualifiers(
  context: Context,
  qualifiers: readonly Qualifier[],
  setting: Setting,
): Qualified {
  if (context.dialect || qualifiers.length === 0)
    return { words: new Set(qualifiers.map(({ text }) => text)) };
  const groups = ALLOWED[setting].map((group) => group.split(' '));
  const result: Qualified = { words: new Set() };
  let next = 0;
  for (const { at, text, layout = [] } of qualifiers) {
    if (!groups.flat().includes(text)) fail(at, `"${text}" cannot qualify ${setting}.`);
    const from = next;
    next = groups.findIndex((group, index) => index >= from && group.includes(text)) + 1;
    if (next === 0) fail(at, `"${text}" cannot come after "${[...result.words].at(-1)}".`);
    result.words.add(text);
    if (isPrecision(text)) result.precision = text as Precision;

    for (const { name, value: written } of layout) {
      const isWhole = written?.kind === 'literal' && written.type.endsWith('int');
      const value = isWhole ? written.value : written && fail(name, 'Expected a whole number.');
      const fits =
        setting === 'a global variable'
          ? name.text === 'location' && value !== undefined
          : value === undefined &&
            (/^(row|column)_major$/.test(name.text) ||
              (setting === 'a uniform block' && /^(shared|packed|std140)$/.test(name.text)));
      if (!fits) fail(name, `The layout "${name.text}" cannot qualify ${setting} in this way.`);
      result.location = value;
    }
  }
  return result;
}
