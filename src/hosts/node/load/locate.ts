// Errors out of a user's code know only their place in the bundle.
import { SourceMap } from 'node:module';
import { resolve } from 'node:path';
import { Problem } from '../../../common/problem.ts';
import { ownPath, shownPath } from '../files/paths.ts';
import type { Bundle } from './bundle.ts';

/** Points a problem at the innermost line of the user's own code that its cause came through. */
export function locate(error: unknown, origin?: Pick<Bundle, 'entry' | 'map'>): unknown {
  if (!origin || !(error instanceof Problem) || !(error.cause || error.finding.kind === 'reference'))
    return error;
  const sourceMap = new SourceMap(JSON.parse(origin.map));
  const stack = error.cause instanceof Error ? (error.cause.stack ?? '') : '';
  const places = [...stack.matchAll(/data:text\/javascript[^:\s]*:(\d+):(\d+)/g)].flatMap(
    ([, line, column]) => {
      const found = sourceMap.findEntry(Number(line) - 1, Number(column) - 1);
      return 'originalSource' in found
        ? [{ file: resolve(found.originalSource), line: found.originalLine + 1 }]
        : [];
    },
  );
  const { file, line } = places.find((place) => !place.file.startsWith(ownPath('src/'))) ?? {
    file: origin.entry,
  };
  return new Problem(error.finding.kind, error.reason, { file: shownPath(file), line });
}
