// Every export starts from GLSL ES 3.00 with one `main` and one output, whatever dialect a sketch's shader is in.
import type { Scene } from '../../../core/scene.ts';
import { keyOf } from '../../../core/sketch/uniform-values.ts';
import { writtenNames } from '../../../glsl/passes/names.ts';
import { stageCallsIn } from '../../../glsl/passes/stage-calls.ts';
import type { Role } from '../../../glsl/passes/supplied.ts';
import { translate } from '../../../glsl/passes/translate.ts';
import type { DeclaredUniform } from '../../../glsl/passes/uniforms.ts';
import { codeOf } from '../../../glsl/preprocessor/tokens.ts';
import type { ShaderSource } from '../../../glsl/source/source.ts';
import { type Node, qualifierOf } from '../../../glsl/syntax/tree.ts';
import { lines } from '../shared/text.ts';
import { plainText } from './plain.ts';
import { isWritten, type WrittenText } from './written-text.ts';

export interface Uniform extends DeclaredUniform {
  /** Its name in the shader's text. */
  word: string;
}

export interface Portable {
  text: WrittenText;
  /** Its precision, uniforms and output, which a host may declare for itself. */
  declared: Node[];
  uniforms: Uniform[];
  /** The name of its `out vec4`. */
  output: string;
}

const SIZE = { name: 'u_resolution', location: 'diptych_size', type: 'vec2', role: 'resolution' } as const;

/** Names of our own making must not meet those that Diptych makes when it reads the export. */
const renamed = (code: string): string => code.replaceAll('diptych_', 'own_');

const isInterface = (node: Node): boolean =>
  node.kind === 'precision' ||
  (node.kind === 'variables' && ['uniform', 'out'].some((word) => qualifierOf(node.type, word)));

function portableOf(plain: ShaderSource, output: string, uniforms: Uniform[]): Portable {
  const declared = translate(plain).declarations.filter(isInterface);
  return { text: plainText(plain), declared, uniforms, output };
}

/** The output of a shader that is such GLSL as it is written. */
function plainOutputOf(source: ShaderSource): string | undefined {
  const { versionLine, version, run, colour, prologue, nodes, globals, tokens } = translate(source);
  const calls = stageCallsIn(nodes);
  const isPlain =
    versionLine &&
    version === 300 &&
    prologue === '' &&
    run.trim() === 'diptych_main();' &&
    nodes.every((node) => node.kind !== 'uniformBlock' && (!isInterface(node) || isWritten(node))) &&
    globals.every(({ name, storage, value }) =>
      storage === 'uniform' ? !value : storage !== 'input' || name.startsWith('gl_'),
    ) &&
    tokens.every(({ text }) => !text.startsWith('texture2D')) &&
    // A stage's name in a macro, or in a branch that is not taken, would stay behind.
    calls.every(isWritten) &&
    calls.length === codeOf(source.text).filter(({ kind }) => kind === 'string').length;
  const output = globals.find(({ name, storage }) => storage === 'output' && name === writtenNames(colour));
  return isPlain ? output?.name : undefined;
}

/** A shader that is written that way already keeps its comments and its layout. */
export function portable(source: ShaderSource): Portable {
  const { prologue, edits, uniforms, run, colour } = translate(source);
  const output = plainOutputOf(source);
  const asWritten = uniforms.map((each) => ({ ...each, word: each.name }));
  if (output) return portableOf(source, output, asWritten);

  const text = lines(
    '#version 300 es',
    'uniform vec2 diptych_size;',
    'vec4 diptych_coord;',
    'out vec4 diptych_colour;',
    prologue,
    edits.print(),
    '',
    'void main() {',
    '  diptych_coord = gl_FragCoord;',
    '  vec2 diptych_uv = gl_FragCoord.xy / diptych_size;',
    `  ${run.trim()}`,
    `  diptych_colour = ${colour};`,
    '}',
  );
  const words = [SIZE, ...uniforms].map((each) => ({ ...each, word: renamed(each.location) }));
  const plain = { text: renamed(text), files: source.files, origins: [] };
  return portableOf(plain, renamed('diptych_colour'), words);
}

/** What a uniform stands for, unless a parameter or a prepared value has its name. */
export function roleIn({ pair, state, inputs }: Scene, { name, role }: DeclaredUniform): Role | undefined {
  const key = keyOf(name);
  const isUnset = pair.info.params[key]?.type === 'uniform' && state.values[key] === '';
  return isUnset || key === role || !Object.hasOwn(inputs, key) ? role : undefined;
}
