// Each twin's text is loaded by itself, so that an edit to the shader never waits for the loop.

import { checkInfo } from '../../core/check-info.ts';
import { prepareScene } from '../../core/scene.ts';
import type { ShaderCode } from '../../core/side.ts';
import { describeBareShader, describeUnported } from '../../core/sketch/bare.ts';
import type { SketchInfo } from '../../core/sketch/info.ts';
import { withShaderBuffers } from '../../core/sketch/shader-buffers.ts';
import { defaultState } from '../../core/state/state.ts';
import type { FindInclude } from '../../glsl/passes/includes.ts';
import { readShaders } from '../../glsl/passes/read.ts';
import { ignoresAlpha, translate } from '../../glsl/passes/translate.ts';
import type { Engine, SketchCode } from '../../sides/engine.ts';
import type { Relink } from '../../sides/loop/side.ts';
import {
  type EditedCode,
  FILES,
  idOf,
  LONGEST_TITLE,
  MAIN_PARTS,
  passesIn,
  passFileName,
  type TwinId,
  UNTITLED,
} from './draft.ts';
import type { LibraryBundle } from './library-bundle.ts';
import { checkLimits } from './limits.ts';
import type { P5Twin } from './load-p5.ts';
import { readsIn } from './misread.ts';
import { moduleOf, namesIn, relinkOf } from './module.ts';
import { isBlank, projectOf } from './twin-files.ts';
import { uniformParams } from './uniform-params.ts';
import { wholeSketch } from './whole-sketch.ts';

export interface Loop {
  /** Its text, as a sketch file. */
  script: string;
  module: string;
  relink: Relink;
  info: SketchInfo;
  /** The names in `u`. Missing if `prepare` did not tell them. */
  inputs?: string[];
  /** The names that it reads of `u`, each with its line. */
  reads: Map<string, number>;
}

/** A twin that has loaded, and the code that it came from. It has one of the three kinds. */
export interface Loaded {
  code: EditedCode;
  loop?: Loop;
  shader?: ShaderCode;
  p5?: P5Twin;
}

/** How long `prepare` gets to tell what it hands to the shader. */
const PREPARE_MS = 1000;

/** `engine` must be a sandbox's. A blank twin gives nothing. */
export async function loadTwin(
  code: EditedCode,
  twin: TwinId,
  bundle: LibraryBundle,
  engine: Engine,
): Promise<Loaded | undefined> {
  const project = projectOf(code, twin);
  if (project) return { code, p5: await (await import('./load-p5.ts')).loadP5(project, twin, engine.p5) };
  if (isBlank(code[MAIN_PARTS[twin]])) return undefined;
  return twin === 'cpu'
    ? { code, loop: await loadLoop(code.cpu, bundle, engine) }
    : { code, shader: shadersOf(code, bundle) };
}

/** Runs a loop, to learn what it declares. */
async function loadLoop(text: string, bundle: LibraryBundle, engine: Engine): Promise<Loop> {
  const script = wholeSketch(text, namesIn(bundle));
  const module = moduleOf(script, bundle);
  const relink = relinkOf({ file: FILES.cpu, text }, bundle);
  const declared = await engine.pool.run(({ api }) => api.describe(module), { urgent: true });
  checkLimits(declared);
  const info = checkInfo(declared, FILES.cpu);
  info.title = info.title.trim().slice(0, LONGEST_TITLE) || UNTITLED;

  const pair = engine.pair({ id: idOf(info.title), info, module });
  const inputs = await prepareScene(pair, defaultState(info), AbortSignal.timeout(PREPARE_MS)).then(
    // A picture at rest holds no button down, so a uniform of that name gets a control.
    (scene) => Object.keys(scene.inputs).filter((name) => name !== 'mouseIsPressed'),
    // Any other fault may be one of the default state alone, and shows when the picture is painted.
    (error) => (error.finding?.kind === 'timeout' ? Promise.reject(error) : undefined),
  );
  return { script, module, relink, info, inputs, reads: readsIn(text) };
}

/** They may be in any dialect. */
function shadersOf(code: EditedCode, { includes }: LibraryBundle): ShaderCode {
  const find: FindInclude = (path) => {
    const name = path.replace(/^(\.\/)?(lib\/)?/, '');
    return Object.hasOwn(includes, name)
      ? { file: `lib/${name}`, text: includes[name], isLibrary: true }
      : undefined;
  };
  const written = Object.entries(passesIn(code)).filter(([, text]) => !isBlank(text));
  const files = Object.fromEntries(written.map(([name, text]) => [name, { file: passFileName(name), text }]));
  const { source: read, passes } = readShaders({ file: FILES.shader, text: code.shader }, files, find);
  const source = { ...read, hasVertexShader: code.vertex !== undefined };
  for (const each of [...Object.values(passes ?? {}), source]) translate(each);
  const alpha = ignoresAlpha(source) ? 'ignored' : undefined;
  const shader = { source, passes, mayNotEnd: true, alpha } as const;
  // Too many buffers are a fault of this text, and are told as one.
  withShaderBuffers(describeUnported(''), shader);
  return shader;
}

/** Either twin may be missing. A `broken` CPU twin may feed any uniform, so none gets a control in its place. */
export function sketchOf(title: string, cpu?: Loaded | 'broken', gpu?: Loaded): SketchCode {
  const { loop, p5 } = cpu === 'broken' ? {} : (cpu ?? {});
  const { shader, p5: gpuP5 } = gpu ?? {};
  const declared = loop?.info ?? p5?.info ?? gpuP5?.info;
  if (!declared) {
    if (!shader) return { id: idOf(title), info: describeUnported(title) };
    const params = cpu ? {} : uniformParams(shader);
    const info = { ...describeBareShader(title, shader), params, start: undefined };
    return {
      id: idOf(title),
      info,
      shader: { ...shader, source: { ...shader.source, hasFreeStages: true } },
    };
  }
  const info = gpuP5?.addTo(declared) ?? (shader ? withShaderBuffers(declared, shader) : declared);
  const own = p5 ? [...Object.keys(info.params), 'mouseIsPressed'] : loop?.inputs;
  const inputs = own && [...own, ...(info.buffers?.names ?? [])];
  const params = { ...info.params, ...(shader && inputs && uniformParams(shader, inputs)) };
  const shown = info.title === UNTITLED ? title : info.title;
  return {
    id: idOf(shown),
    info: { ...info, title: shown, params },
    ...{ module: loop?.module, relink: loop?.relink, p5: p5?.p5, shader, gpuP5: gpuP5?.p5 },
  };
}
