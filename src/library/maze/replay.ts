import { type MazeOptions, startCarving } from './algorithms.ts';
import type { Carving } from './carving.ts';
import type { Maze } from './maze.ts';

const MOVES_BETWEEN_REPORTS = 50_000;

/** The latest maze: its whole run, and a second run that has come part of the way. */
let kept: { key: string; whole: Carving; partial: Carving } | undefined;

/**
 * For `prepare`: a carving as it stands at `step`, and the maze that it will be. Yields the share that is done.
 * A step is one move, or as many as it takes to finish by `lastStep`. A later step goes on from the one before.
 */
export function* carvingAt(
  options: MazeOptions,
  step: number,
  lastStep: number,
): Generator<number, { now: Carving; finished: Maze }> {
  const key = [options.algorithm, options.columns, options.rows, options.seed].join();
  if (kept?.key !== key) kept = { key, whole: startCarving(options), partial: startCarving(options) };
  const runs = kept;

  // Only the whole run can tell how many moves there are.
  const { whole } = runs;
  const firstPart = whole.isFinished ? 0 : lastStep / (lastStep + (step < lastStep ? step : 0));
  while (!whole.advance(MOVES_BETWEEN_REPORTS).isFinished)
    yield (firstPart * whole.maze.passages) / whole.maze.cells;
  const moves = Math.max(step, Math.round((step * whole.moves) / lastStep));
  if (moves > whole.moves || step >= lastStep) return { now: whole, finished: whole.maze };

  for (let partial = runs.partial; ; ) {
    if (partial.moves > moves) partial = runs.partial = startCarving(options);
    if (partial.advance(Math.min(moves - partial.moves, MOVES_BETWEEN_REPORTS)).moves === moves)
      return { now: partial, finished: whole.maze };
    yield firstPart + ((1 - firstPart) * partial.moves) / moves;
  }
}
