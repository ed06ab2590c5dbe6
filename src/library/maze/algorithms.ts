import { type Algorithm, Carving } from './carving.ts';
import { depthFirstByRecursion, depthFirstByStack } from './depth-first.ts';
import { kruskal } from './kruskal.ts';
import type { Maze } from './maze.ts';
import { prim } from './prim.ts';
import { aldousBroder, wilson } from './random-walks.ts';

export const MAZE_ALGORITHMS = {
  recursive: depthFirstByRecursion,
  stack: depthFirstByStack,
  kruskal,
  prim,
  wilson,
  'aldous-broder': aldousBroder,
} satisfies Record<string, Algorithm>;

export interface MazeOptions {
  algorithm: keyof typeof MAZE_ALGORITHMS;
  columns: number;
  rows: number;
  seed: number;
}

/** A carving before its first move. */
export function startCarving({ algorithm, columns, rows, seed }: MazeOptions): Carving {
  if (!Object.hasOwn(MAZE_ALGORITHMS, algorithm)) {
    const names = Object.keys(MAZE_ALGORITHMS).join(', ');
    throw new RangeError(`Unknown maze algorithm "${algorithm}". Choose from: ${names}.`);
  }
  return new Carving(MAZE_ALGORITHMS[algorithm], columns, rows, seed);
}

/** A perfect maze: there is exactly one way between any two cells. */
export const carveMaze = (options: MazeOptions): Maze => startCarving(options).advance().maze;
