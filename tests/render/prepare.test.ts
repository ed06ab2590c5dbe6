import { describe, expect, test, vi } from 'vitest';
import { check } from '../../src/core/parity/check.ts';
import { prepareScene } from '../../src/core/scene.ts';
import { applyChoices } from '../../src/core/state/choices.ts';
import { randomState, seededDraw } from '../../src/core/state/random-state.ts';
import { createPool } from '../../src/hosts/node/threads/pool.ts';
import { makeTable } from '../../src/library/table.ts';
import { Engine } from '../../src/sides/engine.ts';
import { TASK_LIMIT_MS } from '../../src/sides/workers/pool.ts';
import { SentTables, unpack } from '../../src/sides/workers/table-transfer.ts';
import { stopClock } from '../support/clock.ts';
import { writeSketch } from '../support/files.ts';
import { painterOf } from '../support/painter.ts';
import { sceneOf, useSession } from '../support/session.ts';

const session = useSession();
const PIXEL = { x: 0, y: 0, width: 1, height: 1 };
const NO_SHADER = 'void main() { fragColor = vec4(0); }';

describe('a table', () => {
  test.each([1, 2, 3, 4])(
    'of %i channels reads the same on both sides, inside, outside and wrapped',
    async (channels) => {
      const last = channels - 1;
      const sketch = writeSketch(
        `prepare: () => ({ cells: lib.fillTable(lib.makeTable(5, 3, ${channels}), (x, y) => [x - y / 3, 1e9 + x, -y, 0.25 * x]) }),
      pixel(x, y, u) {
        const [column, row] = [Math.floor(x) - 5, Math.floor(y) - 3];
        return [lib.cellAt(u.cells, column, row), lib.cellAt(u.cells, column, row, ${last}), lib.wrappedCellAt(u.cells, column, row, ${last})];
      }`,
        `#include "table.glsl"
      uniform sampler2D u_cells;
      void main() {
        ivec2 at = ivec2(gl_FragCoord.xy) - ivec2(5, 3);
        fragColor = vec4(cellAt(u_cells, at).x, cellAt(u_cells, at)[${last}], wrappedCellAt(u_cells, at)[${last}], 1);
      }`,
      );
      const scene = await sceneOf(session, sketch, { size: '15x9' });
      expect((await check(scene)).verdict).toBe('exact');
      expect((await painterOf(session, 'gpu', scene).paint({ ...PIXEL, x: 7, y: 4 }))[0]).toBe(
        Math.fround(2 - 1 / 3),
      );
    },
  );

  test('gives the sum round a cell on both sides, across its edges', async () => {
    const sketch = writeSketch(
      `prepare: () => ({ cells: lib.fillTable(lib.makeTable(4, 3, 2), (x, y) => [9, 2 ** (x + 4 * y)]) }),
      pixel: (x, y, u) => lib.sumAround(u.cells, Math.floor(x), Math.floor(y), 1, 1, -1)`,
      `#include "table.glsl"
      uniform sampler2D u_cells;
      void main() { fragColor = vec4(sumAround(u_cells, ivec2(gl_FragCoord.xy), 1.0, -1.0).yyy, 1); }`,
    );
    const scene = await sceneOf(session, sketch, { size: '4x3' });
    expect((await check(scene)).verdict).toBe('exact');
    expect((await painterOf(session, 'cpu', scene).paint(PIXEL))[0]).toBe(
      2 + 8 + 16 + 256 - (32 + 128 + 512 + 2048),
    );
  });

  test('goes to a worker once, however many jobs read it', async () => {
    const twins = await session.load(
      writeSketch(
        `prepare: () => ({ cells: lib.makeTable(64, 64) }),
        pixel: (x, y, u) => (globalThis.copies ??= new Set()).add(u.cells).size`,
        NO_SHADER,
      ),
    );
    for (const time of ['0', '1', '2']) {
      const scene = await prepareScene(twins, applyChoices(twins.info, { time }));
      expect((await painterOf(session, 'cpu', scene, 1).paint(PIXEL))[0]).toBe(1);
    }
  });

  test('is let go of by a worker, and sent again when needed', () => {
    const [sent, kept] = [new SentTables(), new Map()];
    const tables = Array.from({ length: 20 }, (_, i) => makeTable(i + 1, 1));
    for (const cells of [...tables, ...tables.toReversed()]) {
      expect(unpack(structuredClone(sent.pack({ cells, n: 1 })), kept)).toEqual({ cells, n: 1 });
      expect(kept.size).toBeLessThanOrEqual(5);
    }
  });

  test.each([
    ['{ width: 2, height: 2, data: new Float32Array(5) }', /one to four numbers a cell, not 5/],
    ['{ width: 1, height: 1, data: [0.1] }', /needs a Float32Array/],
    ['{ width: 0.5, height: 2, data: new Float32Array(1) }', /whole numbers/],
  ])('is refused as %s', async (table, message) => {
    const sketch = writeSketch(`prepare: () => ({ cells: ${table} }), pixel: () => 0`, NO_SHADER);
    await expect(sceneOf(session, sketch)).rejects.toThrow(message);
  });
});

test('a slow prepare outlasts the watchdog, reports how far it is, is timed, and can be stopped', async () => {
  const twins = await session.load(
    writeSketch(
      `*prepare(u) {
        for (let i = 0; i < u.seed; i++) {
          for (const end = performance.now() + 10; performance.now() < end; );
          yield i / u.seed;
        }
        return { answer: u.seed };
      },
      pixel: (x, y, u) => u.answer`,
      NO_SHADER,
    ),
  );
  stopClock();
  const pool = createPool(2);
  const engine = new Engine(pool, session.device);
  const prepared = (seed, signal?) =>
    prepareScene(engine.pair(twins), applyChoices(twins.info, { seed }), signal);

  const stop = new AbortController();
  engine.onProgress = () => stop.abort();
  await expect(prepared('1000000', stop.signal)).rejects.toMatchObject({ name: 'AbortError' });

  const reports = [];
  // Half of the limit passes between any two reports.
  engine.onProgress = (progress) => reports.push(progress) && vi.advanceTimersByTime(TASK_LIMIT_MS / 2);
  const scene = await prepared('100');
  expect(scene.inputs.answer).toBe(100);
  expect(scene.prepareMs).toBeGreaterThanOrEqual(1000);
  expect(reports.filter(({ share }) => share > 0.2 && share < 0.8).length).toBeGreaterThan(3);
  expect(reports.at(-1)).toEqual({ id: 'test', task: 'preparing', share: 1 });
  pool.close();
});

test('a text parameter reaches prepare, is checked against its pattern, and is swept through its examples', async () => {
  const twins = await session.load(
    writeSketch(
      `params: { word: { type: 'text', default: 'ab', pattern: 'a|[ab]+', takes: 'letters a and b', examples: ['a', 'bbb'] } },
      prepare: (u) => ({ letters: u.word.length }),
      pixel: (x, y, u) => u.letters`,
      'uniform int u_letters; void main() { fragColor = vec4(vec3(u_letters), 1); }',
    ),
  );
  const stateWith = (word) => applyChoices(twins.info, { size: '1x1', set: { word } });
  const scene = await prepareScene(twins, stateWith(' ABBA '));
  expect((await painterOf(session, 'gpu', scene).paint(PIXEL))[0]).toBe(4);
  expect(() => stateWith('ax')).toThrow('word takes letters a and b, not "ax".');

  const draw = seededDraw(1);
  const swept = Array.from({ length: 20 }, () => randomState(twins.info, draw).values.word);
  expect(new Set(swept)).toEqual(new Set(['a', 'bbb']));
});
