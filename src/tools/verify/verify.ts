import type { Finding } from '../../common/problem.ts';
import { hasPort, type Pair } from '../../core/pair.ts';
import { toleranceOf } from '../../core/parity/check.ts';
import type { Pictures } from '../../core/parity/pictures.ts';
import type { Comparison } from '../../core/parity/verdict.ts';
import { prepareScene } from '../../core/scene.ts';
import { type Choices, changedChoices } from '../../core/state/choices.ts';
import type { State } from '../../core/state/state.ts';
import type { Engine } from '../../sides/engine.ts';
import { unsetUniforms } from '../../sides/shader/scene-uniforms.ts';
import { type ExamineOptions, examine } from './examine.ts';

/** The comparison of the worst state among those tried. */
export interface Report extends Omit<Comparison, 'where'> {
  name: string;
  renderer: string;
  /** How many frames were compared, and how many of them did not pass. */
  checks: number;
  failures: number;
  /** What those have in common, if that is shown to matter. */
  failuresShare?: string;
  /** The verdict is `mismatch` by rounding alone, and that was to be accepted. */
  accepted?: boolean;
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

export interface VerifyOptions
  extends Pick<ExamineOptions, 'tolerance' | 'areSpotChecks' | 'acceptRounding' | 'keepPictures' | 'signal'> {
  /** Called with the share of the work that is done. */
  onProgress?(share: number): void;
}

const SELF: Finding = {
  kind: 'self',
  message:
    'The GPU was compared with the shader itself, run on the CPU. That checks the hardware, not whether the shader paints what was meant.',
};

/** Checks a pair in each of one or more states. */
export async function verify(
  engine: Engine,
  pair: Pair,
  states: readonly State[],
  options: VerifyOptions = {},
): Promise<Report> {
  const { signal, onProgress } = options;
  const pixels = states.reduce((sum, { width, height }) => sum + width * height, 0);
  let done = 0;
  const { scene, comparison, pictures, findings, ...figures } = await examine(
    engine,
    await prepareScene(pair, states[0], signal),
    {
      ...options,
      states: states.slice(1),
      tolerance: toleranceOf(pair, options.tolerance),
      onTile({ tile }) {
        done += tile.width * tile.height;
        onProgress?.(done / pixels);
      },
      async lookFurther({ scene, comparison }, explained) {
        if (comparison.verdict !== 'mismatch') return [];
        const { askThirdPicture } = await import('../diagnosis/third-picture.ts');
        return askThirdPicture(engine, scene, comparison, explained, signal);
      },
    },
  );
  const { where: _, ...judged } = comparison;
  return {
    name: pair.id,
    ...judged,
    renderer: (await engine.device.info()).renderer,
    checks: states.length,
    ...figures,
    state: changedChoices(pair.info, scene.state),
    toleranceWhy: options.tolerance === undefined ? pair.info.tolerance?.why : undefined,
    findings: [...unsetUniforms(scene), ...findings, ...(hasPort(pair) ? [] : [SELF])],
    pictures: pictures?.finish(),
  };
}
