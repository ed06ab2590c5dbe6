import type { LoadedTwins } from '../node/load.ts';
import type { Session } from '../node/session.ts';
import { findSketches, nameOf } from '../node/sketchbook.ts';
import { type Finding, findingOf } from '../problem.ts';
import { plain, progress } from './output.ts';

export interface Failure {
  name: string;
  verdict: 'error';
  findings: Finding[];
}

export const isFailure = (result: object): result is Failure =>
  'verdict' in result && result.verdict === 'error';

export interface Turn {
  twins: LoadedTwins;
  /** The target as it was typed. */
  target: string;
  onProgress(share: number): void;
}

/**
 * Runs a command on each target, or on the whole sketchbook if there is none, and then closes the session.
 * A target that fails is reported on standard error, sets exit status 2, and does not stop the others.
 */
export async function eachTarget<T>(
  session: Session,
  targets: string[],
  work: (turn: Turn) => Promise<T>,
): Promise<(T | Failure)[]> {
  const results: (T | Failure)[] = [];
  try {
    const all = targets.length > 0 ? targets : findSketches().map(({ id }) => id);
    for (const [index, target] of all.entries()) {
      const label = all.length > 1 ? `[${index + 1}/${all.length}] ${target}` : target;
      progress.show(label);
      session.onProgress = ({ task, share }) =>
        share < 1 ? progress.show(`${label}: ${task}`, share) : progress.show(label);
      try {
        results.push(
          await work({
            twins: await session.load(target),
            target,
            onProgress: (share) => progress.show(label, share),
          }),
        );
      } catch (error) {
        const finding = findingOf(error);
        progress.clear();
        console.error(plain(`error: ${finding.file ? '' : `${target}: `}${finding.message}`));
        results.push({ name: nameOf(target), verdict: 'error', findings: [finding] });
        process.exitCode = 2;
      }
    }
  } finally {
    progress.clear();
    await session.close();
  }
  return results;
}
