// How long does the whole command take for one outside shader at 512×512, and for each further one?
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { timeCommand } from './command-runs.ts';

const FURTHER = 10;

const cwd = mkdtempSync(join(tmpdir(), 'diptych-'));
writeFileSync(join(cwd, 'ramp.ts'), 'export default (x, y, u) => [x / u.width, y / u.height, 0];');
// Each is a little different, so that none is compiled already.
const shaders = Array.from({ length: FURTHER + 1 }, (_, i) => {
  const text = `uniform vec2 u_resolution; void main() { gl_FragColor = vec4(gl_FragCoord.xy / u_resolution, ${i}.0e-5, 1.0); }`;
  writeFileSync(join(cwd, `${i}.frag`), text);
  return `${i}.frag`;
});

const time = (targets) =>
  timeCommand(`verify ${targets.join(' ')} --reference ramp.ts`, cwd, { enough: Infinity });

try {
  const [one, all] = [await time(shaders.slice(0, 1)), await time(shaders)];
  const row = (msOf) => ({ ms: Math.round(msOf('seconds')), release: Math.round(msOf('release')) });
  console.table({
    'One shader, from a cold start': row((key) => one[key] * 1000),
    'Each further one, rendering included': row((key) => ((all[key] - one[key]) * 1000) / FURTHER),
  });
} finally {
  rmSync(cwd, { recursive: true });
}
