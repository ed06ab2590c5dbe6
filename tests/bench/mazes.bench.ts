// Each sequential maze algorithm at three sizes. The goal is under a second at 1000×1000, and a flat cost a cell.

import { summarise } from '../../src/core/timing/measure.ts';
import { carveMaze, MAZE_ALGORITHMS } from '../../src/library/maze/index.ts';

const WALKS = ['wilson', 'aldous-broder'];

const rows = {};
for (const algorithm of Object.keys(MAZE_ALGORITHMS)) {
  // Random walks take more than linear time by their nature, so they stop at a smaller size.
  for (const side of WALKS.includes(algorithm) ? [125, 250] : [250, 500, 1000]) {
    const times = [1, 2, 3, 4, 5].map((seed) => {
      const start = performance.now();
      carveMaze({ algorithm, columns: side, rows: side, seed });
      return performance.now() - start;
    });
    const { medianMs } = summarise(times);
    rows[`${algorithm} ${side}×${side}`] = {
      ms: Math.round(medianMs),
      'ns a cell': Math.round((medianMs * 1e6) / side ** 2),
    };
  }
}
console.table(rows);
