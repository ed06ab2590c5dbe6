// The code in a draft's file or a picture is a stranger's. It is loaded as the editor loads it, and runs only in a sandbox.
import { resolve } from 'node:path';
import { type Finding, findingOf, Problem } from '../../../common/problem.ts';
import { NOT_PORTED } from '../../../core/pair.ts';
import type { Backend } from '../../../core/side.ts';
import type { Engine } from '../../../sides/engine.ts';
import type { EditedCode } from '../../../tools/drafts/draft.ts';
import type { LibraryBundle } from '../../../tools/drafts/library-bundle.ts';
import { loadTwin, sketchOf } from '../../../tools/drafts/load.ts';
import type { Stored } from '../files/stored.ts';
import { bundleLibrary } from './library-bundle.ts';
import type { LoadedSketch } from './sketch.ts';

export type OpenSandbox = (bundle: LibraryBundle) => Promise<Engine>;

let library: Promise<LibraryBundle> | undefined;

export async function loadDraft(
  { file, id, title, alone, author }: Stored,
  code: EditedCode,
  needs: readonly Backend[],
  openSandbox: OpenSandbox,
): Promise<LoadedSketch> {
  library ??= bundleLibrary();
  const bundle = await library;
  const sandbox = await openSandbox(bundle);
  const cpu = await loadTwin(code, 'cpu', bundle, sandbox);
  const needsGpu = needs.some((backend) => backend !== 'cpu');
  const warnings: Finding[] = [];
  // As on the page, a loop paints beside a shader that is half written.
  const gpu = await loadTwin(code, 'gpu', bundle, sandbox).catch((error) => {
    if (needsGpu || !cpu || alone === 'gpu') throw error;
    warnings.push(findingOf(error));
    return undefined;
  });
  const missing = !gpu && (needsGpu || !cpu) ? 'shader' : !cpu && needs.includes('cpu') && 'loop';
  if (missing) throw new Problem(NOT_PORTED.kind, `Not ported yet: it has no ${missing}.`, { file });
  return {
    ...sketchOf(title, cpu, gpu),
    sandbox,
    script: cpu?.loop?.script,
    recipe: { recipeId: id, code, alone, author },
    dependencies: [resolve(file)],
    warnings,
  };
}
