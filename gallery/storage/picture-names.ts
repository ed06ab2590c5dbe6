// A kept picture is named after its file and its checksum, as in `cat-1a2b3c4d.jpg`, so one name is one picture anywhere.
import { formatPairs } from '../../src/core/state/query.ts';

const MARK = /-([\da-f]{8})(\.\w+)$/;

export const markIn = (name: string): string | undefined => MARK.exec(name)?.[1];

/** As its owner knows it. Nothing for a picture that is not one of theirs. */
export const givenNameOf = (name = ''): string | undefined => markIn(name) && name.replace(MARK, '$2');

/** A query without the settings that name kept pictures, and those names. */
export function withoutPictures(query: string): { query: string; left: string[] } {
  const pairs = [...new URLSearchParams(query)];
  return {
    query: formatPairs(pairs.filter(([, text]) => !markIn(text))),
    left: pairs.map(([, text]) => text).filter(markIn),
  };
}
