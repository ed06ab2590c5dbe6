// When one constant or operator of a shader or a loop is changed, is the first line that is named the changed one?
// The shader runs on the CPU, so the figures are the same on every machine. DIPTYCH_SKETCHES picks sketches, by commas.

import { prepareScene, withSides } from '../../src/core/scene.ts';
import { seededDraw } from '../../src/core/state/random-state.ts';
import { defaultState } from '../../src/core/state/state.ts';
import { shownPath } from '../../src/hosts/node/files/paths.ts';
import { readText } from '../../src/hosts/node/files/read.ts';
import { findSketches } from '../../src/hosts/node/files/sketchbook.ts';
import { Session } from '../../src/hosts/node/session.ts';
import { mutantsOf, scriptMutantsOf, withoutMarks } from './mutants.ts';
import { judgeMutant, mutated } from './named-lines.ts';

/** Of those that mismatch, for each twin. */
const MUTANTS = 4;
const SIZE = { width: 60, height: 44 };

const session = new Session();
const tally = () => ({ mutants: 0, 'line named': 0, 'with a cure': 0, 'cured on that line': 0 });
const counts = { shader: tally(), loop: tally() };
const faults = [];

for (const id of process.env.DIPTYCH_SKETCHES?.split(',') ?? findSketches().map(({ id }) => id)) {
  const loaded = await session.load(id, { runsNoP5: true });
  if (!loaded.relink || !loaded.shader) continue;
  const source = { ...loaded.shader.source, hasFreeStages: true };
  const twins = { ...loaded, info: { ...loaded.info, stages: {} }, shader: { ...loaded.shader, source } };
  const prepared = await prepareScene(twins, { ...defaultState(twins.info), ...SIZE, time: 1.5 });
  const scene = withSides(prepared, { candidate: session.simd(twins.shader) });

  const file = shownPath(twins.origin.entry);
  const all = { shader: mutantsOf(source), loop: scriptMutantsOf(withoutMarks(readText(file), file), file) };
  const draw = seededDraw(1);
  for (const [twin, mutants] of Object.entries(all)) {
    const count = counts[twin];
    const enough = count.mutants + MUTANTS;
    for (const mutant of mutants.map((each) => ({ ...each, key: draw() })).sort((a, b) => a.key - b.key)) {
      if (count.mutants === enough) break;
      const said = await judgeMutant(session, await mutated(session, twins, scene, mutant), mutant);
      if (!said) continue;
      count.mutants++;
      count['line named'] += said.isNamed;
      count['with a cure'] += said.hasCure;
      count['cured on that line'] += said.isCuredThere;
      if (said.isFalseRounding) faults.push(mutant.name);
      const { kind, line, referenceLine } = said.first ?? {};
      if (!said.isNamed) console.log(`Missed ${mutant.name}: ${kind} at ${line} and ${referenceLine}`);
    }
  }
}

console.table(counts);
console.log(`Wrongly called rounding: ${faults.join(', ') || 'none'}`);
await session.close();
process.exitCode = faults.length > 0 ? 1 : 0;
