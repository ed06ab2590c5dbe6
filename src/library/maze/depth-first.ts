// Depth-first search goes on for as long as it can, and backs up only when it must: long, winding passages.
import { type Carving, DONE, UNSEEN, WORKING } from './carving.ts';

/** By a stack of cells, which is the way back to the start. */
export function* depthFirstByStack(work: Carving): Generator<void, void> {
  const { maze, marks } = work;
  const stack = [0];
  while (stack.length > 0) {
    const cell = stack[stack.length - 1];
    marks[cell] = WORKING;
    work.head = cell;
    yield;

    const next = work.pickNeighbour(cell, UNSEEN);
    if (next < 0) {
      marks[cell] = DONE;
      stack.pop();
    } else {
      maze.carve(cell, next);
      stack.push(next);
    }
  }
}

/** By recursion. It makes the very same moves: the calls in progress are the stack. */
export function depthFirstByRecursion(work: Carving): Generator<void, void> {
  return trampoline(visit(work, 0));
}

/** Yields nothing after a move, and another call to have that one run first. */
type Call = Generator<Call | undefined, void>;

function* visit(work: Carving, cell: number): Call {
  work.marks[cell] = WORKING;
  for (;;) {
    work.head = cell;
    yield;

    const next = work.pickNeighbour(cell, UNSEEN);
    if (next < 0) break;
    work.maze.carve(cell, next);
    yield visit(work, next);
  }
  work.marks[cell] = DONE;
}

/** JavaScript's own call stack overflows at about ten thousand calls, so the calls wait in an array. */
function* trampoline(first: Call): Generator<void, void> {
  const calls = [first];
  while (calls.length > 0) {
    const { done, value } = calls[calls.length - 1].next();
    if (done) calls.pop();
    else if (value) calls.push(value);
    else yield;
  }
}
