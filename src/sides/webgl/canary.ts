import { buildProgram } from '../../glsl/passes/program.ts';
import type { Surface } from './surface.ts';

const SIDE = 64;

// Every value is exact in float32, and far more precise than a byte or a half float.
const TEXT = `out vec4 colour;
void main() {
  float n = gl_FragCoord.x + gl_FragCoord.y * ${SIDE}.0;
  colour = vec4(n, -n, n * 0.00390625, n + 65536.0);
}`;

/** Whether a known picture comes back bit for bit. Some privacy browsers add noise to every read-back. */
export async function readsBackExactly(surface: Surface): Promise<boolean> {
  const program = buildProgram({ text: TEXT, files: ['canary'], origins: [] }, [], false);
  const values = await surface.paint({ program, uniforms: {} }, { x: 0, y: 0, width: SIDE, height: SIDE });
  surface.programs.delete(program);
  return values.every((value, index) => {
    const n = (index >> 2) + 0.5 + SIDE / 2;
    return value === [n, -n, n / 256, n + 65536][index & 3];
  });
}
