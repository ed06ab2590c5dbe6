// Does the checker catch every small change to a shader that shows? And would the usual picture checks?
// SKETCHES, a regular expression, picks ids: `plain` is the plain course.

import pixelmatch from 'pixelmatch';
import { check, paintersOf } from '../../src/core/parity/check.ts';
import { scan } from '../../src/core/parity/scan.ts';
import { passes } from '../../src/core/parity/verdict.ts';
import { toBytes, wholeOf } from '../../src/core/region.ts';
import { prepareScene, withSides } from '../../src/core/scene.ts';
import { seededDraw } from '../../src/core/state/random-state.ts';
import { defaultState } from '../../src/core/state/state.ts';
import { Session } from '../../src/hosts/node/session.ts';
import { FINISHED_SKETCHES, PLAIN_SKETCHES } from '../support/catalogue.ts';
import { farthestMove } from './moves.ts';
import { mutantsOf, shiftsOf } from './mutants.ts';

const MUTANTS_PER_SKETCH = 30;
const VISIBLE = 2 / 255;
/** A p5 sketch keeps its canvas's size, and draws every frame up to its time. */
const STATES = { finished: { width: 160, height: 120, time: 1.5 }, plain: { time: 0.5 } };

const session = new Session({ driver: process.env.DIPTYCH_TEST_DRIVER });
const draw = seededDraw(1);
const noCounts = () => ({
  mutants: 0,
  visible: 0,
  'passed by Diptych': 0,
  'passed by pixelmatch': 0,
  'passed by "99% within 0.05"': 0,
});
const table = { finished: noCounts(), plain: noCounts() };
const onEdgesOnly = [];
const withinAPixel = [];
const faults = [];

const isPicked = ({ id }) => new RegExp(process.env.SKETCHES ?? '').test(id);
for (const { id } of [...FINISHED_SKETCHES, ...PLAIN_SKETCHES].filter(isPicked)) {
  const twins = await session.load(id);
  const isPlain = twins.reference.canvas !== undefined;
  const kind = isPlain ? 'plain' : 'finished';
  const counts = table[kind];
  const scene = await prepareScene(twins, { ...defaultState(twins.info), ...STATES[kind] });
  const size = scene.state;
  if (!passes((await check(scene)).verdict)) faults.push(`${id} fails unchanged`);
  const original = paintersOf(scene).candidate;
  const [cpu, gpu] = await Promise.all([
    paintersOf(scene).reference.paint(wholeOf(size)),
    original.paint(wholeOf(size)),
  ]);

  const { source } = twins.shader;
  const shuffled = mutantsOf(source)
    .map((mutant) => ({ ...mutant, key: draw() }))
    .sort((a, b) => a.key - b.key);
  const shifts = isPlain ? shiftsOf(source) : [];
  for (const { name, shader } of [...shuffled.slice(0, MUTANTS_PER_SKETCH), ...shifts]) {
    const mutated = withSides(scene, {
      candidate: session.webgl({ ...twins.shader, source: shader, mayNotEnd: true }),
    });
    const mutant = paintersOf(mutated).candidate;
    const picture = await mutant.paint(wholeOf(size)).catch((error) => {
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
      const passed = `${name} (${changed.length} pixels)`;
      if (changed.every((pixel) => edges.has(pixel))) onEdgesOnly.push(passed);
      else if (!isPlain) faults.push(passed);
      else {
        const moved = await farthestMove(original, mutant, size, VISIBLE);
        (moved < 1 ? withinAPixel : faults).push(`${passed}, by ${moved.toFixed(2)}`);
      }
    }
    if (pixelmatch(toBytes(cpu, size), toBytes(picture, size), undefined, size.width, size.height) === 0)
      counts['passed by pixelmatch']++;
    if (scan(cpu, picture, 0.05).suspects.length <= 0.01 * size.width * size.height)
      counts['passed by "99% within 0.05"']++;
  }
}

console.table(table);
console.log(['Passed, having changed only proven edges:', ...onEdgesOnly].join('\n  '));
console.log(['Passed, having moved outlines by less than a pixel:', ...withinAPixel].join('\n  '));
console.log(['Faults of the checker:', ...(faults.length > 0 ? faults : ['none'])].join('\n  '));
console.log((await session.device.info()).renderer);
await session.close();
process.exitCode = faults.length > 0 ? 1 : 0;
