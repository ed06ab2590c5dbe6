import { fail } from '../source/error.ts';
import type { Channel, ShaderSource } from '../source/source.ts';
import type { Variable } from '../types/tree.ts';
import { leavesOf, type Scalar } from '../types/type.ts';
import type { Analysis } from './analyse.ts';
import { builtNameOf } from './dialects.ts';
import { type Role, roleOf } from './supplied.ts';

/** A uniform as the shader declares it. A struct's or a block's members each count as one. */
export interface DeclaredUniform {
  /** As written: `u_gain`, `lights[1].colour`. */
  name: string;
  /** Its name in the built program. */
  location: string;
  /** A scalar, vector or matrix type, or `sampler2D`. */
  type: string;
  /** Missing unless it is an array. */
  count?: number;
  /** From an initialiser or a QML property, as the text that `--set` takes. */
  default?: string;
  /** What it is given when nobody sets it, as in its home tool. */
  role?: Role;
  channel?: Channel;
  /** In the source's text. Missing if the home tool declares it. */
  line?: number;
}

/** More than any GPU has room for. */
const MOST_UNIFORMS = 16384;

/** `properties` are those of a QML file, which take the place of initialisers. */
export function uniformsIn(
  analysis: Analysis,
  { properties = {}, channels = {} }: ShaderSource,
): DeclaredUniform[] {
  const instances = analysis.declarations.map((node) => node.kind === 'uniformBlock' && node.instance?.name);
  const found: DeclaredUniform[] = [];
  for (const variable of analysis.globals) {
    if (variable.storage !== 'uniform') continue;
    const numbers = variable.value && analysis.evaluate(variable.value);
    for (const { name, type, offset, at = variable.at } of leavesOf(variable)) {
      if (found.length + (type.length || 1) > MOST_UNIFORMS)
        fail(at, `The uniforms are past the limit of ${MOST_UNIFORMS} values.`, 'limit');
      const { name: typeName, scalar } = type.element ?? type;
      const path = name.split('.');
      found.push({
        // A block's members go by their own names.
        name: instances.includes(path[0]) ? path.slice(1).join('.') : name,
        location: path.map((part) => builtPartOf(analysis, part)).join('.'),
        type: typeName,
        count: type.length || undefined,
        default: numbers
          ?.slice(offset, offset + type.size)
          .map((number) => textOf(variable, scalar, number))
          .join(),
        line: at.line || undefined,
      });
    }
  }
  const samplers = found.filter(({ type }) => type === 'sampler2D').map(({ name }) => name);
  for (const uniform of found) {
    const { name, type, count } = uniform;
    uniform.role = count && !name.startsWith('iChannel') ? undefined : roleOf(name, type, samplers);
    if (Object.hasOwn(properties, name)) uniform.default = properties[name];
    if (type === 'sampler2D' && Object.hasOwn(channels, name)) uniform.channel = channels[name];
  }
  return found;
}

/** Of `name` or `name[3]`. */
const builtPartOf = (analysis: Analysis, part: string): string =>
  part
    .split('[')
    .map((word) => builtNameOf(analysis, word))
    .join('[');

function textOf({ name, at }: Variable, scalar: Scalar | undefined, number: number): string {
  if (!Number.isFinite(number))
    fail(at, `The uniform ${name} starts as ${number}, which no setting can give it.`, 'unsupported');
  return String(scalar === 'bool' ? number !== 0 : scalar === 'float' ? shortest(number) : number);
}

/** The number with the fewest digits that is the same finite float32. */
export function shortest(value: number): number {
  let short = 0;
  for (let digits = 1; Math.fround(short) !== Math.fround(value); digits++)
    short = Number(Math.fround(value).toPrecision(digits));
  return short;
}
