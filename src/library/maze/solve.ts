import { type Maze, opposite } from './maze.ts';

/** How many passages each cell is from `start`, by breadth-first search. -1 where there is no way. */
export function distancesFrom(maze: Maze, start: number): Int32Array {
  const distances = new Int32Array(maze.cells).fill(-1);
  const queue = new Int32Array(maze.cells);
  distances[start] = 0;
  queue[0] = start;
  for (let next = 0, end = 1; next < end; next++) {
    const cell = queue[next];
    for (let side = 0; side < 4; side++) {
      if (!maze.isOpen(cell, side)) continue;
      const other = maze.neighbour(cell, side);
      if (distances[other] >= 0) continue;
      distances[other] = distances[cell] + 1;
      queue[end++] = other;
    }
  }
  return distances;
}

/** The cells on a shortest way from the start of `distances` to `goal`, both included. Empty if there is none. */
export function wayTo(maze: Maze, distances: Int32Array, goal: number): number[] {
  const way = new Array<number>(distances[goal] + 1);
  for (let cell = goal, left = distances[goal]; left >= 0; left--) {
    way[left] = cell;
    for (let side = 0; side < 4 && cell === way[left]; side++) {
      const other = maze.neighbour(cell, side);
      if (maze.isOpen(cell, side) && distances[other] === left - 1) cell = other;
    }
  }
  return way;
}

/** For each cell, the set of its sides that a chain of neighbours passes through. */
export function sidesAlong(maze: Maze, chain: readonly number[]): Uint8Array {
  const sides = new Uint8Array(maze.cells);
  for (let i = 1; i < chain.length; i++) {
    const side = maze.sideTowards(chain[i - 1], chain[i]);
    sides[chain[i - 1]] |= 1 << side;
    sides[chain[i]] |= 1 << opposite(side);
  }
  return sides;
}
