// What the site's files hold: the contract between the build and the gallery.

import type { Finding } from '../../common/problem.ts';
import type { SketchInfo } from '../../core/sketch/info.ts';
import type { SketchCode } from '../../sides/engine.ts';
import type { SketchTexts } from '../export/shared/supplies.ts';

/** A sketch as the index knows it. */
export interface Entry extends Pick<SketchInfo, 'title' | 'summary' | 'tags' | 'order' | 'lesson'> {
  id: string;
  /** Its files are this with `.json`, `.js` and `.webp`. It changes whenever they do. Missing if the sketch is broken. */
  path?: string;
  problem?: Finding;
  missing?: Twin;
  /** A p5 sketch stands for its loop, so it has no `.js`. */
  isP5?: true;
  /** How its plain version differs, if it has one. That has no `.webp`. */
  plain?: Pick<Entry, 'path' | 'problem' | 'missing' | 'isP5'>;
}

/** A site's own words, in place of Diptych's. They are text, and never markup. */
export interface SiteWords {
  title?: string;
  introduction?: string;
}

export type Twin = 'loop' | 'shader';

/** The twin that a sketch is still to be ported to. */
export const missingFrom = ({ module, p5, shader, gpuP5 }: SketchCode): Twin | undefined =>
  module === undefined && !p5 ? 'loop' : shader || gpuP5 ? undefined : 'shader';

/** A file of the sketchbook, as its author wrote it. */
export interface SourceFile {
  name: string;
  text: string;
  /** In a published twin: the numbers of the lines that compute each stage, and last the picture. */
  excerpts?: number[][];
}

/** A sketch's `.json`. A p5 sketch in it is still to be described, which takes a browser. */
export interface SketchData extends Omit<SketchCode, 'module'> {
  /** Of a p5 sketch, this has the script with `setup`. */
  sources: { cpu?: SourceFile; gpu: SourceFile[] };
  /** What a p5 project is made from, or why none can be. */
  script: SketchTexts | Finding;
}

/** The dev server sends every entry under this name after a save. */
export const CATALOGUE_EVENT = 'diptych:catalogue';

/** The script that keeps a built site on the device. It lies beside index.html, so that it may serve all of it. */
export const SERVICE_WORKER = 'service-worker.js';

/** A page sends that script the address of its own as it opens, and from then on this. */
export const FETCH_MISSING = 'fetch what is missing';

/** The answer to both: the site's files that are not on the device, and whether fetching them has been tried. */
export interface OfflineAnswer {
  missing: string[];
  hasTried: boolean;
}
