// Why two pictures differ. It is loaded when a check first fails.
import { type Finding, unlessProblem } from '../../common/problem.ts';
import { hasPort, shaderSideOf } from '../../core/pair.ts';
import { paintersOf } from '../../core/parity/check.ts';
import { inspect } from '../../core/parity/inspect.ts';
import { type Comparison, formatApart, type Spot } from '../../core/parity/verdict.ts';
import { atStage, type Scene } from '../../core/scene.ts';
import { asCompared } from '../../core/shown.ts';
import { codeAt } from '../../glsl/source/source.ts';
import type { Engine } from '../../sides/engine.ts';
import { type Case, paintersAfter, type ShaderCase } from './case.ts';
import { findConventions } from './conventions.ts';
import { type Divergence, findDivergence } from './diverges.ts';
import { type Fidelity, judgeFidelity } from './fidelity.ts';
import { findNegativeMod } from './negative-mod.ts';
import { explainNonFinite } from './non-finite.ts';
import { findRange } from './range.ts';
import { describeRounding } from './rounding.ts';
import { describeShape } from './shape.ts';
import { findSineHash } from './sine-hash.ts';

/** Mistakes about where a pixel is. A symmetric picture may fit one by chance. */
const MOVES = ['flip-y', 'pixel-offset', 'scale'];

/** The scene has no grid, or is at the shared state that was compared. */
export async function findCauses(
  engine: Engine,
  scene: Scene,
  comparison: Comparison,
  worst: Spot,
  signal?: AbortSignal,
): Promise<Finding[]> {
  const { tolerance, nonFinite } = comparison;
  const readings = await inspect(scene, worst.x, worst.y, tolerance, signal);
  const stage = readings.find(({ differs }) => differs)?.stage;
  const source = scene.pair.candidate?.shader?.source;
  // A finding that has looked for its own stage keeps it, even if that is none.
  const completed = (finding: Finding) => ({ stage, code: source && codeAt(source, finding), ...finding });

  const fidelity = await judgeFidelity(engine, scene, comparison, signal);
  const inHand: Case = {
    sides: paintersAfter(scene, comparison),
    stages: Object.keys(scene.pair.info.stages).map((name) => [name, paintersOf(atStage(scene, name))]),
    size: scene.state,
    tolerance,
    worst,
    wrong: fidelity.wrong ?? fidelity.pixels,
    signal,
  };
  if (nonFinite > 0) {
    // NaN is often made far from the mistake that leads to it.
    const made = await explainNonFinite(engine, scene, comparison, worst, signal);
    const divergence = await divergenceIn(engine, scene, inHand);
    const isElsewhere =
      divergence &&
      !divergence.parting.isFirstOnly &&
      (divergence.finding.line !== made.line || divergence.finding.file !== made.file);
    return (isElsewhere ? [made, divergence.finding] : [made]).map(completed);
  }
  // A shader that is compared with itself has no port to be mistaken.
  const causes = hasPort(scene.pair) ? await namedCauses(engine, scene, inHand, fidelity) : [];
  const difference = { kind: 'difference', message: describeDifference(comparison, worst, stage) };
  // A line without a cure leaves it open how much of the difference it accounts for.
  const isExplained = causes.some(({ kind, cures }) => kind !== 'diverges' || cures?.length);
  return (isExplained ? causes : [...causes, difference]).map(completed);
}

async function namedCauses(
  engine: Engine,
  scene: Scene,
  inHand: Case,
  fidelity: Fidelity,
): Promise<Finding[]> {
  const ofShader = scene.pair.candidate?.shader && shaderCaseOf(scene, inHand);
  if (ofShader && fidelity.faithfulIn) {
    const hashes = await findSineHash(ofShader);
    if (!fidelity.isRounding) return hashes;
    return [
      ...hashes,
      await describeRounding(engine, scene, fidelity, { ...inHand, isCured: hashes.length > 0 }),
    ];
  }

  const [guesses, divergence] = await Promise.all([
    guessesAt(engine, scene, inHand, ofShader),
    divergenceIn(engine, scene, inHand),
  ]);
  if (guesses.length > 0) return divergence ? withLine(guesses, divergence) : guesses;
  return [...(ofShader ? await findSineHash(ofShader) : []), ...(divergence ? [divergence.finding] : [])];
}

const divergenceIn = async (engine: Engine, scene: Scene, inHand: Case) =>
  hasPort(scene.pair) && scene.pair.candidate?.shader && inHand.wrong.length > 0
    ? unlessProblem(findDivergence(engine, scene, inHand))
    : undefined;

/** The usual mistakes that have a name, and that say more than a line does. */
async function guessesAt(
  engine: Engine,
  scene: Scene,
  inHand: Case,
  ofShader?: ShaderCase,
): Promise<Finding[]> {
  const conventions = await findConventions(inHand);
  if (conventions.length > 0) return conventions;
  const negative = ofShader ? await findNegativeMod(engine, scene, ofShader) : [];
  return negative.length > 0 ? negative : findRange(scene, inHand);
}

/** A guess takes the line as its own, unless the line's cure shows that the pictures fit the guess only by chance. */
function withLine(guesses: Finding[], { finding, parting }: Divergence): Finding[] {
  const [guess, ...others] = guesses;
  const { kind, message, ...line } = finding;
  const fits = MOVES.includes(guess.kind)
    ? parting.isInCoordinates
    : guess.kind !== 'range' || parting.isLinear;
  if (!fits) return line.cures?.length ? [finding] : guesses;
  const isElsewhere = guess.line !== undefined && (guess.file !== line.file || guess.line !== line.line);
  return parting.isFirstOnly || isElsewhere ? guesses : [{ ...guess, ...line }, ...others];
}

function shaderCaseOf(scene: Scene, inHand: Case): ShaderCase {
  const { shader, withShader } = shaderSideOf(scene.pair);
  return {
    ...inHand,
    shader: shader.source,
    withShader: (source) => asCompared(scene, withShader({ ...shader, source, strictText: undefined })),
  };
}

function describeDifference(
  { mismatches, pixels, box, where }: Comparison,
  worst: Spot,
  stage?: string,
): string {
  const within = box
    ? `, within x ${box.x} to ${box.x + box.width - 1} and y ${box.y} to ${box.y + box.height - 1}`
    : '';
  const [wanted, painted] = formatApart(worst.reference, worst.candidate);
  return [
    `${mismatches} of ${pixels} pixels differ${within}.`,
    `The worst is at ${worst.x}, ${worst.y} from the bottom left, where the reference gives (${wanted}) and the shader (${painted}).`,
    ...(where ? describeShape(where) : []),
    ...(stage ? [`The first stage that differs there is "${stage}".`] : []),
  ].join(' ');
}
