// Each twin's text is loaded by itself, so that an edit to the shader never waits for the loop.

import { checkInfo } from '../../core/check-info.ts';
import { prepareScene } from '../../core/scene.ts';
import type { ShaderCode } from '../../core/side.ts';
import { describeBareShader, describeUnported } from '../../core/sketch/bare.ts';
import type { SketchInfo } from '../../core/sketch/info.ts';
import { defaultState } from '../../core/state/state.ts';
import type { FindInclude } from '../../glsl/passes/includes.ts';
import { readShader } from '../../glsl/passes/read.ts';
import { ignoresAlpha, translate } from '../../glsl/passes/translate.ts';
import { wordsOf } from '../../glsl/preprocessor/tokens.ts';
import type { Engine, SketchCode } from '../../sides/engine.ts';
import { type EditedCode, FILES, idOf, LONGEST_TITLE, UNTITLED } from './draft.ts';
import type { LibraryBundle } from './library-bundle.ts';
import { checkLimits } from './limits.ts';
import { readsIn } from './misread.ts';
import { moduleOf } from './module.ts';
import { uniformParams } from './uniform-params.ts';
import { wholeSketch } from './whole-sketch.ts';

export interface Loop {
  text: string;
  /** The same as a sketch file. */
  script: string;
  module: string;
  info: SketchInfo;
  /** The names in `u`. Missing if `prepare` did not tell them. */
  inputs?: string[];
  /** The names that it reads of `u`, each with its line. */
  reads: Map<string, number>;
}

export interface Shaders extends Pick<EditedCode, 'shader' | 'step'> {
  code: ShaderCode;
}

/** How long `prepare` gets to tell what it hands to the shader. */
const PREPARE_MS = 1000;

const isBlank = (text: string): boolean => wordsOf(text).length === 0;

/** Runs the CPU twin, on a sandboxed engine, to learn what it declares. A blank one gives nothing. */
export async function loadLoop(
  text: string,
  bundle: LibraryBundle,
  engine: Engine,
): Promise<Loop | undefined> {
  if (isBlank(text)) return undefined;
  const library = bundle.words.cpu.map(({ name }) => name);
  const script = wholeSketch(text, library);
  const module = moduleOf(script, bundle);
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
  return { text, script, module, info, inputs, reads: readsIn(text) };
}

/** Reads the GPU twin, in any dialect. A blank one gives nothing. */
export function readShaders(
  { shader, step }: Omit<EditedCode, 'cpu'>,
  { includes }: LibraryBundle,
): Shaders | undefined {
  if (isBlank(shader)) return undefined;
  const find: FindInclude = (path) => {
    const name = path.replace(/^(\.\/)?(lib\/)?/, '');
    return Object.hasOwn(includes, name) ? { file: `lib/${name}`, text: includes[name] } : undefined;
  };
  const read = (file: string, text: string) => {
    const source = readShader({ file, text }, find);
    translate(source);
    return source;
  };
  const stepSource = step === undefined || isBlank(step) ? undefined : read(FILES.step, step);
  const source = read(FILES.shader, shader);
  const alpha = ignoresAlpha(source) ? 'ignored' : undefined;
  return { shader, step, code: { source, step: stepSource, mayNotEnd: true, alpha } };
}

/** Either twin may be missing. A `broken` loop may feed any uniform, so none gets a control in its place. */
export function sketchOf(title: string, loop?: Loop | 'broken', shaders?: Shaders): SketchCode {
  const shader = shaders?.code;
  if (typeof loop !== 'object') {
    if (!shader) return { id: idOf(title), info: describeUnported(title) };
    const params = loop ? {} : uniformParams(shader);
    const info = { ...describeBareShader(title, shader.source), params, start: undefined };
    return {
      id: idOf(title),
      info,
      shader: { ...shader, source: { ...shader.source, hasFreeStages: true } },
    };
  }
  const { info, module, inputs } = loop;
  const params = { ...info.params, ...(shader && inputs && uniformParams(shader, inputs)) };
  const shown = info.title === UNTITLED ? title : info.title;
  return { id: idOf(shown), info: { ...info, title: shown, params }, module, shader };
}
