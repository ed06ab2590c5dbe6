import type { Finding } from '../../common/problem.ts';
import { hasPort, shaderSideOf } from '../../core/pair.ts';
import { fromSharedState } from '../../core/parity/cells.ts';
import { paintersOf } from '../../core/parity/check.ts';
import { inspect } from '../../core/parity/inspect.ts';
import { type Comparison, formatApart, type Spot } from '../../core/parity/verdict.ts';
import { atStage, hasGrid, type Scene } from '../../core/scene.ts';
import { asCompared } from '../../core/shown.ts';
import type { Engine } from '../../sides/engine.ts';
import type { Case, ShaderCase } from './case.ts';
import { explainCells } from './cells.ts';
import { findConventions } from './conventions.ts';
import { findNegativeMod } from './negative-mod.ts';
import { explainNonFinite } from './non-finite.ts';
import { findSineHash } from './sine-hash.ts';

/** Says why a comparison did not pass: a named mistake where one really explains it, and else where the sides part. */
export async function explain(
  engine: Engine,
  chosen: Scene,
  comparison: Comparison,
  signal?: AbortSignal,
): Promise<Finding[]> {
  const { verdict, doubt, worst, nonFinite, tolerance, grid } = comparison;
  if (doubt) return [{ kind: 'inconclusive', message: doubt }];
  // A wrong grid is the cause of any wrong pixels.
  if (grid?.mismatches && hasGrid(chosen)) return [await explainCells(chosen, grid, signal)];
  if (verdict !== 'mismatch' || !worst) return [];

  const scene = await fromSharedState(chosen, signal);
  const readings = await inspect(scene, worst.x, worst.y, tolerance, signal);
  const stage = readings.find(({ differs }) => differs)?.stage;
  if (nonFinite > 0)
    return [{ ...(await explainNonFinite(engine, scene, comparison, worst, signal)), stage }];

  const inHand: Case = {
    sides: paintersOf(scene),
    stages: Object.keys(scene.pair.info.stages).map((name) => [name, paintersOf(atStage(scene, name))]),
    size: scene.state,
    tolerance,
    worst,
    signal,
  };
  // A shader that is compared with itself has no port to be mistaken.
  for (const find of hasPort(scene.pair) ? findersFor(scene, inHand) : []) {
    const findings = await find();
    // One that has looked for its own stage keeps it, even if that is none.
    if (findings.length > 0)
      return findings.map((finding) => ('stage' in finding ? finding : { ...finding, stage }));
  }
  return [{ kind: 'difference', message: describeDifference(comparison, worst, stage), stage }];
}

function findersFor(scene: Scene, inHand: Case): (() => Promise<Finding[]>)[] {
  const conventions = () => findConventions(inHand);
  if (!scene.pair.candidate?.shader) return [conventions];
  const { shader, withShader } = shaderSideOf(scene.pair);
  const ofShader: ShaderCase = {
    ...inHand,
    shader: shader.source,
    withShader: (source) => asCompared(scene, withShader({ ...shader, source, strictText: undefined })),
  };
  return [conventions, () => findNegativeMod(ofShader), () => findSineHash(ofShader)];
}

function describeSpot({ x, y, reference, candidate }: Spot): string {
  const [wanted, painted] = formatApart(reference, candidate);
  return `at ${x}, ${y} from the bottom left, where the reference gives (${wanted}) and the shader (${painted})`;
}

function describeDifference({ mismatches, pixels, box }: Comparison, worst: Spot, stage?: string): string {
  const where = box
    ? `, within x ${box.x} to ${box.x + box.width - 1} and y ${box.y} to ${box.y + box.height - 1}`
    : '';
  const first = stage ? ` The first stage that differs there is "${stage}".` : '';
  return `${mismatches} of ${pixels} pixels differ${where}. The worst is ${describeSpot(worst)}.${first}`;
}
