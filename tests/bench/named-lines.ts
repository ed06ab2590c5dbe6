// Puts mistakes into a pair, and counts how often the first line that is named is the changed one.
import { unlessProblem } from '../../src/common/problem.ts';
import { check } from '../../src/core/parity/check.ts';
import { scan } from '../../src/core/parity/scan.ts';
import { wholeOf } from '../../src/core/region.ts';
import { withSides } from '../../src/core/scene.ts';
import { scalarSide } from '../../src/sides/float64/side.ts';
import { explain } from '../../src/tools/diagnosis/explain.ts';

/** The scene with a mistake in one side. A changed loop keeps the sketch's own `prepare`. */
async function mutated(session, twins, scene, mistake) {
  const text = mistake.text();
  if (mistake.role === 'candidate') {
    const source = { ...twins.shader.source, text };
    return withSides(scene, { candidate: session.simd({ ...twins.shader, source, strictText: undefined }) });
  }
  const relink = (rewrite) =>
    twins.relink((each) => rewrite(each.file === mistake.file ? { ...each, text } : each));
  const module = await relink((each) => each.text);
  return withSides(scene, { reference: session.pair({ ...twins, module, relink }).reference });
}

/** What is said of the first `count` mistakes whose pictures mismatch. Those of a simulation's grid are not traced. */
export async function judgeMistakes(session, twins, unchanged, mistakes, count) {
  const results = [];
  for (const mistake of mistakes) {
    if (results.length === count) break;
    const scene = await unlessProblem(mutated(session, twins, unchanged, mistake));
    const comparison = scene && (await unlessProblem(check(scene)));
    if (comparison?.verdict !== 'mismatch' || comparison.grid?.mismatches) continue;

    const findings = await explain(session, scene, comparison);
    const [file, line] = mistake.role === 'candidate' ? ['file', 'line'] : ['referenceFile', 'referenceLine'];
    const first = findings.find((finding) => finding.line ?? finding.referenceLine) ?? findings[0];
    const isRounding = findings.some(({ kind }) => kind === 'rounding');
    results.push({
      ...mistake,
      first,
      isNamed: first[file] === mistake.file && first[line] === mistake.line,
      isCuredThere: first.cures?.some(({ role, line }) => role === mistake.role && line === mistake.line),
      isFalseRounding: isRounding && !(await isFaithful(session, scene, comparison)),
    });
  }
  return results;
}

async function isFaithful(session, scene, { tolerance }) {
  const exact = scalarSide(session.simd(scene.pair.candidate.shader), 'float64');
  const [wanted, painted] = await Promise.all(
    [scene.pair.reference, exact].map((side) => side.open(scene).paint(wholeOf(scene.state))),
  );
  return scan(wanted, painted, tolerance).suspects.length === 0;
}

export const shuffled = (items, draw) =>
  items
    .map((item) => ({ item, key: draw() }))
    .sort((a, b) => a.key - b.key)
    .map(({ item }) => item);

export const describeMiss = ({ file, line, kind, after, first }) =>
  `Missed ${file}:${line} (${kind}) ${after.trim().slice(0, 120)}\n  ${first.kind} at ${first.line} and ${first.referenceLine}`;

/** A row for each value of `groupOf`. */
export function tableOf(results, groupOf) {
  const rows = {};
  for (const result of results) {
    const group = groupOf(result);
    rows[group] ??= { mutants: 0, 'line named': 0, 'with a cure': 0, 'cured on that line': 0 };
    rows[group].mutants++;
    if (result.isNamed) rows[group]['line named']++;
    if (result.first.cures?.length) rows[group]['with a cure']++;
    if (result.isCuredThere) rows[group]['cured on that line']++;
  }
  return rows;
}
