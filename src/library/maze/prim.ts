import { type Carving, DONE, UNSEEN, WORKING } from './carving.ts';

/** After Vojtěch Jarník and Robert Prim: one tree grows, each time by a random cell of its frontier. */
export function* prim(work: Carving): Generator<void, void> {
  const { maze, marks } = work;
  const frontier = [work.pick(maze.cells)];
  while (frontier.length > 0) {
    // The last cell fills the gap, so that nothing has to shift.
    const place = work.pick(frontier.length);
    const cell = frontier[place];
    frontier[place] = frontier[frontier.length - 1];
    frontier.pop();

    const inTree = work.pickNeighbour(cell, DONE);
    if (inTree >= 0) maze.carve(cell, inTree);
    marks[cell] = DONE;

    for (let side = 0; side < 4; side++) {
      const other = maze.neighbour(cell, side);
      if (other < 0 || marks[other] !== UNSEEN) continue;
      marks[other] = WORKING;
      frontier.push(other);
    }
    work.head = cell;
    yield;
  }
}
