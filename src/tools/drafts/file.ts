// Drafts as a file: a JSON list, in which each carries its version.
import * as v from 'valibot';
import { messageOf, Problem } from '../../common/problem.ts';
import { type Draft, readDraft, withVersion } from './draft.ts';

export const FILE_ENDING = '.diptych.json';
/** In bytes. It holds a p5 project of the largest size on each side, which no browser's store does. */
export const MAX_FILE = 128 * 2 ** 20;

/** A draft, with what a list of drafts shows of it. */
export interface Filed {
  draft: Draft;
  savedAt?: number;
  /** A data URL. */
  picture?: string;
}

const LATEST_DATE = 8.64e15;
const unlessDamaged = <Schema extends v.GenericSchema>(schema: Schema) =>
  v.fallback(v.optional(schema), undefined);
const LISTING = v.object({
  savedAt: unlessDamaged(v.pipe(v.number(), v.minValue(0), v.maxValue(LATEST_DATE))),
  picture: unlessDamaged(v.pipe(v.string(), v.maxLength(2 ** 16), v.startsWith('data:image/jpeg;base64,'))),
});

export function formatFile(all: readonly Filed[]): string {
  const drafts = all.map(({ draft, savedAt, picture }) => ({ ...withVersion(draft), savedAt, picture }));
  return `${JSON.stringify({ drafts }, null, 2)}\n`;
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Problem('file', `This file is not whole JSON. Was it cut short? ${messageOf(error)}`);
  }
}

/** A draft that is damaged costs no other, and is among the `faults`. */
export function parseFile(text: string): { drafts: Filed[]; faults: string[] } {
  const listed: unknown = Object(parseJson(text)).drafts;
  if (!Array.isArray(listed) || listed.length === 0) throw new Problem('file', 'This file holds no drafts.');
  const [drafts, faults]: [Filed[], string[]] = [[], []];
  for (const [index, each] of listed.entries()) {
    try {
      drafts.push({ draft: readDraft(each, 'draft'), ...v.parse(LISTING, each) });
    } catch (error) {
      faults.push(`Draft ${index + 1} of ${listed.length}: ${messageOf(error)}`);
    }
  }
  return { drafts, faults };
}
