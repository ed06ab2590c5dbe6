// These two are slow, but fair: every perfect maze is as likely as every other.
import { type Carving, DONE, UNSEEN, WORKING } from './carving.ts';

/** David Aldous's and Andrei Broder's: wanders at random, and carves its way into each cell that is new. */
export function* aldousBroder(work: Carving): Generator<void, void> {
  const { maze, marks } = work;
  work.head = work.pick(maze.cells);
  marks[work.head] = DONE;
  while (maze.passages < maze.cells - 1) {
    yield;
    const next = work.pickNeighbour(work.head);
    if (marks[next] === UNSEEN) maze.carve(work.head, next);
    marks[next] = DONE;
    work.head = next;
  }
}

/** David Wilson's: wanders from a new cell until it meets the maze, erasing its loops, and carves what is left. */
export function* wilson(work: Carving): Generator<void, void> {
  const { maze, marks, walk } = work;
  marks[work.pick(maze.cells)] = DONE;
  for (let start = 0; start < maze.cells; start++) {
    let cell = start;
    while (marks[cell] !== DONE) {
      // Back on its own track, the walk forgets the loop.
      while (marks[cell] === WORKING) marks[walk.pop() as number] = UNSEEN;
      marks[cell] = WORKING;
      walk.push(cell);
      work.head = cell;
      yield;
      cell = work.pickNeighbour(cell);
    }

    while (walk.length > 0) {
      const before = walk.pop() as number;
      maze.carve(cell, before);
      marks[before] = DONE;
      cell = before;
    }
  }
}
