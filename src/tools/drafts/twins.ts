// Text becomes twins in two halves, so that an edit to the shader never waits for the loop.

import type { Finding } from '../../common/problem.ts';
import { checkInfo } from '../../core/check-info.ts';
import { describeBareShader } from '../../core/sketch/bare.ts';
import type { SketchInfo, Twins } from '../../core/sketch/twins.ts';
import { defaultState } from '../../core/state/state.ts';
import { readShader } from '../../glsl/passes/read.ts';
import { ignoresAlpha, translate } from '../../glsl/passes/translate.ts';
import type { FindInclude } from '../../glsl/source/includes.ts';
import { blankComments, type ShaderSource } from '../../glsl/source/source.ts';
import type { Engine } from '../../sides/engine.ts';
import type { EditedCode } from '../export/png/recipe.ts';
import { FILES, idOf, LONGEST_TITLE, UNTITLED } from './draft.ts';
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
  source: ShaderSource;
  stepSource?: ShaderSource;
}

export const NOT_PORTED: Finding = { kind: 'unported', message: 'Not ported yet' };

/** How long `prepare` gets to tell what it hands to the shader. */
const PREPARE_MS = 1000;
const NO_SHADER: ShaderSource = { text: 'void main() { gl_FragColor = vec4(0); }', files: [], origins: [] };
const BUILT_IN = ['width', 'height', 'resolution', 'time', 'seed', 'mouse', 'grid', 'generation', 'pass'];

const isBlank = (text: string): boolean => blankComments(text).trim() === '';

/** Runs the CPU twin, on a sandboxed engine, to learn what it declares. A blank one gives nothing. */
export async function loadLoop(
  text: string,
  bundle: LibraryBundle,
  engine: Engine,
): Promise<Loop | undefined> {
  if (isBlank(text)) return undefined;
  const script = wholeSketch(
    text,
    bundle.words.cpu.map(({ name }) => name),
  );
  const module = moduleOf(script, bundle);
  const declared = await engine.pool.run(({ api }) => api.describe(module), { urgent: true });
  checkLimits(declared);
  const info = checkInfo(declared, FILES.cpu);
  info.title = info.title.trim().slice(0, LONGEST_TITLE) || UNTITLED;

  const twins = { id: idOf(info.title), info, module, shader: NO_SHADER };
  const inputs = await engine.scene(twins, defaultState(info), AbortSignal.timeout(PREPARE_MS)).then(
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
  return { shader, step, source: read(FILES.shader, shader), stepSource };
}

/** Either half may be missing, and `idle` gives any other reason why a side is not to run. */
export function twinsOf(
  title: string,
  loop: Loop | undefined,
  shaders: Shaders | undefined,
  idle: Twins['idle'] = {},
): Twins {
  const shader = shaders?.source ?? NO_SHADER;
  const declared = loop?.info ?? { ...describeBareShader(title, shader), params: {}, start: undefined };
  // A loop that does not load may feed any uniform, so none gets a control in its place.
  const isBroken = idle.cpu !== undefined && idle.cpu !== NOT_PORTED;
  const inputs = loop ? loop.inputs : isBroken ? undefined : [];
  const extra = [shader, shaders?.stepSource ?? []]
    .flat()
    .map((source) => inputs && uniformParams(source, [...BUILT_IN, ...inputs]));
  const info = { ...declared, params: Object.assign({}, declared.params, ...extra) };
  if (info.title === UNTITLED) info.title = title;
  return {
    id: idOf(info.title),
    info,
    module: loop?.module ?? '',
    shader: loop ? shader : { ...shader, hasFreeStages: true },
    stepShader: shaders?.stepSource,
    budgeted: true,
    isDraft: true,
    opaque: ignoresAlpha(shader),
    idle: { ...(!loop && { cpu: NOT_PORTED }), ...(!shaders && { gpu: NOT_PORTED }), ...idle },
  };
}
