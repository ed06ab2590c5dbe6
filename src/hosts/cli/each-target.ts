import { resolve } from 'node:path';
import { type Finding, findingOf } from '../../common/problem.ts';
import { type Failure, plain } from '../../tools/report/result.ts';

import { shownSketches } from '../node/files/shown-sketches.ts';
import { SketchFinder } from '../node/files/sketch-finder.ts';
import { nameOf } from '../node/files/sketchbook.ts';
import { isStored } from '../node/files/stored.ts';
import { locate } from '../node/load/locate.ts';
import type { Target } from '../node/load/references.ts';
import type { TargetOptions } from '../node/load/target.ts';
import type { VerifyRequest } from '../node/requests/request.ts';
import type { Session } from '../node/session.ts';
import { progress } from './output.ts';

export interface Turn {
  target: Target;
  /** Its place among the targets. */
  index: number;
  onProgress(share: number): void;
}

/**
 * Runs a command on each target, or on the whole sketchbook if there is none, and then closes the session.
 * A target that fails is reported on standard error, sets exit status 2, and does not stop the others.
 */
export async function eachTarget<T>(
  session: Session,
  targets: readonly (string | VerifyRequest)[],
  work: (turn: Turn) => Promise<T>,
  options: TargetOptions = {},
): Promise<(T | Failure)[]> {
  const results: (T | Failure)[] = [];
  const finder = new SketchFinder();
  try {
    const all = targets.length > 0 ? targets : shownSketches().map(({ id }) => id);
    for (const [index, each] of all.entries()) {
      const { target, ...own }: VerifyRequest = typeof each === 'string' ? { target: each } : each;
      const label = all.length > 1 ? `[${index + 1}/${all.length}] ${target}` : target;
      progress.show(label);
      session.onProgress = ({ task, share }) =>
        share < 1 ? progress.show(`${label}: ${task}`, share) : progress.show(label);
      let loaded: Target | undefined;
      try {
        loaded = await session.load(target, { ...options, ...own, finder });
        if (loaded.warnings) warn(loaded.id, loaded.warnings);
        results.push(
          await work({ target: loaded, index, onProgress: (share) => progress.show(label, share) }),
        );
      } catch (error) {
        results.push(fail(own.name ?? nameOf(target), locate(error, loaded?.origin), target));
      }
    }
  } finally {
    progress.clear();
    await session.close();
  }
  return results;
}

/** Reports an error, and makes the command's exit status 2. */
export function fail(name: string, error: unknown, target?: string): Failure {
  const finding = findingOf(error);
  progress.clear();
  console.error(
    plain(
      `error: ${!target || (finding.file && !isInside(finding.file, target)) ? '' : `${target}: `}${finding.message}`,
    ),
  );
  process.exitCode = 2;
  return { name, verdict: 'error', findings: [finding] };
}

/** A draft's twins have no files of their own, so their names do not tell whose they are. */
const isInside = (file: string, target: string): boolean =>
  isStored(target) && !resolve(target).startsWith(resolve(file));

/** For commands whose output has no place for findings. */
export function warn(name: string, findings: readonly Finding[]): void {
  progress.clear();
  for (const { kind, message } of findings) console.error(plain(`${name}: ${kind}: ${message}`));
}
