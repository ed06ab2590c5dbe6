import built from 'virtual:catalogue';
import { computed, signal } from '@preact/signals';
import { type Finding, Problem } from '../../src/common/problem.ts';
import type { SketchCode } from '../../src/sides/engine.ts';
import { CATALOGUE_EVENT, type Entry, type SketchData } from '../../src/tools/catalogue/catalogue.ts';
import { plainIdOf } from '../../src/tools/catalogue/plain.ts';
import type { Recipe } from '../../src/tools/drafts/recipe.ts';

/** A sketch with the text that it was made from. Only one that was edited in the page has `code`. */
export interface Sketch extends SketchCode, SketchData, Pick<Recipe, 'code' | 'alone'> {
  /** Why the editor does not let a twin run. */
  withheld?: Partial<Record<'cpu' | 'gpu', Finding>>;
}

/** Every pattern, in the order of the course. */
export const patterns = signal<readonly Entry[]>(built);

import.meta.hot?.on(CATALOGUE_EVENT, (saved: Entry[]) => {
  patterns.value = saved;
});

export const plainOf = ({ id, title, summary, tags, plain }: Entry): Entry | undefined =>
  plain && { id: plainIdOf(id), title, summary, tags, ...plain };

/** Every sketch: the patterns, and their plain versions. */
export const entries = computed(() =>
  patterns.value.flatMap((entry) => [plainOf(entry) ?? [], entry].flat()),
);

/** The pattern that a sketch is a version of. */
export const patternOf = (id: string): Entry | undefined =>
  patterns.value.find((entry) => [entry.id, plainOf(entry)?.id].includes(id));

/** Where the course takes a pattern up. */
export const startOf = (pattern: Entry): Entry => plainOf(pattern) ?? pattern;

/** The finished sketch, if this is its plain version. */
export function finishedOf(id: string): Entry | undefined {
  const pattern = patternOf(id);
  return pattern?.id === id ? undefined : pattern;
}

const loaded = new Map<string, { path: string; sketch: Sketch }>();

export async function loadSketch({ id, title, path, problem, missing, isP5 }: Entry): Promise<Sketch> {
  if (path === undefined) throw new Problem(problem?.kind ?? 'sketch', problem?.message ?? '');
  const known = loaded.get(id);
  if (known?.path === path) return known.sketch;

  const response = await fetch(`${path}.json`);
  if (!response.ok) throw new Error(`The sketch did not load (HTTP ${response.status}).`);
  const module = isP5 || missing === 'loop' ? undefined : new URL(`${path}.js`, document.baseURI).href;
  const data: SketchData = await response.json();
  let sketch: Sketch = { ...data, info: { ...data.info, title }, module };
  const { cpu } = data.sources;
  if (module && cpu) sketch.relink = async (rewrite) => (await import('./relink.ts')).relink(cpu, rewrite);
  if (sketch.p5 || sketch.gpuP5) {
    const { runtime } = await import('../runtime/runtime.ts');
    sketch = await runtime.scheduler.busy(() => runtime.engine.describe(sketch));
  }
  if (sketch.settings) sketch = (await import('../../src/tools/drafts/settings.ts')).withSettings(sketch);
  loaded.set(id, { path, sketch });
  return sketch;
}
