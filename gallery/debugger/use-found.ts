import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../../src/common/problem.ts';
import { NOT_PORTED } from '../../src/core/pair.ts';
import { prepareScene, type Scene, withSides } from '../../src/core/scene.ts';
import { delay, isAbort } from '../runtime/pacing.ts';
import type { Frame } from '../sketch/model/frame.ts';
import type { SketchModel } from '../sketch/model/sketch-model.ts';

/** A state must stay this long to be looked into, so that a drag does not compile at every move. */
const SETTLE_MS = 120;

export interface Found<T> {
  value?: T;
  problem?: string;
  /** An earlier answer is kept, so that the page holds its shape, but must not pass for this one's. */
  isCurrent: boolean;
}

/**
 * Finds something out about the state on show, once that is at rest, and again when it or `keys` change.
 * It does not wait for a verdict: a shader with an endless loop has none, and is just the one to look into.
 */
export function useFound<T>(
  model: SketchModel,
  find: (scene: Scene, signal: AbortSignal) => Promise<T>,
  ...keys: unknown[]
): Found<T> {
  const frame = model.frame.value;
  const key = JSON.stringify(keys);
  const [last, setLast] = useState<{ frame?: Frame; key?: string; value?: T; problem?: string }>({});

  useEffect(() => {
    if (frame.isPassing) return;
    const { engine, scheduler } = model.runtime;
    const unwanted = new AbortController();
    const signal = AbortSignal.any([frame.signal, unwanted.signal]);
    const work = async () => {
      if (!frame.scene.peek()) await Promise.all([frame.bothShown, delay(SETTLE_MS)]);
      signal.throwIfAborted();
      const { withheld, shader } = frame.sketch;
      const why = withheld?.gpu ?? (shader ? undefined : NOT_PORTED);
      // A draft's shader that is held for not ending is safe here, where loops have a budget.
      if (!shader || (why && why.kind !== 'held'))
        throw new Error(`The shader is not running. ${why?.message}`);
      const scene = frame.scene.peek() ?? (await prepareScene(frame.pair, frame.state, signal));
      return find(why ? withSides(scene, { candidate: engine.simd(shader) }) : scene, signal);
    };
    scheduler.busy(work).then(
      (value) => signal.aborted || setLast({ frame, key, value }),
      (error) => signal.aborted || isAbort(error) || setLast({ frame, key, problem: messageOf(error) }),
    );
    return () => unwanted.abort();
  }, [frame, key]);

  return { value: last.value, problem: last.problem, isCurrent: last.frame === frame && last.key === key };
}

/** Why there is no answer yet. */
export function waitingWords({ frame }: SketchModel, working: string): string {
  if (frame.value.isStopped.value) return 'The painting was stopped.';
  return frame.value.isPassing ? 'Pause to look into this moment.' : working;
}
