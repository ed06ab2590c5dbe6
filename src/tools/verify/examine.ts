// From a scene to why its sides differ. The page and the command line both go through here.

import { type Finding, Untrusted, unlessProblem } from '../../common/problem.ts';
import { driftOf } from '../../core/parity/cells.ts';
import { type CheckOptions, check } from '../../core/parity/check.ts';
import type { ComparedTile } from '../../core/parity/compare.ts';
import { PictureMaker } from '../../core/parity/pictures.ts';
import { type Comparison, passes } from '../../core/parity/verdict.ts';
import { prepareScene, type Scene } from '../../core/scene.ts';
import type { Side } from '../../core/side.ts';
import type { State } from '../../core/state/state.ts';
import type { Engine } from '../../sides/engine.ts';
import { explain, isRounding } from '../diagnosis/explain.ts';
import { excuseFor } from './excuses.ts';
import { type Checked, Outcomes } from './outcomes.ts';

export interface ExamineOptions extends CheckOptions {
  /** More states to try after the scene's own. */
  states?: readonly State[];
  /** Nobody asked for those states. They test the port alone. */
  areSpotChecks?: boolean;
  /** A state that mismatches by rounding alone is no failure. */
  acceptRounding?: boolean;
  keepPictures?: boolean;
  /** Is awaited as soon as the scene's own verdict is known, before the slower work of explaining it. */
  onChecked?(comparison: Comparison): Promise<void>;
  /** Adds to the findings. */
  lookFurther?(worst: Checked, explained: Finding[]): Promise<Finding[]>;
}

/** The worst state among those tried. */
export interface Examination extends Checked {
  /** How many states did not pass. */
  failures: number;
  /** What they have in common, if that is shown to matter. */
  failuresShare?: string;
  /** For a grid that rounds: how far the free-running sides are apart in the first state. */
  drift?: number;
  findings: Finding[];
}

export async function examine(
  engine: Engine,
  chosen: Scene,
  options: ExamineOptions = {},
): Promise<Examination> {
  const { states = [], tolerance, signal, scanTile } = options;
  const checkScene = async (scene: Scene, reference?: Side): Promise<Checked> => {
    const pictures = options.keepPictures ? new PictureMaker(scene.state) : undefined;
    const onTile = (compared: ComparedTile) => {
      pictures?.add(compared);
      options.onTile?.(compared);
    };
    return {
      scene,
      pictures,
      comparison: await check(scene, { tolerance, signal, reference, scanTile, onTile }),
    };
  };

  const judged = async (checked: Checked): Promise<Checked> =>
    options.acceptRounding && (await isRounding(engine, checked.scene, checked.comparison, signal))
      ? { ...checked, accepted: true }
      : checked;

  const outcomes = new Outcomes();
  const first = await judged(await checkScene(chosen, options.reference));
  outcomes.add(first);
  await options.onChecked?.(first.comparison);
  const drift = await driftOf(chosen, signal).catch((error) => {
    if (!(error instanceof Untrusted)) throw error;
    return undefined;
  });

  const mayExcuse = options.areSpotChecks && (first.comparison.verdict !== 'mismatch' || first.accepted);
  let note: Finding | undefined;
  for (const state of states) {
    const checked = await checkScene(await prepareScene(chosen.pair, state, signal));
    const excuse = mayExcuse ? await excuseFor(engine, checked, signal) : undefined;
    if (excuse) note ??= excuse;
    else outcomes.add(await judged(checked));
  }

  const { worst, failures } = outcomes.result;
  const findings = await explain(engine, worst.scene, worst.comparison, signal)
    .then(async (explained) => [...explained, ...((await options.lookFurther?.(worst, explained)) ?? [])])
    .catch((error) => {
      // The verdict was reached before the GPU failed, and stands.
      if (!(error instanceof Untrusted)) throw error;
      return [{ kind: 'difference', message: `The difference could not be looked into. ${error.message}` }];
    });
  const failuresShare = await sharedBy(outcomes.states, worst.scene, { tolerance, signal });
  return { ...worst, failures, failuresShare, drift, findings: note ? [...findings, note] : findings };
}

/** A stage may pass where the picture fails, so only states that show the same as the worst are set side by side. */
async function sharedBy(states: Outcomes['states'], { pair, state }: Scene, options: CheckOptions) {
  const [failed, passed] = [states.failed, states.passed].map((all) =>
    all.filter(({ stage }) => stage === state.stage),
  );
  if (failed.length === 0 || passed.length === 0) return undefined;
  const { findSharedTrait } = await import('./shared-trait.ts');
  const isPassed = async (other: State) =>
    passes((await check(await prepareScene(pair, other, options.signal), options)).verdict);
  // A state that is made of two may be one that the sketch refuses.
  return unlessProblem(findSharedTrait({ failed, passed }, isPassed, pair.info.hasFrames));
}
