import { type Finding, Untrusted } from '../../common/problem.ts';
import { driftOf } from '../../core/parity/cells.ts';
import { check, toleranceOf } from '../../core/parity/check.ts';
import { PictureMaker, type Pictures } from '../../core/parity/pictures.ts';
import type { Comparison } from '../../core/parity/verdict.ts';
import type { Twins } from '../../core/sketch/twins.ts';
import { type Choices, changedChoices } from '../../core/state/choices.ts';
import type { State } from '../../core/state/state.ts';
import type { Engine } from '../../sides/engine.ts';
import { unsetUniforms } from '../../sides/shader/scene-uniforms.ts';
import { explain } from '../diagnosis/explain.ts';
import { askThirdPicture } from '../diagnosis/third-picture.ts';
import { excuseFor } from './excuses.ts';
import { Outcomes } from './outcomes.ts';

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
  /** Of the worst state, if they were asked for. */
  pictures?: Pictures;
}

export interface VerifyOptions {
  tolerance?: number;
  /** Nobody asked for the states after the first. They test the port alone. */
  areSpotChecks?: boolean;
  keepPictures?: boolean;
  signal?: AbortSignal;
  /** Called with the share of the work that is done. */
  onProgress?(share: number): void;
}

const SELF: Finding = {
  kind: 'self',
  message:
    'The GPU was compared with the shader itself, run on the CPU. That checks the hardware, not whether the shader paints what was meant.',
};

/** A hair over, since both colours have been rounded to float32 as well. */
const HALF_A_STEP = 0.5001;

/** Checks a sketch in each of one or more states. */
export async function verify(
  engine: Engine,
  twins: Twins,
  states: readonly State[],
  options: VerifyOptions = {},
): Promise<Report> {
  const { signal, onProgress } = options;
  // Rounding to a picture's steps adds up to half a step.
  const tolerance = (options.tolerance ?? toleranceOf(twins.info)) + (twins.picture?.step ?? 0) * HALF_A_STEP;
  const pixels = states.reduce((sum, { width, height }) => sum + width * height, 0);
  let done = 0;

  const checkState = async (state: State) => {
    const scene = await engine.scene(twins, state, signal);
    const pictures = options.keepPictures ? new PictureMaker(state) : undefined;
    const comparison = await check(engine, scene, {
      tolerance,
      signal,
      onTile(compared) {
        pictures?.add(compared);
        done += compared.tile.width * compared.tile.height;
        onProgress?.(done / pixels);
      },
    });
    return { scene, comparison, pictures };
  };

  const outcomes = new Outcomes<Awaited<ReturnType<typeof checkState>>>();
  const chosen = await checkState(states[0]);
  outcomes.add(chosen);
  const drift = await driftOf(engine, chosen.scene, signal).catch((error) => {
    if (!(error instanceof Untrusted)) throw error;
    return undefined;
  });
  const mayExcuse = options.areSpotChecks && chosen.comparison.verdict !== 'mismatch';
  let note: Finding | undefined;
  for (const state of states.slice(1)) {
    const checked = await checkState(state);
    const excuse = mayExcuse ? await excuseFor(engine, checked, signal) : undefined;
    if (excuse) note ??= excuse;
    else outcomes.add(checked);
  }
  const { worst, failures } = outcomes.result;

  const lookInto = async ({ scene, comparison } = worst) => {
    const explained = await explain(engine, scene, comparison, signal);
    return [...explained, ...(await askThirdPicture(engine, scene, comparison, explained, signal))];
  };
  const findings = await lookInto().catch((error) => {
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
    toleranceWhy: options.tolerance === undefined ? twins.info.tolerance?.why : undefined,
    drift,
    findings: [
      ...findings,
      ...(note ? [note] : []),
      ...unsetUniforms(worst.scene),
      ...(twins.isSelf ? [SELF] : []),
    ],
    pictures: worst.pictures?.finish(),
  };
}
