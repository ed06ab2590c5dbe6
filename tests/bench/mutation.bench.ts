// Does the checker catch every small change to a shader that shows? And would the usual picture checks?

import pixelmatch from 'pixelmatch';
import { check } from '../../src/core/parity/check.ts';
import { scan } from '../../src/core/parity/scan.ts';
import { passes } from '../../src/core/parity/verdict.ts';
import { toBytes, wholeOf } from '../../src/core/region.ts';
import { prepareScene, withSides } from '../../src/core/scene.ts';
import { seededDraw } from '../../src/core/state/random-state.ts';
import { defaultState } from '../../src/core/state/state.ts';
import { findSketches } from '../../src/hosts/node/files/sketchbook.ts';
import { Session } from '../../src/hosts/node/session.ts';
import { painterOf } from '../support/painter.ts';
import { mutantsOf } from './mutants.ts';

const MUTANTS_PER_SKETCH = 30;
const SIZE = { width: 160, height: 120 };
const VISIBLE = 2 / 255;

const session = new Session({ driver: process.env.DIPTYCH_TEST_DRIVER });
const draw = seededDraw(1);
const counts = {
  mutants: 0,
  visible: 0,
  'passed by Diptych': 0,
  'passed by pixelmatch': 0,
  'passed by "99% within 0.05"': 0,
};
const onEdgesOnly = [];
const faults = [];

for (const { id } of findSketches()) {
  const twins = await session.load(id);
  const scene = await prepareScene(twins, { ...defaultState(twins.info), ...SIZE, time: 1.5 });
  if (!passes((await check(scene)).verdict)) faults.push(`${id} fails unchanged`);
  const [cpu, gpu] = await Promise.all([
    painterOf(session, 'cpu', scene).paint(wholeOf(SIZE)),
    painterOf(session, 'gpu', scene).paint(wholeOf(SIZE)),
  ]);

  const shuffled = mutantsOf(twins.shader.source)
    .map((mutant) => ({ ...mutant, key: draw() }))
    .sort((a, b) => a.key - b.key);
  for (const { name, shader } of shuffled.slice(0, MUTANTS_PER_SKETCH)) {
    const mutated = withSides(scene, {
      candidate: session.webgl({ ...twins.shader, source: shader, mayNotEnd: true }),
    });
    const picture = await painterOf(session, 'gpu', mutated)
      .paint(wholeOf(SIZE))
      .catch((error) => {
        // A mutant that does not compile, or never ends, has no picture to judge.
        if (!['compile', 'timeout'].includes(error.finding?.kind)) throw error;
      });
    if (!picture) continue;
    counts.mutants++;
    const changed = scan(gpu, picture, VISIBLE).suspects;
    if (changed.length === 0) continue;
    counts.visible++;

    let edges = new Set();
    const { verdict } = await check(mutated, { onTile: (tile) => (edges = new Set(tile.edges)) });
    if (passes(verdict)) {
      counts['passed by Diptych']++;
      (changed.every((pixel) => edges.has(pixel)) ? onEdgesOnly : faults).push(
        `${name} (${changed.length} pixels)`,
      );
    }
    if (pixelmatch(toBytes(cpu, SIZE), toBytes(picture, SIZE), undefined, SIZE.width, SIZE.height) === 0)
      counts['passed by pixelmatch']++;
    if (scan(cpu, picture, 0.05).suspects.length <= 0.01 * SIZE.width * SIZE.height)
      counts['passed by "99% within 0.05"']++;
  }
}

console.table(counts);
console.log(['Passed, having changed only proven edges:', ...onEdgesOnly].join('\n  '));
console.log(['Faults of the checker:', ...(faults.length > 0 ? faults : ['none'])].join('\n  '));
console.log((await session.device.info()).renderer);
await session.close();
process.exitCode = faults.length > 0 ? 1 : 0;
