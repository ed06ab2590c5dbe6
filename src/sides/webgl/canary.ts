import { wholeOf } from '../../core/region.ts';
import { footer, HEADER } from '../../glsl/passes/wrapper.ts';
import type { Surface } from './surface.ts';

const SIDE = 64;

// Every value is exact in float32, and far more precise than a byte or a half float.
const PROGRAM =
  HEADER +
  footer(
    `float n = diptych_coord.x + diptych_coord.y * ${SIDE}.0;`,
    'vec4(n, -n, n * 0.00390625, n + 65536.0)',
  );

/** Whether a known picture comes back bit for bit. Some privacy browsers add noise to every read-back. */
export async function readsBackExactly(surface: Surface): Promise<boolean> {
  const values = await surface.paint(
    { program: PROGRAM, uniforms: {} },
    wholeOf({ width: SIDE, height: SIDE }),
  );
  surface.programs.delete(PROGRAM);
  return values.every((value, index) => {
    const n = (index >> 2) + 0.5 + SIDE / 2;
    return value === [n, -n, n / 256, n + 65536][index & 3];
  });
}
