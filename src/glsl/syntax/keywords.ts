import type { Edition, Version } from '../preprocessor/rules.ts';

export type Keyword = 'type' | 'qualifier' | 'other' | 'reserved';

const BOTH = {
  type: 'void float int bool [bi]?vec[234] mat[234] sampler2D samplerCube',
  qualifier: 'const uniform in out inout invariant lowp mediump highp',
  other: 'break continue do for while if else true false discard return precision struct',
  reserved: `asm class union enum typedef template this goto inline noinline volatile public static extern external
    interface long short double half fixed unsigned superp input output [hdf]vec[234] sizeof cast namespace using
    sampler1D sampler1DShadow sampler[23]DRect sampler2DRectShadow`,
};

const ONLY: Record<Version, Partial<typeof BOTH>> = {
  100: { qualifier: 'attribute varying', reserved: 'packed switch default flat sampler3D sampler2DShadow' },
  300: {
    type: 'uint uvec[234] mat[234]x[234] [iu]?sampler(2D|3D|Cube|2DArray) sampler(2D|Cube|2DArray)Shadow',
    qualifier: 'layout centroid flat smooth',
    other: 'switch case default',
    reserved: `attribute varying coherent restrict readonly writeonly resource atomic_uint noperspective patch sample
      subroutine common partition active filter [iu]?image([123]D|Cube|[12]DArray|Buffer) image[12]D(Array)?Shadow
      [iu]?sampler(1D|1DArray|2DRect|Buffer|2DMS|2DMSArray) sampler1DArrayShadow`,
  },
};

const KINDS = Object.keys(BOTH) as Keyword[];

const patternsOf = (only: Partial<typeof BOTH>): RegExp[] =>
  KINDS.map((kind) => new RegExp(`^(${`${BOTH[kind]} ${only[kind] ?? ''}`.trim().replace(/\s+/g, '|')})$`));

const PATTERNS = {
  100: patternsOf(ONLY[100]),
  300: patternsOf(ONLY[300]),
  lenient: patternsOf({
    ...ONLY[300],
    qualifier: `${ONLY[300].qualifier} varying noperspective sample precise`,
  }),
};

/** What kind of keyword a word is, if any. */
export const keywordOf = (word: string, { version, dialect }: Edition): Keyword | undefined =>
  KINDS[PATTERNS[dialect ? 'lenient' : version].findIndex((pattern) => pattern.test(word))];

/** Whether a keyword is younger than the dialect may be, so that a shader can take it for a name of its own. */
export const mayBeOwn = (word: string, { dialect }: Edition): boolean =>
  dialect === 'es300'
    ? word === 'precise'
    : dialect !== undefined && (word === 'flat' || !keywordOf(word, { version: 100 }));

export const isPrecision = (word: string): boolean =>
  word === 'highp' || word === 'mediump' || word === 'lowp';
