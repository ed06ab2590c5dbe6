// Drafts as a file: a JSON list, in which each carries its version.
import { Problem } from '../problem.ts';
import { type Draft, readDraft, withVersion } from './draft.ts';

export const FILE_ENDING = '.diptych.json';
/** In bytes. A browser's store holds about a third of this. */
export const MAX_FILE = 16 * 2 ** 20;

export const formatFile = (drafts: readonly Draft[]): string =>
  `${JSON.stringify({ drafts: drafts.map(withVersion) }, null, 2)}\n`;

export function parseFile(text: string): Draft[] {
  let drafts: unknown;
  try {
    drafts = JSON.parse(text)?.drafts;
  } catch {
    throw new Problem('file', 'This file is not whole JSON. Was it cut short?');
  }
  if (!Array.isArray(drafts)) throw new Problem('file', 'This file holds no drafts.');
  return drafts.map((each) => readDraft(each, 'file'));
}
