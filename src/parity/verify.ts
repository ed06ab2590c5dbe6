import { explain } from '../diagnosis/explain.ts';
import { type Finding, Untrusted } from '../problem.ts';
import type { Engine } from '../render/engine.ts';
import { type Choices, changedChoices } from '../sketch/choices.ts';
import type { State } from '../sketch/state.ts';
import type { Twins } from '../sketch/twins.ts';
import { driftOf } from './cells.ts';
import { check } from './check.ts';
import { type Comparison, isWorse, passes } from './verdict.ts';

/** The comparison of the worst state among those tried. */
export interface Report extends Comparison {
  name: string;
  renderer: string;
  /** How many frames were compared, and how many of them did not pass. */
  checks: number;
  failures: number;
  /** The worst state, as far as it differs from the defaults. */
  state: Choices;
  /** Why the sketch widens its tolerance, if it does. */
  toleranceWhy?: string;
  /** For a grid that rounds: how far the free-running sides are apart in the first state. */
  drift?: number;
  findings: Finding[];
}

export interface VerifyOptions {
  tolerance?: number;
  signal?: AbortSignal;
  /** Called with the share of the work that is done. */
  onProgress?(share: number): void;
}

/** Checks a sketch in each of one or more states. */
export async function verify(
  engine: Engine,
  twins: Twins,
  states: readonly State[],
  options: VerifyOptions = {},
): Promise<Report> {
  const { tolerance, signal, onProgress } = options;
  const pixels = states.reduce((sum, { width, height }) => sum + width * height, 0);
  let done = 0;

  const checkState = async (state: State) => {
    const scene = await engine.scene(twins, state, signal);
    const comparison = await check(engine, scene, {
      tolerance,
      signal,
      onTile({ tile }) {
        done += tile.width * tile.height;
        onProgress?.(done / pixels);
      },
    });
    return { scene, comparison };
  };

  let worst = await checkState(states[0]);
  let failures = Number(!passes(worst.comparison.verdict));
  const drift = await driftOf(engine, worst.scene, signal).catch((error) => {
    if (!(error instanceof Untrusted)) throw error;
    return undefined;
  });
  for (const state of states.slice(1)) {
    const result = await checkState(state);
    failures += Number(!passes(result.comparison.verdict));
    if (outweighs(result.comparison, worst.comparison)) worst = result;
  }

  const findings = await explain(engine, worst.scene, worst.comparison, signal).catch((error) => {
    // The verdict was reached before the GPU failed, and stands.
    if (error instanceof Untrusted)
      return [{ kind: 'difference', message: `The difference could not be looked into. ${error.message}` }];
    throw error;
  });
  return {
    name: twins.id,
    ...worst.comparison,
    renderer: (await engine.device.info()).renderer,
    checks: states.length,
    failures,
    state: changedChoices(twins.info, worst.scene.state),
    toleranceWhy: tolerance === undefined ? twins.info.tolerance?.why : undefined,
    drift,
    findings,
  };
}

/** Of two failures the earlier is kept, since the chosen state comes first and is the easiest to look at. */
function outweighs(a: Comparison, b: Comparison): boolean {
  return (
    isWorse(a.verdict, b.verdict) || (a.verdict === b.verdict && passes(a.verdict) && a.maxError > b.maxError)
  );
}
