// How far a device's built-in functions are from float64, on the very same float32 arguments.

import type { Range } from '../../core/parity/scale.ts';
import { wholeOf } from '../../core/region.ts';
import { buildProgram } from '../../glsl/passes/program.ts';
import { mix } from '../../library/built-ins.ts';
import { hash } from '../../library/hash.ts';
import type { Device } from '../../sides/shader/device.ts';
import { ARGUMENTS, type BuiltIn } from './functions.ts';

const SIZE = { width: 256, height: 256 };
export const SAMPLES = SIZE.width * SIZE.height;

/** A positive range that spans this factor is sampled evenly in its logarithm. */
const WIDE = 1000;
const LEAST_NORMAL_EXPONENT = -126;

export interface Accuracy extends Pick<BuiltIn, 'glsl' | 'domain'> {
  maxAbsolute: number;
  /** In units in the last place of a float32. Correct rounding gives at most 0.5. */
  maxUlp: number;
  medianUlp: number;
  /** The arguments that gave `maxUlp`. */
  worstAt: number[];
  /** How many results were NaN or infinite. The errors leave them out. */
  nonFinite: number;
}

export async function measureAccuracy(
  device: Pick<Device, 'paint'>,
  { glsl, exact, domain }: BuiltIn,
  signal?: AbortSignal,
): Promise<Accuracy> {
  // From a texture, the arguments reach the shader bit for bit, and its compiler can fold nothing.
  const data = argumentsIn(domain);
  const pass = { program: programFor(glsl), uniforms: { u_arguments: { ...SIZE, data } } };
  const results = await device.paint(pass, wholeOf(SIZE), signal);

  const ulps: number[] = [];
  let [maxAbsolute, maxUlp, worst] = [0, 0, 0];
  for (let at = 0; at < data.length; at += 4) {
    if (!Number.isFinite(results[at])) continue;
    const wanted = exact(data[at], data[at + 1], data[at + 2], data[at + 3]);
    const error = Math.abs(results[at] - wanted);
    const inUlp = error / ulpAt(wanted);
    ulps.push(inUlp);
    maxAbsolute = Math.max(maxAbsolute, error);
    if (inUlp > maxUlp) [maxUlp, worst] = [inUlp, at];
  }
  return {
    glsl,
    domain,
    maxAbsolute,
    maxUlp,
    medianUlp: Float64Array.from(ulps).sort()[ulps.length >> 1] ?? 0,
    worstAt: [...data.subarray(worst, worst + domain.length)],
    nonFinite: SAMPLES - ulps.length,
  };
}

/** The gap between the float32 values round a number. */
const ulpAt = (value: number): number =>
  2 ** (Math.max(Math.floor(Math.log2(Math.abs(value))), LEAST_NORMAL_EXPONENT) - 23);

/** The same on every device, so that reports can be compared. */
function argumentsIn(domain: readonly Range[]): Float32Array {
  const data = new Float32Array(SAMPLES * 4);
  for (const [index, [low, high]] of domain.entries()) {
    const isWide = low > 0 && high / low >= WIDE;
    for (let at = index; at < data.length; at += 4) {
      const share = (hash(at + 1) >>> 0) / 2 ** 32;
      data[at] = isWide ? low * (high / low) ** share : mix(low, high, share);
    }
  }
  return data;
}

function programFor(glsl: string): string {
  const lines = [
    '#version 300 es',
    'uniform sampler2D u_arguments;',
    'out vec4 result;',
    'void main() {',
    '  vec4 given = texelFetch(u_arguments, ivec2(gl_FragCoord.xy), 0);',
    ...ARGUMENTS.map((name) => `  float ${name} = given.${name};`),
    `  result = vec4(${glsl}, 0.0, 0.0, 1.0);`,
    '}',
  ];
  const origins = lines.map((_, index) => [0, index + 1] as const);
  return buildProgram({ text: lines.join('\n'), files: [glsl], origins }, [], false);
}
