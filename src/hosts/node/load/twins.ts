import { dirname, resolve } from 'node:path';
import { type Finding, messageOf, Problem } from '../../../common/problem.ts';
import { checkSketchFile } from '../../../core/check-info.ts';
import type { TwinsWithReference } from '../../../core/painter.ts';
import { ignoresAlpha } from '../../../glsl/passes/translate.ts';
import type { ReferenceProgram } from '../../../sides/program/program.ts';
import type { Pool } from '../../../sides/workers/pool.ts';
import { ownPath, shownPath } from '../files/paths.ts';
import { isFile, loadShader } from '../files/read.ts';
import { requireWhole, type SketchFiles } from '../files/sketchbook.ts';
import { type Bundle, bundleSketch } from './bundle.ts';
import { locate } from './locate.ts';

export interface LoadedTwins extends TwinsWithReference {
  /** The text behind `module`. */
  bundle: string;
  /** The way back from it to the user's lines. */
  origin?: Pick<Bundle, 'entry' | 'map'>;
  /** Every file that either twin is made of, pictures too. */
  dependencies: string[];
  /** The reference, if that is a program. */
  program?: ReferenceProgram;
  /** How many random states a check tries if it is not told. Without it, it makes the spot checks. */
  sweep?: number;
  /** For every result. */
  notes?: Finding[];
}

/** Reads both twins. The sketch's code runs on a worker, even to tell its title. */
export async function loadTwins(files: SketchFiles, pool: Pool): Promise<LoadedTwins> {
  requireWhole(files);
  const isOurs = dirname(files.shader) === ownPath('shaders');
  const shader = loadShader(files.shader);
  const stepFile = files.shader.replace(/\.\w+$/, '.step$&');
  const stepShader = isFile(stepFile) ? loadShader(stepFile) : undefined;
  const bundle = await bundleSketch(files.sketch);
  const { declared, ...module } = await loadModule(bundle, pool, 'sketch');
  return {
    id: files.id,
    info: checkSketchFile(declared, shownPath(files.sketch)),
    ...module,
    shader,
    stepShader,
    budgeted: !isOurs,
    sweep: isOurs ? 0 : undefined,
    notes: files.notes,
    opaque: ignoresAlpha(shader),
    dependencies: [...bundle.files, ...shader.files, ...(stepShader?.files ?? [])].map((path) =>
      resolve(path),
    ),
  };
}

/** Runs a bundle for the first time, and learns what it declares. */
export async function loadModule({ code, entry, map }: Bundle, pool: Pool, kind: string) {
  const module = `data:text/javascript;base64,${Buffer.from(code).toString('base64')}`;
  const declared = await pool
    .run(({ api }) => api.describe(module))
    .catch((error) => {
      throw locate(new Problem(kind, messageOf(error), {}, error), { entry, map });
    });
  return { module, bundle: code, origin: { entry, map }, declared };
}
