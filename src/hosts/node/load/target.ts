// Whatever a person names, sketch or bare shader, with whichever reference, becomes the same thing: a pair.

import { resolve } from 'node:path';
import { Problem } from '../../../common/problem.ts';
import { NOT_PORTED, shaderOf } from '../../../core/pair.ts';
import type { Backend } from '../../../core/side.ts';
import type { SketchInfo } from '../../../core/sketch/info.ts';
import type { UniformParam } from '../../../core/sketch/params.ts';
import { filledWith } from '../../../core/sketch/uniform-values.ts';
import { parseValue } from '../../../core/sketch/values.ts';
import { paramKeyOf } from '../../../core/state/state.ts';
import { translate } from '../../../glsl/passes/translate.ts';
import type { Engine } from '../../../sides/engine.ts';
import { isP5, withoutPage } from '../files/p5-project.ts';
import { shownPath } from '../files/paths.ts';
import { loadShader, loadShaderText } from '../files/read.ts';
import { findTarget, isBareShader, nameOf, type SketchFiles } from '../files/sketchbook.ts';
import { type Reference, type Target, targetOf, withReference } from './references.ts';
import { readSampler } from './samplers.ts';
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
  /** What sweeps give to a bare shader's uniforms. */
  ranges?: Readonly<Record<string, Sweep>>;
  /** Where the paths of the target, its reference and its pictures start. The working folder, unless given. */
  folder?: string;
  /** Leaves out what only running a p5 sketch tells, which needs a browser. It can then be listed, but not painted. */
  runsNoP5?: boolean;
}

export async function loadTarget(engine: Engine, typed: string, options: TargetOptions): Promise<Target> {
  const { text, reference, set = {}, ranges = {}, folder = '.', needs = [] } = options;
  // An id has no folder.
  const target = text === undefined && /[./]/.test(typed) ? shownPath(resolve(folder, typed)) || '.' : typed;
  const source =
    text !== undefined
      ? loadShaderText(target, text)
      : isBareShader(target, folder)
        ? loadShader(target)
        : undefined;
  const own = source ? bareSketch(nameOf(target), source) : findTarget(target, folder);
  if (source && !reference && needs.includes('cpu')) throw needsReference(target);
  // A p5 sketch that is named by its path, and has no twin, may stand on either side.
  const isLoose = !('info' in own) && own.sketch === withoutPage(resolve(folder, typed)) && isP5(own.sketch);
  if (!('info' in own) && !isLoose) requireTwins(own, reference ? ['gpu'] : needs);

  // What is refused at once has been, so the browser and a worker can start while the code is bundled. Their errors come again at first use.
  if (needs.includes('gpu')) engine.device.info().catch(() => {});
  if (!source || reference || needs.includes('simd')) engine.pool.warmUp();
  const read = 'info' in own ? own : await loadSketch(own, engine.pool);
  const placed = isLoose ? onItsSide(read, reference !== undefined, needs) : read;
  const sketch = options.runsNoP5 ? placed : await engine.describe(placed);
  sketch.id = options.name ?? sketch.id;
  const loaded = reference
    ? await withReference(engine, sketch, reference, folder)
    : targetOf(engine, sketch);
  await readSamplers(loaded, set, folder);
  for (const [name, sweep] of Object.entries(ranges)) setSweep(loaded.info, name, sweep);
  return loaded;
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

async function readSamplers(
  target: Target,
  set: Readonly<Record<string, string>>,
  folder: string,
): Promise<void> {
  const { info, dependencies } = target;
  for (const [name, file] of Object.entries(set)) {
    const param = info.params[paramKeyOf(info.params, name)];
    if (param.type !== 'uniform' || param.uniform.type !== 'sampler2D') continue;
    const path = resolve(folder, file.trim());
    param.picture = await readSampler(path, translate(shaderOf(target).source).home);
    dependencies.push(path);
  }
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
