import { NOT_PORTED } from '../../../src/core/pair.ts';
import { prepareScene, type Scene, withSides } from '../../../src/core/scene.ts';
import { delay } from '../../runtime/pacing.ts';
import { type Answer, useAnswer } from '../../runtime/use-answer.ts';
import type { SketchModel } from '../model/sketch-model.ts';

/** A state must stay this long to be looked into, so that a drag does not compile at every move. */
const SETTLE_MS = 120;

/**
 * Finds something out about the state on show, once that is at rest, and again when it or `keys` change.
 * It does not wait for a verdict: a shader with an endless loop has none, and is just the one to look into.
 */
export function useFound<T>(
  model: SketchModel,
  find: (scene: Scene, signal: AbortSignal) => Promise<T>,
  ...keys: unknown[]
): Answer<T> {
  const frame = model.frame.value;
  const work = async (unwanted: AbortSignal) => {
    const signal = AbortSignal.any([frame.signal, unwanted]);
    if (!frame.scene.peek()) await Promise.all([frame.bothShown, delay(SETTLE_MS)]);
    signal.throwIfAborted();
    const { withheld, shader } = frame.sketch;
    const why = withheld?.gpu ?? (shader ? undefined : NOT_PORTED);
    // A draft's shader that is held for not ending is safe here, where loops have a budget.
    if (!shader || (why && why.kind !== 'held'))
      throw new Error(`The shader is not running. ${why?.message}`);
    const scene = frame.scene.peek() ?? (await prepareScene(frame.pair, frame.state, signal));
    const runnable = why ? withSides(scene, { candidate: model.runtime.engine.simd(shader) }) : scene;
    return find(runnable, signal).finally(() => signal.throwIfAborted());
  };
  return useAnswer(!frame.isPlaying && work, [frame, JSON.stringify(keys)]);
}

/** Why there is no answer yet. */
export function waitingWords({ frame }: SketchModel, working: string): string {
  if (frame.value.isStopped.value) return 'The painting was stopped.';
  return frame.value.isPlaying ? 'Pause to look into this moment.' : working;
}
