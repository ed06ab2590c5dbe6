import type { Finding } from '../../common/problem.ts';
import { errorBetween } from '../../core/parity/scan.ts';
import { type Call, callsOf, scopeOf } from '../../glsl/passes/calls.ts';
import { nodesIn } from '../../glsl/syntax/walk.ts';
import { sineHashFix, takesFraction } from '../lint/hash-fix.ts';
import { placeOfCall, swapCalls } from './calls.ts';
import { paintWindow, type ShaderCase } from './case.ts';

const WINDOW = 256;
const MOST_CALLS = 16;
/** Errors in sin that real GPUs make. The first is too small to show unless something magnifies it. */
const SINE_ERRORS = [1.15e-5, 5.3e-5, 1.9e-4];

/**
 * A sine hash cannot be undone, so the test is another: err in its `sin` as GPUs do, and see
 * whether that alone changes the pixels that mismatch, and by about as much.
 */
export async function findSineHash(inHand: ShaderCase): Promise<Finding[]> {
  const { shader, tolerance, signal } = inHand;
  const suspects = callsOf(shader, ['sin', 'cos']).filter((call) =>
    nodesIn([scopeOf(shader, call)]).some(takesFraction),
  );
  if (suspects.length === 0) return [];

  const { tile, reference, candidate, wrong: differing } = await paintWindow(inHand, WINDOW);
  const errorAt = (values: Float32Array, pixel: number) => errorBetween(values, pixel, candidate, pixel);
  const wrong = differing.filter((pixel) => Number.isFinite(errorAt(reference, pixel)));
  const changesBy = async (calls: Call[], error: number) => {
    const macros = { sin: `(x) (sin(x) + ${error.toFixed(7)})`, cos: `(x) (cos(x) + ${error.toFixed(7)})` };
    const values = await inHand.withShader(swapCalls(shader, calls, macros)).paint(tile, signal);
    return wrong.map((pixel) => errorAt(values, pixel) || 0);
  };
  const shareChanged = (changes: number[]) =>
    changes.filter((change) => change > tolerance).length / wrong.length;

  const hashes: Call[] = [];
  for (const call of suspects.slice(0, MOST_CALLS)) {
    if (shareChanged(await changesBy([call], SINE_ERRORS[0])) > 0.05) hashes.push(call);
  }
  if (hashes.length === 0) return [];

  const runs = await Promise.all(SINE_ERRORS.map((error) => changesBy(hashes, error)));
  const changes = wrong.map((_, i) => Math.max(...runs.map((run) => run[i])));
  const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
  if (shareChanged(changes) < 0.8 || sum(changes) < sum(wrong.map((pixel) => errorAt(reference, pixel))) / 2)
    return [];

  const cause =
    "This sine hash magnifies the error of sin thousands of times. Every GPU's sin errs in its own way, so no port can match it, and the picture changes from one GPU to the next.";
  const message = `${cause}\n${sineHashFix(shader, hashes[0])}`;
  return [{ kind: 'sine-hash', message, ...placeOfCall(shader, hashes[0]) }];
}
