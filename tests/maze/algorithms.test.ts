import {
  carveMaze,
  carvingAt,
  DONE,
  distancesFrom,
  EAST,
  MAZE_ALGORITHMS,
  Maze,
  NORTH,
  sidesAlong,
  startCarving,
  WORKING,
  wayTo,
} from 'diptych';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { deadEndShare, isPerfect } from './measures.ts';

const ALGORITHMS = Object.keys(MAZE_ALGORITHMS);
const side = fc.oneof(fc.constant(1), fc.integer({ min: 1, max: 24 }));
const shape = fc.record({ columns: side, rows: side, seed: fc.nat(2 ** 24 - 1) });
const always = (holds) => fc.assert(fc.property(shape, holds), { seed: 1, numRuns: 100 });

function drain(generator) {
  for (const shares = []; ; ) {
    const { done, value } = generator.next();
    if (done) return { shares, value };
    shares.push(value);
  }
}

/** How often each different maze comes up. */
function tally(algorithm, size, draws) {
  const counts = new Map();
  for (let seed = 0; seed < draws; seed++) {
    const key = carveMaze({ algorithm, columns: size, rows: size, seed }).sides.join();
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return [...counts.values()];
}

describe.each(ALGORITHMS)('%s', (algorithm) => {
  test('carves a perfect maze, and leaves no working state', () =>
    always((size) => {
      const { maze, marks, walk, head } = startCarving({ algorithm, ...size }).advance();
      expect(isPerfect(maze)).toBe(true);
      expect([new Set(marks), walk, head]).toEqual([new Set([DONE]), [], -1]);
    }));

  test('is replayed to the same state at a step, from any step before or after', () => {
    const options = { algorithm, columns: 9, rows: 7, seed: 3 };
    const total = startCarving(options).advance().moves;
    for (const step of [10, 11, 49, 3, 0, 50, 25]) {
      const { maze, marks, head } = drain(carvingAt(options, step, 50)).value.now;
      const direct = startCarving(options).advance(step === 50 ? Infinity : Math.round((step * total) / 50));
      expect([maze, marks, head]).toEqual([direct.maze, direct.marks, direct.head]);
    }
  });
});

test('recursion and the stack make the same moves', () =>
  always((size) => {
    const [a, b] = ['recursive', 'stack'].map((algorithm) => startCarving({ algorithm, ...size }));
    while (!a.isFinished) if (a.advance(1).head !== b.advance(1).head) return false;
    expect([a.maze, b.isFinished]).toEqual([b.maze, true]);
  }));

test.each([
  [1000, 1000],
  [1, 300_000],
])('recursion does not overflow at %i×%i', (columns, rows) => {
  const [a, b] = ['recursive', 'stack'].map((algorithm) => carveMaze({ algorithm, columns, rows, seed: 1 }));
  expect(a.passages).toBe(columns * rows - 1);
  expect(Buffer.compare(a.sides, b.sides)).toBe(0);
});

test("Wilson's walk is a chain of the working cells, without loops", () => {
  const work = startCarving({ algorithm: 'wilson', columns: 8, rows: 8, seed: 2 });
  while (!work.advance(1).isFinished) {
    const working = [...work.marks.keys()].filter((cell) => work.marks[cell] === WORKING);
    expect(work.walk.toSorted((a, b) => a - b)).toEqual(working);
    expect(work.walk.every((cell, i) => i === 0 || [1, 8].includes(Math.abs(cell - work.walk[i - 1])))).toBe(
      true,
    );
  }
});

test('a long replay reports its progress, and the next step goes on from it', () => {
  const options = { algorithm: 'aldous-broder', columns: 150, rows: 150, seed: 1 };
  const { shares, value } = drain(carvingAt(options, 500, 1000));
  expect(shares.length).toBeGreaterThan(10);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBeLessThan(1);
  const next = drain(carvingAt(options, 501, 1000));
  expect(next.value.now).toBe(value.now);
  expect(next.shares).toEqual([]);
});

describe('outside values', () => {
  // OEIS A007341.
  test.each([
    [2, 4],
    [3, 192],
    [4, 100352],
  ])('the %i-square grid has %i spanning trees', (size, trees) => {
    const empty = new Maze(size, size);
    const walls = [...empty.sides.keys()]
      .flatMap((cell) => [EAST, NORTH].map((side) => [cell, empty.neighbour(cell, side)]))
      .filter(([, other]) => other >= 0);
    const countFrom = (next, chosen) => {
      if (chosen.length + walls.length - next < empty.cells - 1) return 0;
      if (chosen.length < empty.cells - 1)
        return countFrom(next + 1, chosen) + countFrom(next + 1, [...chosen, walls[next]]);
      const maze = new Maze(size, size);
      for (const [cell, other] of chosen) maze.carve(cell, other);
      return Number(!distancesFrom(maze, 0).includes(-1));
    };
    expect(countFrom(0, [])).toBe(trees);
  });

  const DRAWS = 192 * 100;
  // With 191 degrees of freedom, a fair draw exceeds this one time in a thousand.
  const CRITICAL = 257;
  const chiSquare = (counts) =>
    counts.reduce((sum, count) => sum + (count - 100) ** 2 / 100, (192 - counts.length) * 100);

  test.each(['wilson', 'aldous-broder'])('%s draws all 192 mazes of 3×3 equally often', (algorithm) => {
    const counts = tally(algorithm, 3, DRAWS);
    expect(counts).toHaveLength(192);
    expect(chiSquare(counts)).toBeLessThan(CRITICAL);
    expect(tally(algorithm, 2, 100)).toHaveLength(4);
  });

  test.each(['recursive', 'stack'])('%s fails that test', (algorithm) => {
    expect(chiSquare(tally(algorithm, 3, DRAWS))).toBeGreaterThan(CRITICAL);
  });

  // Walter Pullen's table.
  test("30% of the cells of Kruskal's maze are dead ends", () => {
    const maze = carveMaze({ algorithm: 'kruskal', columns: 300, rows: 300, seed: 1 });
    expect(Math.abs(deadEndShare(maze) - 0.3)).toBeLessThan(0.01);
  });
});

describe('solving', () => {
  test('a small maze by hand', () => {
    // 3 - 4   5
    // |   |
    // 0   1 - 2
    const maze = new Maze(3, 2);
    for (const [cell, other] of [
      [0, 3],
      [3, 4],
      [4, 1],
      [1, 2],
    ])
      maze.carve(cell, other);
    const distances = distancesFrom(maze, 0);
    expect([...distances]).toEqual([0, 3, 4, 1, 2, -1]);
    expect(wayTo(maze, distances, 2)).toEqual([0, 3, 4, 1, 2]);
    expect(wayTo(maze, distances, 5)).toEqual([]);
    expect(sidesAlong(maze, [0, 3, 4, 1, 2])).toEqual(maze.sides);
  });

  test('the solution runs from corner to corner through open sides, and repeats no cell', () =>
    always((size) => {
      const maze = carveMaze({ algorithm: 'kruskal', ...size });
      const way = wayTo(maze, distancesFrom(maze, 0), maze.cells - 1);
      expect([way[0], way.at(-1), new Set(way).size]).toEqual([0, maze.cells - 1, way.length]);
      expect(sidesAlong(maze, way).every((used, cell) => (used & ~maze.sides[cell]) === 0)).toBe(true);
    }));
});

test('a bad size or name is refused', () => {
  const options = { algorithm: 'prim', columns: 3, rows: 3, seed: 1 };
  expect(() => carveMaze({ ...options, rows: 0 })).toThrow('not 3×0');
  expect(() => carveMaze({ ...options, algorithm: 'eller' })).toThrow('Choose from: recursive');
});
