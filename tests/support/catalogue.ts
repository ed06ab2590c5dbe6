import { ownPath } from '../../src/hosts/node/files/paths.ts';
import { findSketches } from '../../src/hosts/node/files/sketchbook.ts';
import { finishedIdOf } from '../../src/tools/catalogue/plain.ts';

const all = findSketches(ownPath());

/** The catalogue's loops, which have stages and presets, and run without a browser. */
export const FINISHED_SKETCHES = all.filter(({ id }) => !finishedIdOf(id));

/** The catalogue's p5 sketches. */
export const PLAIN_SKETCHES = all.filter(({ id }) => finishedIdOf(id));
