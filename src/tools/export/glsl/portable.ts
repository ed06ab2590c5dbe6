// Every export starts from GLSL ES 3.00 with one `main` and one output, whatever dialect a sketch's shader is in.
import type { Scene } from '../../../core/scene.ts';
import { keyOf } from '../../../core/sketch/uniform-values.ts';
import type { Role } from '../../../glsl/passes/supplied.ts';
import { textOf } from '../../../glsl/passes/tokens.ts';
import { translate } from '../../../glsl/passes/translate.ts';
import type { DeclaredUniform } from '../../../glsl/passes/uniforms.ts';
import { blankComments, type ShaderSource } from '../../../glsl/source/source.ts';
import { lines } from '../text.ts';
import { type Part, plainParts } from './plain.ts';

export interface Uniform extends DeclaredUniform {
  /** Its name in the parts' text. */
  word: string;
}

export interface Portable {
  parts: Part[];
  uniforms: Uniform[];
}

export const OUTPUT = /^[ \t]*(?:layout\s*\([^)]*\)\s*)?out\s+(?:\w+p\s+)?vec4\s+(\w+)\s*;/m;

/** Names of our own making must not meet those that Diptych makes when it reads the export. */
const renamed = (code: string): string => code.replaceAll('diptych_', 'own_');

/** A shader that is written that way already keeps its comments and its layout. */
export function portable(source: ShaderSource): Portable {
  const { tokens, uniforms, run, colour } = translate(source);
  const code = blankComments(source.text);
  const isPlain =
    run.trim() === 'diptych_main();' &&
    OUTPUT.test(code) &&
    /^\s*#\s*version\s+300\b/.test(code) &&
    !/\buniform\b[^;]*[{=]|\b(texture2D|gl_FragColor|varying)\b|^\s*in\s.*;/m.test(code);
  if (isPlain)
    return { parts: plainParts(source), uniforms: uniforms.map((each) => ({ ...each, word: each.name })) };

  const text = lines(
    'uniform vec2 diptych_size;',
    'vec4 diptych_coord;',
    'out vec4 diptych_colour;',
    textOf(tokens),
    '',
    'void main() {',
    '  diptych_coord = gl_FragCoord;',
    '  vec2 diptych_uv = gl_FragCoord.xy / diptych_size;',
    `  ${run.trim()}`,
    `  diptych_colour = ${colour};`,
    '}',
  );
  const size: DeclaredUniform = {
    name: 'u_resolution',
    location: 'diptych_size',
    type: 'vec2',
    role: 'resolution',
  };
  return {
    parts: plainParts({ ...source, text: renamed(text), origins: [] }),
    uniforms: [size, ...uniforms].map((each) => ({ ...each, word: renamed(each.location) })),
  };
}

/** What a uniform stands for, unless a parameter or a prepared value has its name. */
export function roleIn({ pair, state, inputs }: Scene, { name, role }: DeclaredUniform): Role | undefined {
  const key = keyOf(name);
  const isUnset = pair.info.params[key]?.type === 'uniform' && state.values[key] === '';
  return isUnset || key === role || !Object.hasOwn(inputs, key) ? role : undefined;
}
