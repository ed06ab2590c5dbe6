import built from 'virtual:catalogue';
import { signal } from '@preact/signals';
import { type Finding, Problem } from '../../src/common/problem.ts';
import type { SketchCode } from '../../src/sides/engine.ts';
import { CATALOGUE_EVENT, type Entry, type SketchData } from '../../src/tools/catalogue/catalogue.ts';
import type { Recipe } from '../../src/tools/drafts/recipe.ts';

/** A sketch with the text that it was made from. Only one that was edited in the page has `code`. */
export interface Sketch extends SketchCode, SketchData, Pick<Recipe, 'code' | 'alone'> {
  /** Why the editor does not let a twin run. */
  withheld?: Partial<Record<'cpu' | 'gpu', Finding>>;
}

/** Every sketch, in the order of the course. */
export const entries = signal<readonly Entry[]>(built);

import.meta.hot?.on(CATALOGUE_EVENT, (saved: Entry[]) => {
  entries.value = saved;
});

const loaded = new Map<string, { path: string; sketch: Sketch }>();

export async function loadSketch({ id, path, problem, missing }: Entry): Promise<Sketch> {
  if (path === undefined) throw new Problem(problem?.kind ?? 'sketch', problem?.message ?? '');
  const known = loaded.get(id);
  if (known?.path === path) return known.sketch;

  const response = await fetch(`${path}.json`);
  if (!response.ok) throw new Error(`The sketch did not load (HTTP ${response.status}).`);
  const module = missing === 'loop' ? undefined : new URL(`${path}.js`, document.baseURI).href;
  const sketch = { ...(await response.json()), module };
  loaded.set(id, { path, sketch });
  return sketch;
}
