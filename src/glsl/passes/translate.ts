// Any dialect, as the body of one GLSL ES 3.00 program. Every line keeps its number.
import { Problem } from '../../common/problem.ts';
import { fail, ShaderError } from '../source/error.ts';
import { placeOf, type ShaderSource } from '../source/source.ts';
import { withExplicitConversions } from './conversions.ts';
import { Globals } from './globals.ts';
import { failForEntry, failForOutput } from './missing.ts';
import { FRAG_COLOR, rename, writtenNames } from './names.ts';
import { isDesktop, preprocess } from './preprocess.ts';
import { refuseFeatures, SEVERAL_BUFFERS } from './refusals.ts';
import { checkSemicolons } from './semicolons.ts';
import { functionNameOf, statementsOf } from './statements.ts';
import { SHADERTOY_UNIFORMS } from './supplied.ts';
import { checkBrackets, type Token, tokensOf } from './tokens.ts';
import type { DeclaredUniform } from './uniforms.ts';

/** The tool whose conventions a shader follows. */
export type Home = 'glsl' | 'shadertoy' | 'p5' | 'qt';

export interface Translation {
  home: Home;
  /** Without directives or comments. Its entry point has become an ordinary function. */
  tokens: readonly Token[];
  uniforms: readonly DeclaredUniform[];
  /** Statements that run the shader, once `diptych_coord` and `diptych_uv` are set. */
  run: string;
  /** The vec4 that it has painted by then. */
  colour: string;
}

const TEXTURE_COORDINATE = /tex_?(ture)?_?(coord|uv|pos)|uv\d?$|^v?_?(coords?|st|tc)\d?$/i;
const AS_VEC4: Record<string, string> = { vec4: '$', vec3: 'vec4($, 1.0)', float: 'vec4(vec3($), 1.0)' };

const translations = new WeakMap<ShaderSource, Translation>();

/** Throws a problem at the file and line of what is faulty or not supported. */
export function translate(source: ShaderSource): Translation {
  try {
    const translation = translations.get(source) ?? translateAnew(source);
    translations.set(source, translation);
    return translation;
  } catch (error) {
    if (!(error instanceof ShaderError)) throw error;
    throw new Problem(error.kind, writtenNames(error.message), {
      ...placeOf(source, error.at.line),
      column: error.column,
    });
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

export const ignoresAlpha = (source: ShaderSource): boolean =>
  source.text.includes('mainImage') && tryToTranslate(source)?.home === 'shadertoy';

function translateAnew({ text, properties, keepsPrecision, hasVertexShader }: ShaderSource): Translation {
  const { tokens: written, version } = preprocess(text);
  refuseFeatures(written);
  checkBrackets(written);
  checkSemicolons(written);
  const words = new Set(written.map((token) => token.text));
  const renamed = withOneOutput(
    rename(keepsPrecision && !isDesktop(version) ? written : withoutPrecision(written), version),
  );
  const own = statementsOf(isDesktop(version) ? withExplicitConversions(renamed) : renamed);
  const statements = [...impliedStatements(own, words), ...own];

  const globals = new Globals();
  const tokens = statements.flatMap((statement) =>
    globals.rewrite(version === undefined || version === 100 ? withOwnScope(statement) : statement),
  );
  if (!globals.functions.has('diptych_main') && !globals.functions.has('mainImage')) failForEntry(renamed);
  const home = homeOf(globals, properties !== undefined || [...words].some((word) => word.startsWith('qt_')));
  const uses = (name: string) => tokens.filter((token) => token.text === name).length;
  const uniforms = globals.uniforms.all.map((uniform) =>
    properties && Object.hasOwn(properties, uniform.name)
      ? { ...uniform, default: properties[uniform.name] }
      : uniform,
  );
  // What p5's createFilterShader hands a shader.
  const isFilter = home === 'p5' && !hasVertexShader && uniforms.some(({ name }) => name === 'tex0');
  const origin = home === 'qt' || isFilter ? 'top' : 'bottom';
  const start = [
    ...globals.varyings.filter(({ name }) => uses(name.text) > 0).map((varying) => serve(varying, origin)),
    ...globals.initialisers.map((name) => `${name}();`),
  ].join(' ');

  if (home === 'shadertoy') {
    const run = `${start} vec4 diptych_image = vec4(0.0); mainImage(diptych_image, diptych_coord.xy);`;
    return { home, tokens, uniforms, run, colour: 'vec4(diptych_image.rgb, 1.0)' };
  }
  if (globals.outputs.length === 0) failForOutput(renamed);
  return { home, tokens, uniforms, run: `${start} diptych_main();`, colour: colourOf(globals, uses) };
}

function homeOf({ functions, varyings }: Globals, isQt: boolean): Home {
  if (!functions.has('diptych_main')) return 'shadertoy';
  if (isQt) return 'qt';
  return varyings.some(({ name }) => name.text === 'vTexCoord') ? 'p5' : 'glsl';
}

/** Desktop GPUs compute everything at high precision, whatever a shader asks for, and so does a check. */
function withoutPrecision(tokens: readonly Token[]): Token[] {
  const isQualifier = (at: number) => /^(high|medium|low)p$/.test(tokens[at]?.text);
  const startsStatement = (at: number) =>
    tokens[at]?.text === 'precision' && isQualifier(at + 1) && tokens[at + 3]?.text === ';';
  return tokens.filter((_, at) => !isQualifier(at) && ![0, 2, 3].some((back) => startsStatement(at - back)));
}

/** `gl_FragData[0]` is `gl_FragColor`. */
function withOneOutput(tokens: readonly Token[]): Token[] {
  const result: Token[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const { text, line } = tokens[at];
    result.push(text === 'gl_FragData' ? { text: FRAG_COLOR, line } : tokens[at]);
    if (text !== 'gl_FragData') continue;
    if (tokens[at + 2]?.text !== '0') fail({ line }, SEVERAL_BUFFERS, 'unsupported');
    at += 3;
  }
  return result;
}

/** What the shader uses and its home tool declares. */
function impliedStatements(own: readonly Token[][], words: ReadonlySet<string>): Token[][] {
  const declared = new Globals();
  for (const statement of own) declared.rewrite(statement);
  const uniforms = Object.entries(SHADERTOY_UNIFORMS)
    .filter(([name]) => words.has('mainImage') && words.has(name) && !declared.declares(name))
    .map(([name, type]) => `uniform ${type} ${name};`);
  const hasOwnOutput = declared.variables.has(FRAG_COLOR);
  const output =
    !hasOwnOutput && (words.has('gl_FragColor') || words.has('gl_FragData'))
      ? [`out vec4 ${FRAG_COLOR};`]
      : [];
  return [...uniforms, ...output].map((statement) => tokensOf(statement, 0));
}

/** In ES 1.00 a function's body may declare a parameter's name again. */
function withOwnScope(statement: Token[]): Token[] {
  const open = functionNameOf(statement) ? statement.findIndex(({ text }) => text === '{') : -1;
  if (open < 0) return statement;
  return [...statement.slice(0, open + 1), ...statement.slice(open), statement[statement.length - 1]];
}

/** Gives a texture coordinate its value, as the usual pass-through vertex shader would. */
function serve({ name, type }: Globals['varyings'][number], origin: 'top' | 'bottom'): string {
  const tail = { vec2: '', vec3: ', 0.0', vec4: ', 0.0, 1.0' }[type];
  if (tail === undefined || !TEXTURE_COORDINATE.test(name.text)) {
    const message = `${name.text} comes from a vertex shader of its own, which is not supported. Only texture coordinates are supplied.`;
    fail(name, message, 'unsupported');
  }
  return `${name.text} = ${type}(diptych_uv.x, ${origin === 'top' ? '1.0 - ' : ''}diptych_uv.y${tail});`;
}

function colourOf({ outputs }: Globals, uses: (name: string) => number): string {
  const used = outputs.filter(({ name }) => uses(name.text) > 0);
  if (used.length > 1) fail(used[1].name, SEVERAL_BUFFERS, 'unsupported');
  const output = used[0] ?? outputs[0];
  if (!Object.hasOwn(AS_VEC4, output.type))
    fail(output.name, `An output of type ${output.type} is not supported.`, 'unsupported');
  return AS_VEC4[output.type].replace('$', output.name.text);
}
