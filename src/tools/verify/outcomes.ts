import type { PictureMaker } from '../../core/parity/pictures.ts';
import { type Comparison, isWorse, passes } from '../../core/parity/verdict.ts';
import type { Scene } from '../../core/scene.ts';
import type { State } from '../../core/state/state.ts';

export interface Checked {
  scene: Scene;
  comparison: Comparison;
  pictures?: PictureMaker;
  /** It mismatches by rounding alone, and that was to be accepted. */
  accepted?: boolean;
}

/** The checks of one target's states, of which only the worst is kept. */
export class Outcomes {
  #worst?: Checked;
  #failures = 0;
  /** Those with a verdict on the port. */
  readonly states: Record<'failed' | 'passed', State[]> = { failed: [], passed: [] };
  /** Those that were too faint to tell. They count only if no picture had more to show. */
  readonly #faint: { first?: Checked; count: number } = { count: 0 };
  #hasSeenPattern = false;

  add(checked: Checked): void {
    const { verdict, isFaint } = checked.comparison;
    if (isFaint && verdict === 'inconclusive') {
      this.#faint.first ??= checked;
      this.#faint.count++;
      return;
    }
    const isPassed = passes(verdict) || checked.accepted === true;
    this.#hasSeenPattern ||= isPassed && !isFaint && checked.scene.state.stage === undefined;
    this.#failures += Number(!isPassed);
    if (passes(verdict)) this.states.passed.push(checked.scene.state);
    else if (verdict === 'mismatch' && !checked.accepted) this.states.failed.push(checked.scene.state);
    this.#worst = worseOf(this.#worst, checked);
  }

  /** Takes at least one check. */
  get result(): { worst: Checked; failures: number } {
    const { first, count } = this.#faint;
    return first && !this.#hasSeenPattern
      ? { worst: worseOf(this.#worst, first), failures: this.#failures + count }
      : { worst: this.#worst as Checked, failures: this.#failures };
  }
}

/** Of two failures the earlier is kept, since the chosen state comes first and is the easiest to look at. */
function worseOf(earlier: Checked | undefined, later: Checked): Checked {
  if (!earlier) return later;
  const [a, b] = [later.comparison, earlier.comparison];
  if (later.accepted) return passes(b.verdict) ? later : earlier;
  if (earlier.accepted) return passes(a.verdict) ? earlier : later;
  const outweighs =
    isWorse(a.verdict, b.verdict) ||
    (a.verdict === b.verdict && passes(a.verdict) && a.maxError > b.maxError);
  return outweighs ? later : earlier;
}
