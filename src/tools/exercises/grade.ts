import { type Finding, Problem } from '../../common/problem.ts';
import { shaderOf } from '../../core/pair.ts';
import { check } from '../../core/parity/check.ts';
import { type Comparison, passes } from '../../core/parity/verdict.ts';
import { prepareScene, type Scene } from '../../core/scene.ts';
import type { State } from '../../core/state/state.ts';
import type { Engine, SketchCode } from '../../sides/engine.ts';
import { NoGpu } from '../../sides/shader/device.ts';
import { explain } from '../diagnosis/explain.ts';
import type { Code } from './exercise.ts';
import { oneAtATime, TRIALS, trialsOf } from './trials.ts';

/** A learner's sketch, and the part of it that counts. */
export interface Answer {
  part: keyof Code;
  sketch: SketchCode;
}

export interface Grade {
  /** How many trials passed, before the first that did not. */
  passed: number;
  /** The simplest picture that was found to be wrong. Missing if all passed. */
  failure?: { scene: Scene; comparison: Comparison };
}

/**
 * The sketch that is graded, and so the one to show. Only the learner's `pixel`, or their shader, is taken:
 * the other twin, the parameters, what `prepare` hands over and the tolerance are all the exercise's `own`.
 */
export function asGraded(own: SketchCode, { part, sketch }: Answer): SketchCode {
  // Or a copy of the fixed p5 sketch would pass for its port.
  const [p5, gpuP5] = [own.p5 && sketch.p5, own.gpuP5 && sketch.gpuP5];
  return part === 'cpu'
    ? { ...own, module: sketch.module, relink: sketch.relink, p5, preparedBy: own.module }
    : { ...own, shader: sketch.shader, gpuP5 };
}

/** Tries an answer against the exercise's `own` twins. Where there is no GPU, the shader runs on the CPU. */
export async function grade(
  engine: Engine,
  own: SketchCode,
  answer: Answer,
  signal?: AbortSignal,
): Promise<Grade> {
  if (own.info.buffers)
    throw new Problem('exercise', 'An exercise cannot have a grid or buffers, since it has one shader.');
  const pair = { ...engine.pair(asGraded(own, answer)), prepare: engine.pair(own).prepare };
  await engine.device.info().catch((error) => {
    if (!(error instanceof NoGpu)) throw error;
    pair.candidate = engine.simd(shaderOf(pair));
  });

  const firstFailure = async (states: State[]) => {
    for (const [passed, state] of states.entries()) {
      const scene = await prepareScene(pair, state, signal);
      const comparison = await check(scene, { signal });
      if (!passes(comparison.verdict)) return { passed, failure: { scene, comparison } };
    }
    return undefined;
  };

  const failed = await firstFailure(trialsOf(own.info));
  if (!failed?.passed) return failed ?? { passed: TRIALS };
  // "It differs at seed 7" says where to look, and a list of ten settings does not.
  const narrowed = await firstFailure(oneAtATime(own.info, failed.failure.scene.state));
  return narrowed?.failure.comparison.verdict === 'mismatch'
    ? { ...narrowed, passed: failed.passed }
    : failed;
}

/** The first hint: why a trial failed, with the CPU side under the name that exercises give it. */
export async function diagnose(engine: Engine, { failure }: Grade, signal?: AbortSignal): Promise<Finding[]> {
  const findings = failure ? await explain(engine, failure.scene, failure.comparison, signal) : [];
  const name = failure?.scene.pair.reference?.canvas ? 'p5 sketch' : 'loop';
  return findings.map((each) => ({ ...each, message: each.message.replace(/\breference\b/g, name) }));
}
