// A change to a link's query, which leaves alone every name that it does not mention.
import { formatPairs } from '../../../src/core/state/query.ts';

/** The new text for each name, or undefined for a name that goes. */
export type Patch = ReadonlyMap<string, string | undefined>;

export function patchBetween(before: string, after: string): Patch {
  const [old, wanted] = [before, after].map((query) => new Map(new URLSearchParams(query)));
  const names = [...new Set([...old.keys(), ...wanted.keys()])];
  return new Map(
    names.filter((name) => old.get(name) !== wanted.get(name)).map((name) => [name, wanted.get(name)]),
  );
}

export function patched(query: string, patch: Patch): string {
  const pairs = new URLSearchParams(query);
  for (const [name, text] of patch) {
    // To the end, where it wins over another spelling of the name.
    pairs.delete(name);
    if (text !== undefined) pairs.append(name, text);
  }
  return formatPairs([...pairs]);
}
