import { dirname, resolve } from 'node:path';
import { type Finding, messageOf, Problem } from '../../../common/problem.ts';
import { checkSketchFile } from '../../../core/check-info.ts';
import type { ShaderCode } from '../../../core/side.ts';
import { describeBareShader } from '../../../core/sketch/bare.ts';
import type { SketchInfo } from '../../../core/sketch/info.ts';
import { withShaderBuffers } from '../../../core/sketch/shader-buffers.ts';
import { isPlainEs } from '../../../glsl/passes/plain-es.ts';
import { ignoresAlpha, translate } from '../../../glsl/passes/translate.ts';
import { sourcesOf } from '../../../glsl/source/source.ts';
import { urlOf } from '../../../javascript/data-url.ts';
import type { Engine, SketchCode } from '../../../sides/engine.ts';
import type { Relink } from '../../../sides/loop/side.ts';
import type { LoopApi } from '../../../sides/loop/worker-api.ts';
import type { Pool } from '../../../sides/workers/pool.ts';
import { finishedIdOf, PLAIN } from '../../../tools/catalogue/plain.ts';
import type { Provenance } from '../../../tools/drafts/recipe.ts';
import { isP5 } from '../files/p5-project.ts';
import { ownPath, shownPath } from '../files/paths.ts';
import { readSettings } from '../files/settings.ts';
import type { SketchFiles } from '../files/sketchbook.ts';
import { type Bundle, bundleSketch } from './bundle.ts';
import { locate } from './locate.ts';
import type { LoadedP5 } from './p5.ts';
import { loadShaders } from './passes.ts';

export interface LoadedSketch extends SketchCode {
  /** Missing for a shader that was named by its file. */
  files?: SketchFiles;
  /** The text behind `module`. */
  bundle?: string;
  /** The way back from it to the user's lines. */
  origin?: Pick<Bundle, 'entry' | 'map'>;
  /** Every file that either twin is made of, pictures too. */
  dependencies: string[];
  /** Its p5 sketch draws with WEBGL. */
  usesGpu?: boolean;
  /** How many random states a check tries if it is not told. Without it, it makes the spot checks. */
  sweep?: number;
  /** For a stranger's loop: the only engine that may run it, and its text as a sketch's file. */
  sandbox?: Engine;
  script?: string;
  /** What an exported PNG is to carry, if the sketch came in a picture or a draft's file. */
  recipe?: Provenance & { recipeId: string };
  /** Gives any description of it the settings that were stored with it. */
  atStored?(info: SketchInfo): { info: SketchInfo; warnings: Finding[] };
  /** For each pixel of the picture that it came in. */
  samples?: number;
  /** What was left out in loading it. */
  warnings?: Finding[];
}

/** Reads the twins that there are. A loop's code runs on a worker, even to tell its title. A p5 sketch is not run yet. */
export async function loadSketch(files: SketchFiles, pool: Pool<LoopApi>): Promise<LoadedSketch> {
  const twins = await loadTwins(files, pool);
  if (!files.settings) return twins;
  const { settings, dependencies } = readSettings(files.settings);
  return { ...twins, settings, dependencies: [...twins.dependencies, ...dependencies] };
}

async function loadTwins(files: SketchFiles, pool: Pool<LoopApi>): Promise<LoadedSketch> {
  const { id, sketch, rival } = files;
  if (!sketch) return { ...bareSketch(id, loadShaders(files.shader as string), titleFrom(id)), files };
  if (rival) {
    const message = `${shownPath(rival)} has the id "${id}" too. Rename or remove one of the two.`;
    throw new Problem('usage', message, { file: shownPath(sketch) });
  }
  const isOurs = dirname(files.shader ?? '') === ownPath('shaders');
  const p5 = isP5(sketch) ? await loadP5(sketch, id) : undefined;
  // A shader that a p5 sketch loads is a part of it, and not its twin.
  const twin = p5?.named.includes(files.shader as string) ? undefined : files.shader;
  const cpu = p5 ? p5Sketch(p5, id) : await loadLoop(sketch, pool);
  const gpu = twin === undefined ? { dependencies: [] } : await loadGpuSide(twin, id, cpu.info, !isOurs);
  const dependencies = [...cpu.dependencies, ...gpu.dependencies];
  return {
    id,
    ...cpu,
    ...gpu,
    files: { ...files, shader: twin },
    dependencies,
    sweep: isOurs ? 0 : undefined,
  };
}

export const loadP5 = async (path: string, id: string): Promise<LoadedP5> =>
  (await import('./p5.ts')).loadP5(path, titleFrom(id));

function p5Sketch({ code, info, dependencies, usesGpu }: LoadedP5, id: string) {
  return { p5: code, info: { ...info, tags: finishedIdOf(id) ? [PLAIN] : [] }, dependencies, usesGpu };
}

async function loadGpuSide(file: string, id: string, info: SketchInfo, mayNotEnd: boolean) {
  if (isP5(file)) {
    const { code, dependencies } = await loadP5(file, id);
    return { gpuP5: code, dependencies };
  }
  const read = loadShaders(file, info.buffers?.names);
  const shader: ShaderCode = { ...read, mayNotEnd, alpha: ignoresAlpha(read.source) ? 'ignored' : undefined };
  return { shader, info: withShaderBuffers(info, shader), dependencies: filesOf(shader) };
}

async function loadLoop(sketch: string, pool: Pool<LoopApi>) {
  const bundle = await bundleSketch(sketch);
  const { declared, ...module } = await loadModule(bundle, pool, 'sketch');
  const info = checkSketchFile(declared, shownPath(sketch));
  return { info, ...module, dependencies: bundle.files.map((file) => resolve(file)) };
}

const ALPHA = { glsl: undefined, shadertoy: 'ignored', p5: 'premultiplied', qt: 'premultiplied' } as const;

/** A shader that has no loop, whether it is named by its file or by its id. */
export function bareSketch(id: string, shader: ShaderCode, title = id): LoadedSketch {
  const { source, passes } = shader;
  return {
    id,
    info: describeBareShader(title, shader),
    shader: {
      source: { ...source, hasFreeStages: true },
      passes,
      mayNotEnd: true,
      // The library is GLSL ES 3.00, so a shader that includes it is no longer held to the version that it claims.
      strictText: isPlainEs(source) && !source.library?.length ? source.text : undefined,
      alpha: ALPHA[translate(source).home],
    },
    dependencies: filesOf(shader),
  };
}

/** `my-ripples` is "My ripples". */
export const titleFrom = (id: string): string =>
  id.replace(/[-_]+/g, ' ').replace(/^./u, (first) => first.toUpperCase());

const filesOf = (shader: ShaderCode): string[] =>
  sourcesOf(shader).flatMap(({ files }) => files.map((file) => resolve(file)));

/** Runs a bundle for the first time, and learns what it declares. */
export async function loadModule({ code, entry, map, rewritten }: Bundle, pool: Pool<LoopApi>, kind: string) {
  const module = urlOf(code);
  const relink: Relink = async (rewrite) => urlOf((await rewritten(rewrite)).code);
  const declared = await pool
    .run(({ api }) => api.describe(module))
    .catch((error) => {
      throw locate(new Problem(kind, messageOf(error), {}, error), { entry, map });
    });
  return { module, relink, bundle: code, origin: { entry, map }, declared };
}
