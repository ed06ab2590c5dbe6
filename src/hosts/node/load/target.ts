// Whatever a person names, sketch or bare shader, with whichever reference, becomes the same thing: a pair.

import { resolve } from 'node:path';
import { Problem } from '../../../common/problem.ts';
import { NOT_PORTED } from '../../../core/pair.ts';
import type { Backend } from '../../../core/side.ts';
import type { PictureData } from '../../../core/sketch/define.ts';
import type { SketchInfo } from '../../../core/sketch/info.ts';
import type { UniformParam } from '../../../core/sketch/params.ts';
import { filledWith } from '../../../core/sketch/uniform-values.ts';
import { parseValue } from '../../../core/sketch/values.ts';
import { applyChoices } from '../../../core/state/choices.ts';
import { parseLink } from '../../../core/state/query.ts';
import { startingAt } from '../../../core/state/start.ts';
import { MAX_SIDE, paramKeyOf } from '../../../core/state/state.ts';
import { VIEW_PARAMS } from '../../../core/state/view.ts';
import type { Engine } from '../../../sides/engine.ts';
import { withSettings } from '../../../tools/drafts/settings.ts';
import { isP5, withoutPage } from '../files/p5-project.ts';
import { shownPath } from '../files/paths.ts';
import { loadShaderText } from '../files/read.ts';
import { SketchFinder } from '../files/sketch-finder.ts';
import { nameOf, type SketchFiles } from '../files/sketchbook.ts';
import { isStored, readStored, type Stored } from '../files/stored.ts';
import type { OpenSandbox } from './draft.ts';
import { loadShaders } from './passes.ts';
import { pictureFilesIn, storedPictureFiles } from './pictures.ts';
import { type Reference, type Target, targetOf, withReference } from './references.ts';
import { loadShadertoy } from './shadertoy.ts';
import { bareSketch, type LoadedSketch, loadSketch } from './sketch.ts';

type Sweep = NonNullable<UniformParam['sweep']>;

export interface TargetOptions {
  /** The shader itself, where there is no file. */
  text?: string;
  /** In place of its id or its file's base name. */
  name?: string;
  reference?: Reference;
  /** The backends that are sure to paint. */
  needs?: readonly Backend[];
  /** What will be set, so that the pictures among it can be read. */
  set?: Readonly<Record<string, string>>;
  /** Pictures that have no file, by the names that `set` gives them. */
  inMemory?: Readonly<Record<string, PictureData>>;
  /** What sweeps give to a bare shader's uniforms. */
  ranges?: Readonly<Record<string, Sweep>>;
  /** Where the paths of the target, its reference and its pictures start. The working folder, unless given. */
  folder?: string;
  /** Leaves out what only running a p5 sketch tells, which needs a browser. It can then be listed, but not painted. */
  runsNoP5?: boolean;
  /** Shared by many targets, it spares each a search of the whole sketchbook. */
  finder?: SketchFinder;
}

type Host = Engine & { openSandbox: OpenSandbox };

export async function loadTarget(engine: Host, typed: string, options: TargetOptions): Promise<Target> {
  const { text, reference, set = {}, ranges = {}, folder = '.', needs = [] } = options;
  // An id has no folder.
  const target = text === undefined && /[./]/.test(typed) ? shownPath(resolve(folder, typed)) || '.' : typed;
  const stored = text === undefined && isStored(target) ? readStored(target) : undefined;
  const sketch = stored
    ? { ...(await loadStored(engine, stored, options)), id: nameOf(target) }
    : await loadOwn(engine, target, typed, options);
  sketch.id = options.name ?? sketch.id;
  const picturePaths: string[] = [];
  const files = pictureFilesIn(folder, options.inMemory, (path) => picturePaths.push(path));
  sketch.pictureFiles = stored ? storedPictureFiles(stored, Object.values(set), files) : files;
  const loaded = reference
    ? await withReference(engine, sketch, reference, folder)
    : targetOf(engine, sketch);
  // As on the page, a shader that was worked on alone is still handed what its loop prepares.
  if (sketch.recipe?.alone === 'gpu' && !needs.includes('cpu')) loaded.reference = undefined;
  // So that one which cannot be used is refused at once, and no output replaces one.
  if (Object.keys(set).length > 0) await loaded.pictures?.(applyChoices(loaded.info, { set }));
  loaded.dependencies.push(...picturePaths);
  for (const [name, sweep] of Object.entries(ranges)) setSweep(loaded.info, name, sweep);
  return loaded;
}

/** What a person names is theirs, and may run on Node's own threads. */
async function loadOwn(engine: Engine, target: string, typed: string, options: TargetOptions) {
  const { text, reference, folder = '.', needs = [], finder = new SketchFinder() } = options;
  const bare =
    text !== undefined
      ? bareSketch(nameOf(target), { source: loadShaderText(target, text) })
      : finder.isBareShader(target, folder)
        ? (loadShadertoy(target) ?? bareSketch(nameOf(target), loadShaders(target)))
        : undefined;
  const own = bare ?? finder.target(target, folder);
  if (bare && !reference && needs.includes('cpu')) throw needsReference(target);
  // A p5 sketch that is named by its path, and has no twin, may stand on either side.
  const isLoose = !('info' in own) && own.sketch === withoutPage(resolve(folder, typed)) && isP5(own.sketch);
  if (!('info' in own) && !isLoose) requireTwins(own, reference ? ['gpu'] : needs);

  // What is refused at once has been, so the browser and a worker can start while the code is bundled. Their errors come again at first use.
  if (needs.includes('gpu')) engine.device.info().catch(() => {});
  if (!bare || reference || needs.includes('simd')) engine.pool.warmUp();
  const read = 'info' in own ? own : await loadSketch(own, engine.pool);
  const placed = isLoose ? onItsSide(read, reference !== undefined, needs) : read;
  return options.runsNoP5 && (placed.p5 || placed.gpuP5)
    ? placed
    : withSettings(await engine.describe(placed));
}

/** Its settings become its defaults, so flags win over them and a sweep varies them. */
async function loadStored(engine: Host, stored: Stored, options: TargetOptions): Promise<LoadedSketch> {
  const { reference, folder, needs = [], finder = new SketchFinder() } = options;
  const twins: readonly Backend[] = reference ? ['gpu'] : needs;
  let sketch: LoadedSketch;
  if (stored.code) {
    const { loadDraft } = await import('./draft.ts');
    sketch = await loadDraft(stored, stored.code, twins, (bundle) => engine.openSandbox(bundle));
  } else {
    // A stranger chose this id, so it must not lead to a script that came with the picture.
    const files = finder.sketch(stored.id, folder);
    requireTwins(files, twins);
    const own = withSettings(await engine.describe(await loadSketch(files, engine.pool)));
    const dependencies = [...own.dependencies, resolve(stored.file)];
    sketch = { ...own, recipe: { recipeId: stored.id, author: stored.author }, dependencies };
  }
  const atStored = (info: SketchInfo) => {
    const { state, ignored } = parseLink(info, VIEW_PARAMS, stored.query, MAX_SIDE);
    // A verdict on one stage must not pass for one on the picture.
    const stage = needs.includes('cpu') && needs.includes('gpu') ? undefined : state.stage;
    const warnings = ignored.map(({ why }) => ({ kind: 'ignored-setting', message: why }));
    return {
      info: startingAt(info, { ...state, stage }),
      warnings: [...(sketch.warnings ?? []), ...warnings],
    };
  };
  return { ...sketch, ...atStored(sketch.info), atStored, samples: stored.samples };
}

/** It is the GPU side if it is checked against a reference, or draws with WEBGL and is not asked for as the CPU's. */
function onItsSide(sketch: LoadedSketch, hasReference: boolean, needs: readonly Backend[]): LoadedSketch {
  const { p5, usesGpu, shader, gpuP5 } = sketch;
  if (shader || gpuP5) return sketch;
  if (hasReference || (usesGpu && !needs.includes('cpu'))) return { ...sketch, p5: undefined, gpuP5: p5 };
  if (needs.every((backend) => backend === 'cpu')) return sketch;
  const file = shownPath(sketch.files?.sketch as string) || '.';
  const message = usesGpu
    ? 'A WEBGL sketch by itself has no CPU side. To verify it, give --reference FILE.'
    : `Not ported yet: it has no shader. To check one against it, run: npx diptych verify SHADER --reference ${file}`;
  throw new Problem(NOT_PORTED.kind, message, { file });
}

function requireTwins({ id, sketch, shader }: SketchFiles, needs: readonly Backend[]): void {
  const missing = needs.some((backend) => !(backend === 'cpu' ? sketch : shader));
  if (!missing) return;
  const twin = sketch ? `shader, shaders/${id}.frag` : `loop, sketches/${id}.ts`;
  const message = `Not ported yet: there is no ${twin}. To start one, run: npx diptych new ${id}`;
  throw new Problem(NOT_PORTED.kind, message, { file: shownPath((sketch ?? shader) as string) });
}

function needsReference(file: string): Problem {
  const message =
    'A shader by itself has no CPU side. To verify it, give --reference FILE, --reference-cmd COMMAND or --self.';
  return new Problem('usage', message, { file });
}

function setSweep({ params }: SketchInfo, name: string, sweep: Sweep): void {
  const param = params[paramKeyOf(params, name)];
  if (param.type !== 'uniform' || param.uniform.type === 'sampler2D')
    throw new Problem('usage', `${name} cannot be given a range: only a bare shader's numbers can.`);
  const extremes =
    'values' in sweep
      ? sweep.values
      : [sweep.min, sweep.max].map((end) => filledWith(param.uniform, () => end));
  for (const text of extremes) parseValue(name, param, text);
  param.sweep = sweep;
}
