import type { Version } from './preprocess.ts';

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

/** Says of a word what kind of keyword it is, if any. */
export function keywordsOf(version: Version): (word: string) => Keyword | undefined {
  const kinds = Object.keys(BOTH) as Keyword[];
  const patterns = kinds.map(
    (kind) => new RegExp(`^(${`${BOTH[kind]} ${ONLY[version][kind] ?? ''}`.trim().replace(/\s+/g, '|')})$`),
  );
  const known = new Map<string, Keyword | undefined>();
  return (word) => {
    if (!known.has(word)) known.set(word, kinds[patterns.findIndex((pattern) => pattern.test(word))]);
    return known.get(word);
  };
}
