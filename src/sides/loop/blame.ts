import { messageOf, Problem } from '../../common/problem.ts';

/** An error out of a sketch's own code, as a problem that says whose it is. Ours pass through. */
export function blame(error: unknown, id: string): unknown {
  if (error instanceof Problem || error instanceof DOMException) return error;
  return new Problem('reference', `The CPU side of ${id} failed: ${messageOf(error)}`, {}, error);
}
