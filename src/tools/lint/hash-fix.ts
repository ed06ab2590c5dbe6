// A hash to paste over a sine hash, in both languages.
import { blankComments, type ShaderSource } from '../../glsl/source/source.ts';

/** The function that holds a sine hash. */
interface HashFunction {
  name: string;
  /** How many numbers it takes, as one float or vector. */
  takes: 1 | 2 | 3;
}

const AXES = ['x', 'y', 'z'];

/** What to paste over the sine hash that lies at `index` in the shader's text. */
export function sineHashFix(shader: ShaderSource, index: number): string {
  const code = blankComments(shader.text);
  const hasIntegers = /#\s*version\s+[34]\d0|\bmainImage\b/.test(code);
  return hashFix(functionAround(code, index) ?? { name: 'cellHash', takes: 2 }, hasIntegers);
}

function functionAround(code: string, index: number): HashFunction | undefined {
  const open = code.lastIndexOf('{', index);
  if (open < code.lastIndexOf('}', index)) return undefined;
  const head = code.slice(Math.max(0, open - 200), open);
  const match =
    /\bfloat\s+(\w+)\s*\((?:\s*(?:const|in|highp|mediump|lowp)\b)*\s*(?:float|vec([23]))\s+\w+\s*\)\s*$/.exec(
      head,
    );
  return match ? { name: match[1], takes: Number(match[2] ?? 1) as HashFunction['takes'] } : undefined;
}

/** lowbias32 over each coordinate in turn. */
function integerHash(axes: string[], read: (axis: string) => string) {
  return {
    glsl: [
      'highp uint n = 1u;',
      `for (int i = 0; i < ${axes.length}; i++) {`,
      `  n += uint(int(floor(${read('i')})));`,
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
function floatHash(axes: string[], read: (axis: string) => string) {
  return {
    glsl: [
      'highp float n = 0.0;',
      `for (int i = 0; i < ${axes.length}; i++) {`,
      `  n = floor(mod(n * 37.0 + floor(${read('i')}) + 401.5, 1019.0));`,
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
  const { glsl, js } = (hasIntegers ? integerHash : floatHash)(axes, (axis) =>
    takes === 1 ? 'p' : `p[${axis}]`,
  );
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
