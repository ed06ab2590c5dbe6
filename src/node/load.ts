import { resolve } from 'node:path';
import { messageOf, Problem } from '../problem.ts';
import type { Pool } from '../render/cpu/pool.ts';
import { checkInfo } from '../sketch/check-info.ts';
import type { Twins } from '../sketch/twins.ts';
import { bundleSketch } from './bundle.ts';
import { shownPath } from './paths.ts';
import { isFile, loadShader } from './shader-files.ts';
import { missingShader, type SketchFiles } from './sketchbook.ts';

export interface LoadedTwins extends Twins {
  /** The text behind `module`. */
  bundle: string;
  /** Every file that either twin is made of. */
  dependencies: string[];
}

/** Reads both twins. The sketch's code runs on a worker, even to tell its title. */
export async function loadTwins(files: SketchFiles, pool: Pool): Promise<LoadedTwins> {
  if (!isFile(files.shader)) throw missingShader(files);
  const shader = loadShader(files.shader);
  const stepFile = files.shader.replace(/\.frag$/, '.step.frag');
  const stepShader = isFile(stepFile) ? loadShader(stepFile) : undefined;
  const { code, files: imports } = await bundleSketch(files.sketch);
  const module = `data:text/javascript;base64,${Buffer.from(code).toString('base64')}`;

  const file = shownPath(files.sketch);
  const declared = await pool
    .run(({ api }) => api.describe(module))
    .catch((error) => {
      throw new Problem('sketch', messageOf(error), { file });
    });
  const dependencies = [...imports, ...shader.files, ...(stepShader?.files ?? [])].map((path) =>
    resolve(path),
  );
  return {
    id: files.id,
    info: checkInfo(declared, file),
    module,
    shader,
    stepShader,
    bundle: code,
    dependencies,
  };
}
