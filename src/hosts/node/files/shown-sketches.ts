import { finishedIdOf } from '../../../tools/catalogue/plain.ts';
import { configOf, keptBy } from './config.ts';
import { ownPath } from './paths.ts';
import { findSketches, type SketchFiles, sketchbookRoot } from './sketchbook.ts';

/** A sketchbook's own sketches, and the built-in ones that it keeps, each with its plain version. Its own win. */
export function shownSketches(root = sketchbookRoot()): SketchFiles[] {
  const config = configOf(root);
  if (!config.builtIn.sketches) return findSketches(root);

  const builtIn = findSketches(ownPath());
  const own = root === ownPath() ? [] : findSketches(root);
  const isOwn = (id: string) => own.some((each) => each.id === id);
  const names = builtIn.map(({ id }) => id);
  const kept = keptBy(config, 'sketches', names) ?? [];
  const isKept = ({ id }: SketchFiles) => {
    const finished = finishedIdOf(id) ?? id;
    return !isOwn(id) && !isOwn(finished) && (kept.includes(id) || kept.includes(finished));
  };
  return [...own, ...builtIn.filter(isKept)];
}
