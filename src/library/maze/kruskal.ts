import { type Carving, DONE } from './carving.ts';
import { DisjointSets } from './disjoint-sets.ts';
import { EAST, NORTH } from './maze.ts';

/** Joseph Kruskal's: takes the walls in random order, and opens each that stands between two sets of cells. */
export function* kruskal(work: Carving): Generator<void, void> {
  const { maze, marks } = work;
  work.sets = new DisjointSets(maze.cells);

  // Wall 2n is east of cell n, and wall 2n + 1 north of it.
  const walls = new Int32Array(2 * maze.cells);
  for (let wall = 0; wall < walls.length; wall++) {
    const place = work.pick(wall + 1);
    walls[wall] = walls[place];
    walls[place] = wall;
  }

  for (let i = 0; maze.passages < maze.cells - 1; i++) {
    const cell = walls[i] >> 1;
    const other = maze.neighbour(cell, walls[i] & 1 ? NORTH : EAST);
    if (other < 0 || !work.sets.join(cell, other)) continue;
    maze.carve(cell, other);
    marks[cell] = marks[other] = DONE;
    work.head = cell;
    yield;
  }
  // A maze of one cell has no wall to open.
  marks[0] = DONE;
}
