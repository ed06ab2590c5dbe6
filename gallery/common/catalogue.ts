import built from 'virtual:catalogue';
import { signal } from '@preact/signals';
import { Problem } from '../../src/common/problem.ts';
import type { Twins } from '../../src/core/sketch/twins.ts';
import { CATALOGUE_EVENT, type Entry, type SketchData } from '../../src/tools/catalogue/catalogue.ts';
import type { Recipe } from '../../src/tools/export/png/recipe.ts';

/** Twins with the text that they were made from. Only those that were edited in the page have `code`. */
export type Sketch = Twins & SketchData & Pick<Recipe, 'code' | 'alone'>;

/** Every sketch, in the order of the course. */
export const entries = signal<readonly Entry[]>(built);

import.meta.hot?.on(CATALOGUE_EVENT, (saved: Entry[]) => {
  entries.value = saved;
});

const loaded = new Map<string, { path: string; sketch: Sketch }>();

export async function loadSketch({ id, path, problem }: Entry): Promise<Sketch> {
  if (path === undefined) throw new Problem(problem?.kind ?? 'sketch', problem?.message ?? '');
  const known = loaded.get(id);
  if (known?.path === path) return known.sketch;

  const response = await fetch(`${path}.json`);
  if (!response.ok) throw new Error(`The sketch did not load (HTTP ${response.status}).`);
  const sketch = { ...(await response.json()), module: new URL(`${path}.js`, document.baseURI).href };
  loaded.set(id, { path, sketch });
  return sketch;
}
