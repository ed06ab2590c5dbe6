import { dirname, resolve } from 'node:path';
import { messageOf, Problem } from '../../problem.ts';
import type { Pool } from '../../render/cpu/pool.ts';
import type { TwinsWithReference } from '../../render/painter.ts';
import { ignoresAlpha } from '../../shader/translate.ts';
import { checkInfo } from '../../sketch/check-info.ts';
import { ownPath, shownPath } from '../paths.ts';
import { isFile, loadShader } from '../shader-files.ts';
import { missingShader, type SketchFiles } from '../sketchbook.ts';
import { type Bundle, bundleSketch } from './bundle.ts';
import { locate } from './locate.ts';

export interface LoadedTwins extends TwinsWithReference {
  /** The text behind `module`. */
  bundle: string;
  /** The way back from it to the user's lines. */
  origin?: Pick<Bundle, 'entry' | 'map'>;
  /** Every file that either twin is made of. */
  dependencies: string[];
}

/** Reads both twins. The sketch's code runs on a worker, even to tell its title. */
export async function loadTwins(files: SketchFiles, pool: Pool): Promise<LoadedTwins> {
  if (!isFile(files.shader)) throw missingShader(files);
  const shader = loadShader(files.shader);
  const stepFile = files.shader.replace(/\.\w+$/, '.step$&');
  const stepShader = isFile(stepFile) ? loadShader(stepFile) : undefined;
  const bundle = await bundleSketch(files.sketch);
  const { declared, ...module } = await loadModule(bundle, pool, 'sketch');
  return {
    id: files.id,
    info: checkInfo(declared, shownPath(files.sketch)),
    ...module,
    shader,
    stepShader,
    budgeted: dirname(files.shader) !== ownPath('shaders'),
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
