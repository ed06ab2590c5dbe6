// GLSL's built-in functions of floats, each with its float64 twin and the domain on which it is measured.
import type { Range } from '../../core/parity/scale.ts';
import {
  clamp,
  degrees,
  exp2,
  fract,
  inversesqrt,
  mix,
  mod,
  radians,
  roundEven,
  smoothstep,
  step,
} from '../../library/built-ins.ts';

export interface BuiltIn {
  /** A float, from the arguments x, y, z and w. */
  glsl: string;
  exact(x: number, y: number, z: number, w: number): number;
  /** A range for each argument, in that order. */
  domain: readonly Range[];
}

export const ARGUMENTS = ['x', 'y', 'z', 'w'];

const TURN: Range = [-Math.PI, Math.PI];
const UNIT: Range = [0, 1];
const SIGNED: Range = [-1, 1];
const TENS: Range = [-10, 10];
const HUNDREDS: Range = [-100, 100];
const POSITIVE: Range = [1e-6, 1e6];

const row = (glsl: string, exact: BuiltIn['exact'], ...domain: Range[]): BuiltIn => ({ glsl, exact, domain });

export const BUILT_INS: Record<string, readonly BuiltIn[]> = {
  Angles: [
    row('sin(x)', Math.sin, TURN),
    row('sin(x)', Math.sin, [0, 10_000]),
    row('cos(x)', Math.cos, TURN),
    row('cos(x)', Math.cos, [0, 10_000]),
    row('tan(x)', Math.tan, [-1.5, 1.5]),
    row('asin(x)', Math.asin, SIGNED),
    row('acos(x)', Math.acos, SIGNED),
    row('atan(x)', Math.atan, TENS),
    row('atan(y, x)', (x, y) => Math.atan2(y, x), TENS, TENS),
    row('radians(x)', radians, [-360, 360]),
    row('degrees(x)', degrees, TURN),
  ],
  Powers: [
    row('pow(x, y)', Math.pow, [0.001, 1], [0.1, 8]),
    row('pow(x, y)', Math.pow, [1, 100], [-2, 2]),
    row('exp(x)', Math.exp, TENS),
    row('exp2(x)', exp2, TENS),
    row('log(x)', Math.log, POSITIVE),
    row('log2(x)', Math.log2, POSITIVE),
    row('sqrt(x)', Math.sqrt, POSITIVE),
    row('inversesqrt(x)', inversesqrt, POSITIVE),
    row('sinh(x)', Math.sinh, TENS),
    row('cosh(x)', Math.cosh, TENS),
    row('tanh(x)', Math.tanh, TENS),
    row('asinh(x)', Math.asinh, TENS),
    row('acosh(x)', Math.acosh, [1, 100]),
    row('atanh(x)', Math.atanh, [-0.99, 0.99]),
  ],
  Arithmetic: [
    row('x / y', (x, y) => x / y, HUNDREDS, [0.001, 100]),
    row('x * y + z', (x, y, z) => x * y + z, UNIT, UNIT, UNIT),
    row('mod(x, y)', mod, HUNDREDS, [1, 10]),
    row('mix(x, y, z)', mix, UNIT, UNIT, UNIT),
    row('smoothstep(x, y, z)', smoothstep, [0, 0.4], [0.6, 1], UNIT),
    row('fract(x)', fract, HUNDREDS),
    row('floor(x)', Math.floor, HUNDREDS),
    row('ceil(x)', Math.ceil, HUNDREDS),
    row('trunc(x)', Math.trunc, HUNDREDS),
    row('round(x)', roundEven, HUNDREDS),
    row('roundEven(x)', roundEven, HUNDREDS),
    row('abs(x)', Math.abs, HUNDREDS),
    row('sign(x)', Math.sign, HUNDREDS),
    row('min(x, y)', (x, y) => Math.min(x, y), HUNDREDS, HUNDREDS),
    row('max(x, y)', (x, y) => Math.max(x, y), HUNDREDS, HUNDREDS),
    row('clamp(x, y, z)', clamp, TENS, [-10, 0], [0, 10]),
    row('step(x, y)', step, HUNDREDS, HUNDREDS),
  ],
  Vectors: [
    row('length(vec3(x, y, z))', (x, y, z) => Math.hypot(x, y, z), TENS, TENS, TENS),
    row('distance(vec2(x, y), vec2(z, w))', (x, y, z, w) => Math.hypot(x - z, y - w), TENS, TENS, TENS, TENS),
    row('normalize(vec3(x, y, z)).x', (x, y, z) => x / Math.hypot(x, y, z), TENS, TENS, TENS),
    row('dot(vec2(x, y), vec2(z, w))', (x, y, z, w) => x * z + y * w, UNIT, UNIT, UNIT, UNIT),
    row('cross(vec3(x, y, 0), vec3(z, w, 0)).z', (x, y, z, w) => x * w - y * z, UNIT, UNIT, UNIT, UNIT),
    row(
      'reflect(vec2(x, y), vec2(z, w)).x',
      (x, y, z, w) => x - 2 * (x * z + y * w) * z,
      SIGNED,
      SIGNED,
      SIGNED,
      SIGNED,
    ),
    row(
      'refract(vec2(x, y), vec2(0, 1), z).y',
      (_, y, z) => -Math.sqrt(1 - z * z * (1 - y * y)),
      SIGNED,
      [-1, 0],
      [0.5, 0.9],
    ),
  ],
};
