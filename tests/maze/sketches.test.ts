import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { carveMaze, hash } from 'diptych';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { driftOf } from '../../src/core/parity/cells.ts';
import { check } from '../../src/core/parity/check.ts';
import { prepareScene } from '../../src/core/scene.ts';
import { applyChoices } from '../../src/core/state/choices.ts';
import { ownPath } from '../../src/hosts/node/files/paths.ts';
import { folderWith } from '../support/files.ts';
import { painterOf } from '../support/painter.ts';
import { sceneOf, useSession } from '../support/session.ts';
import { deadEndShare, isPerfect } from './measures.ts';

const session = useSession();

const side = fc.oneof(fc.constant(1), fc.integer({ min: 1, max: 30 }));
const shape = fc.record({ columns: side, rows: side, seed: fc.nat(2 ** 24 - 1) });
const examples = [
  [1, 1],
  [1, 17],
  [17, 1],
].map(([columns, rows]) => [{ columns, rows, seed: 1 }]);
const always = (holds) => fc.assert(fc.asyncProperty(shape, holds), { seed: 1, numRuns: 15, examples });

/** A scene whose maze has the given shape, at three pixels a cell. */
const gridOf = async (scene) => (await scene.pair.candidate.buffers(scene)).grid;

async function mazeScene(twins, { columns, rows, seed }, set, stage?) {
  const size = `${3 * (columns + 1)}x${3 * (rows + 1)}`;
  const choices = {
    size,
    seed: String(seed),
    stage,
    set: { ...set, cells: String(Math.max(columns, rows)) },
  };
  const scene = await prepareScene(twins, applyChoices(twins.info, choices));
  expect(scene.inputs).toMatchObject({ columns, rows });
  return scene;
}

/** The maze that a side paints, from its stage "sides" at the middle of each cell. */
async function paintedMaze(backend, scene) {
  const { columns, rows, pitch, corner } = scene.inputs;
  const middles = { x: corner[0], y: corner[1], width: columns, height: rows, spacing: pitch };
  const values = await painterOf(session, backend, scene).paint(middles);
  return {
    columns,
    rows,
    sides: Uint8Array.from({ length: columns * rows }, (_, i) => Math.round(values[4 * i] * 15)),
  };
}

/** A copy of a sketch, with one thing changed in one of its files. */
function altered(id, file, from, to) {
  const names = [`sketches/${id}.ts`, `shaders/${id}.frag`, `shaders/${id}.step.frag`];
  const files = Object.fromEntries(names.map((name) => [name, readFileSync(ownPath(name), 'utf8')]));
  expect(files[file]).toContain(from);
  files[file] = files[file].replace(from, to);
  return join(folderWith(files), names[0]);
}

test('maze-classic carves its largest maze by recursion, and the GPU draws what the stack would carve', async () => {
  const size = { columns: 1000, rows: 1000, seed: 5 };
  const scene = await mazeScene(
    await session.load('maze-classic'),
    size,
    { algorithm: 'recursive' },
    'sides',
  );
  const { sides } = await paintedMaze('gpu', scene);
  expect(Buffer.compare(sides, carveMaze({ algorithm: 'stack', ...size }).sides)).toBe(0);
});

describe('maze-parallel', () => {
  test.each(['binary-tree', 'sidewinder', 'division'])(
    '%s is the same perfect maze on both sides',
    async (algorithm) => {
      const twins = await session.load('maze-parallel');
      await always(async (size) => {
        const bias = String(0.1 + (size.seed % 8) / 10);
        const scene = await mazeScene(twins, size, { algorithm, bias }, 'sides');
        const maze = await paintedMaze('gpu', scene);
        expect(isPerfect(maze)).toBe(true);
        expect(await paintedMaze('cpu', scene)).toEqual(maze);
      });
    },
  );

  // Walter Pullen's table.
  test.each([
    ['binary-tree', 0.25],
    ['sidewinder', 0.27],
  ])('%s has a share of %d of dead ends', async (algorithm, share) => {
    const twins = await session.load('maze-parallel');
    // Several mazes, since one of this size is a few thousandths off by chance.
    const seeds = [1, 2, 3, 4, 5, 6, 7, 8];
    let mean = 0;
    for (const seed of seeds) {
      const scene = await mazeScene(twins, { columns: 128, rows: 128, seed }, { algorithm }, 'sides');
      mean += deadEndShare(await paintedMaze('gpu', scene)) / seeds.length;
    }
    expect(Math.abs(mean - share)).toBeLessThan(0.01);
  });
});

describe('maze-spanning', () => {
  async function gpuMaze(scene) {
    const { columns, rows } = scene.inputs;
    const { data } = await gridOf(scene);
    const sides = new Uint8Array(columns * rows);
    for (let entry = 0; entry < 4 * sides.length; entry++)
      if (data[4 * entry] > 0) sides[entry >> 2] |= 1 << (entry & 3);
    return { columns, rows, sides };
  }

  /** The minimum spanning tree by a third algorithm: one tree grows by its lightest way out. */
  function lightestMaze({ columns, rows, seed }) {
    const sides = new Uint8Array(columns * rows);
    const walls = [...sides.keys()]
      .flatMap((cell) => [
        ...((cell + 1) % columns ? [{ cell, side: 0, other: cell + 1 }] : []),
        ...(cell + columns < sides.length ? [{ cell, side: 1, other: cell + columns }] : []),
      ])
      .map((wall) => ({ ...wall, weight: hash(4 * wall.cell + wall.side + hash(seed)) }))
      .sort((a, b) => a.weight - b.weight);
    for (const tree = new Set([0]); tree.size < sides.length; ) {
      const { cell, side, other } = walls.find((wall) => tree.has(wall.cell) !== tree.has(wall.other));
      tree.add(cell).add(other);
      sides[cell] |= 1 << side;
      sides[other] |= 4 << side;
    }
    return sides;
  }

  test('the GPU builds the minimum spanning tree, and agrees with Kruskal after every round', async () => {
    const twins = await session.load('maze-spanning');
    await always(async (size) => {
      const early = await mazeScene(twins, size, { steps: String(size.seed % 5) });
      expect((await gridOf(early)).data).toEqual((await early.pair.reference.buffers(early)).grid.data);
      const maze = await gpuMaze(await mazeScene(twins, size, {}));
      expect(isPerfect(maze)).toBe(true);
      expect(maze.sides).toEqual(lightestMaze(size));
    });
  });

  test('the GPU gets no help: it is still right when Kruskal is wrong', async () => {
    const wrong = altered(
      'maze-spanning',
      'sketches/maze-spanning.ts',
      'weightOf(a, seed) - weightOf(b, seed)',
      'a - b',
    );
    const size = { columns: 9, rows: 8, seed: 1 };
    const scene = await mazeScene(await session.load(wrong), size, {});
    expect((await check(scene)).verdict).toBe('mismatch');
    expect((await gpuMaze(scene)).sides).toEqual(lightestMaze(size));
  });
});

describe('maze-automaton', () => {
  const at = (twins, set) => prepareScene(twins, applyChoices(twins.info, { size: '20x15', set }));

  test.each(['B3/S12345', 'b3s12345', 'S54321/B3', '12345/3', ' B3 / S12345 '])(
    'reads "%s" as Maze',
    async (rule) => {
      const { inputs } = await at(await session.load('maze-automaton'), { rule });
      expect(inputs).toMatchObject({ birth: 0b1000, survival: 0b111110 });
    },
  );

  test.each(['', 'B9/S1', 'maze', 'B3', '23'])('refuses the rule "%s"', async (rule) => {
    const twins = await session.load('maze-automaton');
    expect(() => at(twins, { rule })).toThrow('rule takes a rule such as B3/S12345');
  });

  test.each(['B3/S12345', 'B3/S1234', 'B36/S23', 'B08/S08'])(
    'the GPU follows %s on a torus',
    async (rule) => {
      const twins = await session.load('maze-automaton');
      const aliveAt = async (steps) => {
        const { data } = await gridOf(await at(twins, { rule, steps, cells: '20', soup: '1.5' }));
        return [...data.filter((_, index) => index % 4 === 0)];
      };
      const [before, after] = [await aliveAt('3'), await aliveAt('4')];
      const expected = before.map((was, cell) => {
        const [x, y] = [cell % 20, Math.floor(cell / 20)];
        const block = [14, 15, 16].flatMap((dy) =>
          [19, 20, 21].map((dx) => before[((y + dy) % 15) * 20 + ((x + dx) % 20)]),
        );
        return Number(rule.split('/')[was].includes(block.reduce((a, b) => a + b) - was));
      });
      expect(after).toEqual(expected);
      expect(new Set(after).size).toBe(2);
    },
  );
});

describe('reaction-diffusion', () => {
  const choices = { size: '32x32', set: { cells: '32', steps: '300' } };

  test('matches from a shared state, while the free-running sides drift further apart', async () => {
    const scene = await sceneOf(session, 'reaction-diffusion', choices);
    const { verdict, grid } = await check(scene);
    expect(verdict).toBe('match');
    expect(await driftOf(scene)).toBeGreaterThan(2 * grid.maxError);
  });

  test('is a mismatch when the shader feeds a thousandth too much, which no pixel shows', async () => {
    const wrong = altered(
      'reaction-diffusion',
      'shaders/reaction-diffusion.step.frag',
      'u_feed * (1.0 - a)',
      '1.001 * u_feed * (1.0 - a)',
    );
    const comparison = await check(await sceneOf(session, wrong, choices));
    expect(comparison).toMatchObject({ verdict: 'mismatch', mismatches: 0 });
  });
});
