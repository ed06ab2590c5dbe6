import type { Rerounding } from '../../core/side.ts';
import { hash } from '../../library/hash.ts';
import type { Uniforms } from '../shader/device.ts';

/** The variant of a build whose rounding can be changed, and the uniforms that change it. */
export const REROUNDING = { kind: 'rerounded', key: 'diptych_rounding', asGpu: 'diptych_asGpu' };

/** Trials come in pairs. The second's key has the other top bit, which tips every operation the other way. */
export function reroundingUniforms({ trial, asGpu }: Rerounding): Uniforms {
  const key = trial === 0 ? 0 : hash((trial + 1) >> 1) ^ (trial << 31);
  return { [REROUNDING.key]: key, [REROUNDING.asGpu]: asGpu };
}
