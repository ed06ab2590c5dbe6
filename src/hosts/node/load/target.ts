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
import { shownPath } from '../files/paths.ts';
import { loadShader, loadShaderText } from '../files/read.ts';
import { findTarget, isBareShader, nameOf, type SketchFiles } from '../files/sketchbook.ts';
import { type Reference, type Target, targetOf, withReference } from './references.ts';
import { readSampler } from './samplers.ts';
import { bareSketch, loadSketch } from './sketch.ts';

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
}

export async function loadTarget(engine: Engine, typed: string, options: TargetOptions): Promise<Target> {
  const { text, reference, set = {}, ranges = {}, folder = '.', needs = [] } = options;
  // An id has no folder.
  const target = text === undefined && /[./]/.test(typed) ? shownPath(resolve(folder, typed)) : typed;
  const source =
    text !== undefined
      ? loadShaderText(target, text)
      : isBareShader(target, folder)
        ? loadShader(target)
        : undefined;
  const own = source ? bareSketch(nameOf(target), source) : findTarget(target, folder);
  if (source && !reference && needs.includes('cpu')) throw needsReference(target);
  if (!('info' in own)) requireTwins(own, reference ? ['gpu'] : needs);

  // What is refused at once has been, so the browser and a worker can start while the code is bundled. Their errors come again at first use.
  if (needs.includes('gpu')) engine.device.info().catch(() => {});
  if (!source || reference || needs.includes('simd')) engine.pool.warmUp();
  const sketch = 'info' in own ? own : await loadSketch(own, engine.pool);
  sketch.id = options.name ?? sketch.id;
  const loaded = reference
    ? await withReference(engine, sketch, reference, folder)
    : targetOf(engine, sketch);
  await readSamplers(loaded, set, folder);
  for (const [name, sweep] of Object.entries(ranges)) setSweep(loaded.info, name, sweep);
  return loaded;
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
