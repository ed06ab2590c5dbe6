// When one line of a shader or a loop is changed, is it the first line that is named? Stage marks are taken out.
// Every mutant whose picture mismatches counts, with NaN or a changed loop header too. Diptych's library, `prepare`
// and a simulation's step are not changed. The shader runs on the CPU, so the figures are the same on every machine.
// SKETCHES, a regular expression, picks ids. SEED picks the mutants.

import { prepareScene, withSides } from '../../src/core/scene.ts';
import { seededDraw } from '../../src/core/state/random-state.ts';
import { defaultState } from '../../src/core/state/state.ts';
import { shownPath } from '../../src/hosts/node/files/paths.ts';
import { readText } from '../../src/hosts/node/files/read.ts';
import { Session } from '../../src/hosts/node/session.ts';
import { FINISHED_SKETCHES } from '../support/catalogue.ts';
import { scriptMistakes, shaderMistakes, TOKEN_KINDS, withoutMarks } from './mistakes.ts';
import { describeMiss, judgeMistakes, shuffled, tableOf } from './named-lines.ts';

/** For each twin. */
const TOKENS = 4;
const SLIPS = 1;
const STATE = { width: 60, height: 44, time: 1.5 };

const session = new Session();
const results = [];
const isToken = ({ kind }) => TOKEN_KINDS.includes(kind);

for (const { id } of FINISHED_SKETCHES.filter(({ id }) => new RegExp(process.env.SKETCHES ?? '').test(id))) {
  const loaded = await session.load(id);
  const source = { ...loaded.shader.source, hasFreeStages: true };
  const twins = { ...loaded, info: { ...loaded.info, stages: {} }, shader: { ...loaded.shader, source } };
  const prepared = await prepareScene(twins, { ...defaultState(twins.info), ...STATE });
  const scene = withSides(prepared, { candidate: session.simd(twins.shader) });

  const file = shownPath(twins.origin.entry);
  const draw = seededDraw(Number(process.env.SEED ?? 1));
  for (const all of [shaderMistakes(source), scriptMistakes(withoutMarks(readText(file), file), file)]) {
    const mistakes = shuffled(all, draw);
    const slips = mistakes.filter((each) => !isToken(each));
    const judged = [
      ...(await judgeMistakes(session, twins, scene, mistakes.filter(isToken), TOKENS)),
      ...(await judgeMistakes(session, twins, scene, slips, SLIPS)),
    ];
    for (const miss of judged.filter(({ isNamed }) => !isNamed)) console.log(describeMiss(miss));
    results.push(...judged);
  }
  console.log(`After ${id}: ${results.filter(({ isNamed }) => isNamed).length} of ${results.length}`);
}
await session.close();

console.table({
  ...tableOf(results, ({ kind }) => kind),
  ...tableOf(results, ({ role }) => (role === 'candidate' ? 'in a shader' : 'in a loop')),
  ...tableOf(results, () => 'all'),
});
const faults = results.filter(({ isFalseRounding }) => isFalseRounding);
console.log(`Wrongly called rounding: ${faults.map(describeMiss).join('\n') || 'none'}`);
process.exitCode = faults.length > 0 ? 1 : 0;
