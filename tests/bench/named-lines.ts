import { check } from '../../src/core/parity/check.ts';
import { scan } from '../../src/core/parity/scan.ts';
import { wholeOf } from '../../src/core/region.ts';
import { withSides } from '../../src/core/scene.ts';
import { scalarSide } from '../../src/sides/float64/side.ts';
import { explain } from '../../src/tools/diagnosis/explain.ts';

/** The scene with a mutant in the place of one twin. A mutated loop keeps the sketch's own `prepare`. */
export async function mutated(session, twins, scene, { shader, file, text }) {
  if (shader) return withSides(scene, { candidate: session.simd({ ...twins.shader, source: shader }) });
  const relink = (rewrite) => twins.relink((each) => rewrite(each.file === file ? { ...each, text } : each));
  const module = await relink((each) => each.text);
  return withSides(scene, { reference: session.pair({ ...twins, module, relink }).reference });
}

/** What is said of a mutant. Nothing, if it has no picture or passes. */
export async function judgeMutant(session, scene, mutant) {
  const comparison = await check(scene).catch((error) => {
    if (!error.finding) throw error;
  });
  // NaN has a finding of its own, which names the line that makes it and not the one that was changed.
  if (comparison?.verdict !== 'mismatch' || comparison.nonFinite > 0 || comparison.grid?.mismatches)
    return undefined;

  const findings = await explain(session, scene, comparison);
  const [file, line] = mutant.shader ? ['file', 'line'] : ['referenceFile', 'referenceLine'];
  const first = findings.find((finding) => finding[line] !== undefined);
  const role = mutant.shader ? 'candidate' : 'reference';
  return {
    first,
    isNamed: first?.[file] === mutant.file && first[line] === mutant.line,
    hasCure: first?.cures?.length > 0,
    isCuredThere: first?.cures?.some((cure) => cure.role === role && cure.line === mutant.line) === true,
    isFalseRounding:
      findings.some(({ kind }) => kind === 'rounding') && !(await isFaithful(session, scene, comparison)),
  };
}

async function isFaithful(session, scene, { tolerance }) {
  const exact = scalarSide(session.simd(scene.pair.candidate.shader), 'float64');
  const [wanted, painted] = await Promise.all(
    [scene.pair.reference, exact].map((side) => side.open(scene).paint(wholeOf(scene.state))),
  );
  return scan(wanted, painted, tolerance).suspects.length === 0;
}
