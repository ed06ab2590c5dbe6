// What explaining a mismatch adds to its check, at 512×512. The aim is under a second.
// A wrong port is a sketch with one constant or operator of its shader changed.

import { check } from '../../src/core/parity/check.ts';
import { prepareScene, withSides } from '../../src/core/scene.ts';
import { applyChoices } from '../../src/core/state/choices.ts';
import { seededDraw } from '../../src/core/state/random-state.ts';
import { clocked } from '../../src/core/timing/measure.ts';
import { Session } from '../../src/hosts/node/session.ts';
import { explain } from '../../src/tools/diagnosis/explain.ts';
import { FINISHED_SKETCHES } from '../support/catalogue.ts';
import { mutantsOf } from './mutants.ts';

const PLAIN = ['fbm-plain', 'voronoi-plain', 'truchet-arcs-plain'];
const FAITHFUL = { wood: { hash: 'sine' }, mandelbrot: { zoom: '12' } };

const session = new Session({ driver: process.env.DIPTYCH_TEST_DRIVER });
const isPicked = (id: string) => new RegExp(process.env.SKETCHES ?? '').test(id);
const rows = {};

async function sceneOf(id: string, set = {}) {
  const pair = await session.load(id);
  return prepareScene(pair, applyChoices(pair.info, { size: '512', set }));
}

/** Gives whether it mismatched. */
async function time(name: string, scene): Promise<boolean> {
  let [comparison, findings] = [undefined, []];
  const checkMs = await clocked(async () => (comparison = await check(scene).catch(() => undefined)));
  if (comparison?.verdict !== 'mismatch') return false;
  const explainMs = await clocked(async () => (findings = await explain(session, scene, comparison)));
  const found = findings.map(({ kind, cures }) => (cures?.length ? `${kind}, cured` : kind)).join(', ');
  rows[name] = { 'check, ms': Math.round(checkMs), 'explain, ms': Math.round(explainMs), found };
  return true;
}

for (const id of [...FINISHED_SKETCHES.map(({ id }) => id), ...PLAIN].filter(isPicked)) {
  const [scene, draw] = [await sceneOf(id), seededDraw(1)];
  const { shader } = scene.pair.candidate;
  const mutants = mutantsOf(shader.source).map((each) => ({ source: each.shader, key: draw() }));
  for (const { source } of mutants.sort((a, b) => a.key - b.key)) {
    const candidate = session.webgl({ ...shader, source, mayNotEnd: true });
    if (await time(id, withSides(scene, { candidate }))) break;
  }
}
for (const [id, set] of Object.entries(FAITHFUL))
  if (isPicked(id)) await time(`${id}, faithful`, await sceneOf(id, set));

console.table(rows);
const times = Object.values(rows).map((row) => row['explain, ms']);
console.log(`Median ${times.sort((a, b) => a - b)[times.length >> 1]} ms, most ${times.at(-1)} ms`);
await session.close();
