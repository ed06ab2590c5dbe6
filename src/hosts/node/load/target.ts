// Whatever a person names, sketch or bare shader, with whichever reference, becomes the same thing: twins.
import { resolve } from 'node:path';
import { Problem } from '../../../common/problem.ts';
import type { Backend } from '../../../core/painter.ts';
import { describeBareShader } from '../../../core/sketch/bare.ts';
import type { UniformParam } from '../../../core/sketch/params.ts';
import type { SketchInfo } from '../../../core/sketch/twins.ts';
import { filledWith } from '../../../core/sketch/uniform-values.ts';
import { parseValue } from '../../../core/sketch/values.ts';
import { paramKeyOf } from '../../../core/state/state.ts';
import { translate } from '../../../glsl/passes/translate.ts';
import type { ShaderSource } from '../../../glsl/source/source.ts';
import { shownPath } from '../files/paths.ts';
import { loadShader, loadShaderText } from '../files/read.ts';
import { findTarget, isBareShader, nameOf } from '../files/sketchbook.ts';
import type { Session } from '../session.ts';
import { type Reference, withReference } from './references.ts';
import { readSampler } from './samplers.ts';
import { type LoadedTwins, loadTwins } from './twins.ts';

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

export async function loadTarget(
  session: Session,
  typed: string,
  options: TargetOptions,
): Promise<LoadedTwins> {
  const { text, reference, set = {}, ranges = {}, folder = '.', needs = [] } = options;
  // An id has no folder.
  const target = text === undefined && /[./]/.test(typed) ? shownPath(resolve(folder, typed)) : typed;
  const shader =
    text !== undefined
      ? loadShaderText(target, text)
      : isBareShader(target, folder)
        ? loadShader(target)
        : undefined;
  const own = shader ? bareTwins(nameOf(target), shader) : findTarget(target, folder);
  if (shader && !reference && needs.includes('cpu')) throw needsReference(target);

  // What is refused at once has been, so the browser can start while the code is bundled. Its errors come again at first use.
  if (needs.includes('gpu')) session.device.info().catch(() => {});
  const loaded = 'info' in own ? own : await loadTwins(own, session.pool);
  loaded.id = options.name ?? loaded.id;
  const twins = reference ? await withReference(session, loaded, reference, folder) : loaded;
  if (twins.info.isBare) await readSamplers(twins, set, folder);
  for (const [name, sweep] of Object.entries(ranges)) setSweep(twins.info, name, sweep);
  return twins;
}

async function readSamplers(
  { info, shader, dependencies }: LoadedTwins,
  set: Readonly<Record<string, string>>,
  folder: string,
): Promise<void> {
  for (const [name, file] of Object.entries(set)) {
    const param = info.params[paramKeyOf(info.params, name)];
    if (param.type !== 'uniform' || param.uniform.type !== 'sampler2D') continue;
    const path = resolve(folder, file.trim());
    param.picture = await readSampler(path, translate(shader).home);
    dependencies.push(path);
  }
}

function bareTwins(id: string, shader: ShaderSource): LoadedTwins {
  const { home } = translate(shader);
  return {
    id,
    info: describeBareShader(id, shader),
    shader: { ...shader, hasFreeStages: true },
    module: '',
    bundle: '',
    dependencies: shader.files.map((file) => resolve(file)),
    budgeted: true,
    opaque: home === 'shadertoy',
    premultiplies: home === 'p5' || home === 'qt',
    reference() {
      throw needsReference(shader.files[0]);
    },
  };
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
