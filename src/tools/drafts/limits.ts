// What a draft declares is handled by the page itself, where nothing could stop work that takes too long.
import { Problem } from '../../common/problem.ts';
import { FILES } from './draft.ts';

/** Roughly how many ways there are to go on from a repeat, and from a choice, in a text of the longest length. */
const WAYS: Record<string, number> = { '*': 64, '+': 64, '{': 64, '?': 2, '|': 2 };
const MOST_WAYS = 2 ** 22;
const LONGEST_PATTERN = 500;
export const MOST_ENTRIES = 200;

/** Refuses a sketch that would take long to build controls for, or whose text patterns might take long to match. */
export function checkLimits(declared: unknown, file = FILES.cpu): void {
  const { params, presets, stages } = Object(declared);
  const refusal = (message: string) => new Problem('limit', message, { file });
  for (const [name, all] of Object.entries({ params, presets, stages }))
    if (Object.keys(Object(all)).length > MOST_ENTRIES)
      throw refusal(`In the page, a sketch has at most ${MOST_ENTRIES} ${name}.`);
  for (const [name, param] of Object.entries(Object(params))) {
    const { pattern } = Object(param);
    if (typeof pattern !== 'string' || isQuick(pattern)) continue;
    const message = `params.${name}.pattern: In the page, a pattern repeats no group, and has at most three repeats in a row.`;
    throw refusal(message);
  }
}

function isQuick(pattern: string): boolean {
  if (pattern.length > LONGEST_PATTERN) return false;
  const signs = pattern.replace(/\\.|\[(\\.|[^\\\]])*\]/gs, 'x').replaceAll('(?', '(');
  if (/\)[*+{]/.test(signs)) return false;
  let [depth, ways] = [0, 1];
  for (const sign of signs) {
    depth += sign === '(' ? 1 : sign === ')' ? -1 : 0;
    ways = sign === '|' && depth === 0 ? 1 : ways * (WAYS[sign] ?? 1);
    // A stray bracket would close the group that the pattern is put in.
    if (ways > MOST_WAYS || depth < 0) return false;
  }
  return true;
}
