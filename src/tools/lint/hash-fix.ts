// A hash to paste over a sine hash, in both languages.
import { type Call, scopeOf } from '../../glsl/passes/calls.ts';
import { translate } from '../../glsl/passes/translate.ts';
import type { ShaderSource } from '../../glsl/source/source.ts';
import type { Node } from '../../glsl/syntax/tree.ts';

/** The function that holds a sine hash. */
interface HashFunction {
  name: string;
  /** How many numbers it takes, as one float or vector. */
  takes: number;
}

const AXES = ['x', 'y', 'z'];

export const takesFraction = (node: Node): boolean =>
  node.kind === 'call' && (node.name === 'fract' || node.name === 'mod');

/** The last call of `name` on a line of the source's text, if it looks like the sine of a sine hash. */
export function sineHashAt(shader: ShaderSource, line: number, name: string): Call | undefined {
  const near = translate(shader).nodes.filter(({ at }) => at.line === line || at.line === line + 1);
  // It is multiplied by hundreds at least and its fraction is taken, on its own line or the next.
  if (!near.some(takesFraction) || !near.some((node) => node.kind === 'literal' && node.value >= 100))
    return undefined;
  const calls = near.filter((node): node is Call => node.kind === 'call' && node.at.line === line);
  return calls.findLast((call) => call.name === name) ?? calls[0];
}

/** What to paste over the sine hash that this call is part of. */
export const sineHashFix = (shader: ShaderSource, call: Call): string =>
  hashFix(functionAround(shader, call) ?? { name: 'cellHash', takes: 2 }, translate(shader).version >= 300);

function functionAround(shader: ShaderSource, call: Call): HashFunction | undefined {
  const scope = scopeOf(shader, call);
  const owner = translate(shader).declarations.find(
    (node) => node.kind === 'function' && node.body === scope,
  );
  // A function that only uses a macro with the hash in it does something else too.
  if (owner?.kind !== 'function' || call.at.offset < scope.first.offset) return undefined;
  const takes = ['float', 'vec2', 'vec3'].indexOf(owner.parameters.map(({ type }) => type.name).join()) + 1;
  return takes && owner.returns.name === 'float' ? { name: owner.name, takes } : undefined;
}

/** lowbias32 over each coordinate in turn. */
function integerHash(axes: string[], coordinate: string) {
  return {
    glsl: [
      'highp uint n = 1u;',
      `for (int i = 0; i < ${axes.length}; i++) {`,
      `  n += uint(int(floor(${coordinate})));`,
      '  n = (n ^ (n >> 16)) * 0x7feb352du;',
      '  n = (n ^ (n >> 15)) * 0x846ca68bu;',
      '  n ^= n >> 16;',
      '}',
      'return float(n >> 8) / 16777216.0;',
    ],
    js: [
      'let n = 1;',
      `for (const part of [${axes.join(', ')}]) {`,
      '  n += Math.floor(part);',
      '  n = Math.imul(n ^ (n >>> 16), 0x7feb352d);',
      '  n = Math.imul(n ^ (n >>> 15), 0x846ca68b);',
      '  n ^= n >>> 16;',
      '}',
      'return (n >>> 8) / 16777216;',
    ],
  };
}

/**
 * For GLSL with no bit operations. Cubing shuffles the numbers modulo 1019, and every product is exact in float32.
 * The halves keep a division that lands just short from being rounded down too far.
 */
function floatHash(axes: string[], coordinate: string) {
  return {
    glsl: [
      'highp float n = 0.0;',
      `for (int i = 0; i < ${axes.length}; i++) {`,
      `  n = floor(mod(n * 37.0 + floor(${coordinate}) + 401.5, 1019.0));`,
      '  n = floor(mod(floor(mod(n * n + 0.5, 1019.0)) * n + 173.5, 1019.0));',
      '  n = floor(mod(floor(mod(n * n + 0.5, 1019.0)) * n + 0.5, 1019.0));',
      '}',
      'return n / 1019.0;',
    ],
    js: [
      'let n = 0;',
      `for (const part of [${axes.join(', ')}]) {`,
      '  n = (((n * 37 + Math.floor(part) + 401) % 1019) + 1019) % 1019;',
      '  n = (n * n * n + 173) % 1019;',
      '  n = (n * n * n) % 1019;',
      '}',
      'return n / 1019;',
    ],
  };
}

/** `hasIntegers` says whether the shader's own dialect has `uint`. */
export function hashFix({ name, takes }: HashFunction, hasIntegers: boolean): string {
  const axes = AXES.slice(0, takes);
  const { glsl, js } = (hasIntegers ? integerHash : floatHash)(axes, takes === 1 ? 'p' : 'p[i]');
  const block = (head: string, lines: string[]) =>
    `${head} {\n${lines.map((line) => `  ${line}\n`).join('')}}`;
  return [
    'This hash of whole numbers is the same on every GPU. It rounds its input down, so give it cells or pixels.',
    'In the shader:',
    block(`float ${name}(${takes === 1 ? 'float' : `vec${takes}`} p)`, glsl),
    'In the reference:',
    block(`function ${name}(${axes.join(', ')})`, js),
  ].join('\n');
}
