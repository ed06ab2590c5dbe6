import type { Range } from '../../../javascript/instrument.ts';

/** A piece of a text, and what takes its place. */
export type Splice = [range: Range, text: string];

export const swapped = (text: string, a: Range, b: Range): Splice[] => [
  [a, text.slice(...b)],
  [b, text.slice(...a)],
];

/** With the digits that float32 can hold. */
export const shortest = (value: number): string =>
  String(Number.isInteger(value) ? value : Number(value.toPrecision(8)));

/** The one line that the splices change, counted from 1, and what it becomes. Nothing if they overlap, or change more. */
export function spliceLine(text: string, splices: Splice[]): { line: number; after: string } | undefined {
  let [result, kept] = ['', 0];
  for (const [[start, end], by] of splices.toSorted((a, b) => a[0][0] - b[0][0])) {
    if (start < kept || end < start) return undefined;
    result += text.slice(kept, start) + by;
    kept = end;
  }
  const [before, after] = [text, result + text.slice(kept)].map((each) => each.split('\n'));
  const changed = after.flatMap((line, index) => (line === before[index] ? [] : index));
  if (changed.length !== 1 || before.length !== after.length) return undefined;
  return { line: changed[0] + 1, after: after[changed[0]] };
}
