import { ownPath } from '../node/files/paths.ts';
import type { SketchCache } from './sketch-cache.ts';

const FILES = {
  id: 'why-they-differ',
  sketch: ownPath('gallery/why/why-they-differ.ts'),
  shader: ownPath('gallery/why/why-they-differ.frag'),
};

/** The sketch of "Why they differ" travels inside that page's script, so no list of sketches holds it. */
export async function whySketch(cache: SketchCache) {
  const { entry, files } = await cache.load(FILES);
  if (entry.problem) throw new Error(entry.problem.message);
  const [data, bundle] = ['json', 'js'].map((ending) => files[`${entry.path}.${ending}`]() as string);
  return { data: JSON.parse(data), bundle };
}
