// Any dialect, as the body of one GLSL ES 3.00 program. Every line keeps its number.
import { LruCache } from '../../common/lru-cache.ts';
import { Problem } from '../../common/problem.ts';
import { codeOf } from '../preprocessor/tokens.ts';
import { fail, ShaderError } from '../source/error.ts';
import { withinStack } from '../source/limits.ts';
import { placeOf, type ShaderSource } from '../source/source.ts';
import type { Variable } from '../types/tree.ts';
import { type Analysis, analyse } from './analyse.ts';
import { refuseChannels } from './channels.ts';
import { builtNameOf, removePrecision, rename, spellOut } from './dialects.ts';
import { Edits } from './edits.ts';
import { type Expanded, expand } from './entry.ts';
import { rewriteGlobals } from './globals.ts';
import { refuseOtherLanguages } from './languages.ts';
import { writtenNames } from './names.ts';
import { SEVERAL_BUFFERS, withChannelHint } from './refusals.ts';
import { type DeclaredUniform, uniformsIn } from './uniforms.ts';

/** The tool whose conventions a shader follows. */
export type Home = 'glsl' | 'shadertoy' | 'p5' | 'qt';

export interface Translation extends Analysis {
  home: Home;
  uniforms: readonly DeclaredUniform[];
  /** Make its tokens GLSL ES 3.00, but for the stage calls. Its entry point becomes an ordinary function. */
  edits: Edits;
  /** Statements that run the shader, once `diptych_coord` and `diptych_uv` are set. */
  run: string;
  /** The vec4 that it has painted by then. */
  colour: string;
}

const TEXTURE_COORDINATE = /tex_?(ture)?_?(coord|uv|pos)|uv\d?$|^v?_?(coords?|st|tc)\d?$/i;
const AS_VEC4: Record<string, string> = { vec4: '$', vec3: 'vec4($, 1.0)', float: 'vec4(vec3($), 1.0)' };

const translations = new WeakMap<ShaderSource, Translation>();
/** By text, since a source is often copied to change one of its other fields. */
const analyses = new LruCache<string, Analysis>(2);

/** Throws a problem at the file and line of what is faulty or not supported. */
export function translate(source: ShaderSource): Translation {
  let expanded: Expanded | undefined;
  const read = () => {
    const analysis = analyses.use(source.text, () => {
      expanded = expand(source.text);
      return analyse(expanded);
    });
    expanded ??= analysis;
    refuseChannels(source, analysis.tokens);
    return rewrite(source, analysis);
  };
  try {
    const translation = translations.get(source) ?? withinStack('The shader is nested too deeply.', read);
    translations.set(source, translation);
    return translation;
  } catch (error) {
    if (!(error instanceof ShaderError)) throw error;
    const code = expanded?.tokens ?? codeOf(source.text);
    refuseOtherLanguages(source.files[0], code);
    refuseChannels(source, code);
    const { kind, message, at, column } = withChannelHint(error, code);
    throw new Problem(kind, writtenNames(message), { ...placeOf(source, at.line), column });
  }
}

/** A faulty shader is no error here, since its CPU twin can paint without it. */
export function tryToTranslate(source: ShaderSource): Translation | undefined {
  try {
    return translate(source);
  } catch {
    return undefined;
  }
}

/** A sketch that is only listed need not be parsed, unless it has the word. */
export const ignoresAlpha = (source: ShaderSource): boolean =>
  source.text.includes('mainImage') && tryToTranslate(source)?.home === 'shadertoy';

function rewrite(source: ShaderSource, analysis: Analysis): Translation {
  const { isPass, keepsPrecision, hasVertexShader } = source;
  const { tokens, dialect, entry, typing } = analysis;
  const edits = new Edits(tokens);
  rename(analysis, edits);
  if (!keepsPrecision || dialect === 'desktop') removePrecision(analysis, edits);
  spellOut(analysis, edits);
  const initialisers = rewriteGlobals(analysis, edits);

  const variables = [...typing.variables.values()];
  const inputs = variables.filter(({ storage }) => storage === 'input');
  const outputs = variables.filter(({ storage }) => storage === 'output');

  const home = homeOf(source, analysis, inputs);
  const uniforms = uniformsIn(analysis, source);
  // What p5's createFilterShader hands a shader.
  const isFilter = home === 'p5' && !hasVertexShader && uniforms.some(({ name }) => name === 'tex0');
  const origin = home === 'qt' || isFilter ? 'top' : 'bottom';
  const start = [
    ...inputs.filter((input) => typing.used.has(input)).map((input) => serve(input, origin)),
    ...initialisers.map((name) => `${name}();`),
  ].join(' ');

  const common = { ...analysis, home, uniforms, edits } as const;
  if (entry === 'main')
    return { ...common, run: `${start} diptych_main();`, colour: colourOf(analysis, outputs) };
  const run = `${start} vec4 diptych_image = vec4(0.0); ${entry}(diptych_image, diptych_coord.xy);`;
  return { ...common, run, colour: isPass ? 'diptych_image' : 'vec4(diptych_image.rgb, 1.0)' };
}

function homeOf({ properties }: ShaderSource, { entry, words }: Analysis, inputs: Variable[]): Home {
  if (entry !== 'main') return 'shadertoy';
  if (properties || [...words.keys()].some((word) => word.startsWith('qt_'))) return 'qt';
  return inputs.some(({ name }) => name === 'vTexCoord') ? 'p5' : 'glsl';
}

/** Gives a texture coordinate its value, as the usual pass-through vertex shader would. */
function serve({ name, type, at }: Variable, origin: 'top' | 'bottom'): string {
  const tail = { vec2: '', vec3: ', 0.0', vec4: ', 0.0, 1.0' }[type.name];
  if (tail === undefined || !TEXTURE_COORDINATE.test(name)) {
    const message = `${name} comes from a vertex shader of its own, which is not supported. Only texture coordinates are supplied.`;
    fail(at, message, 'unsupported');
  }
  return `${name} = ${type.name}(diptych_uv.x, ${origin === 'top' ? '1.0 - ' : ''}diptych_uv.y${tail});`;
}

function colourOf(analysis: Analysis, outputs: Variable[]): string {
  const [first = outputs[0], second] = outputs.filter((output) => analysis.typing.used.has(output));
  if (second) fail(second.at, SEVERAL_BUFFERS, 'unsupported');
  const { name, type, at } = first;
  if (!Object.hasOwn(AS_VEC4, type.name))
    fail(at, `An output of type ${type.name} is not supported.`, 'unsupported');
  return AS_VEC4[type.name].replace('$', builtNameOf(analysis, name));
}
