import { hash, seedAt } from '../hash.ts';
import type { DisjointSets } from './disjoint-sets.ts';
import { Maze } from './maze.ts';

/** A cell that the algorithm has not come to. */
export const UNSEEN = 0;
/** A cell on the stack, in the frontier or on the walk. */
export const WORKING = 1;
export const DONE = 2;

/** An algorithm carves one move at a time, and yields after each. */
export type Algorithm = (work: Carving) => Generator<void, void>;

/** A maze while it is carved, with the working state of its algorithm. */
export class Carving {
  readonly maze: Maze;
  /** `UNSEEN`, `WORKING` or `DONE` for each cell. */
  readonly marks: Uint8Array;
  /** The cell of the latest move, or -1 before the first and after the last. */
  head = -1;
  /** Wilson's walk, from where it began to its head. */
  readonly walk: number[] = [];
  /** Kruskal's sets. */
  sets?: DisjointSets;
  moves = 0;
  isFinished = false;

  readonly #seed: number;
  readonly #moves: Generator<void, void>;
  readonly #choices = new Int32Array(4);
  #draws = 0;

  constructor(algorithm: Algorithm, columns: number, rows: number, seed: number) {
    this.maze = new Maze(columns, rows);
    this.marks = new Uint8Array(this.maze.cells);
    this.#seed = seed;
    this.#moves = algorithm(this);
  }

  /** Makes so many moves, or all that are left. */
  advance(count = Infinity): this {
    for (let i = 0; i < count && !this.isFinished; i++) {
      if (this.#moves.next().done) this.isFinished = true;
      else this.moves++;
    }
    if (this.isFinished) this.head = -1;
    return this;
  }

  /** The next random whole number below `count`. */
  pick(count: number): number {
    this.#draws = (this.#draws + 1) | 0;
    return ((hash(seedAt(this.#draws, 0, this.#seed)) / 2 ** 32) * count) | 0;
  }

  /** A random one of a cell's neighbours, or of those with a given mark. -1 if there is none. */
  pickNeighbour(cell: number, mark?: number): number {
    let count = 0;
    for (let side = 0; side < 4; side++) {
      const other = this.maze.neighbour(cell, side);
      if (other >= 0 && (mark === undefined || this.marks[other] === mark)) this.#choices[count++] = other;
    }
    return count === 0 ? -1 : this.#choices[this.pick(count)];
  }
}
