// How long does the whole command take for one outside shader at 512×512, and for each further one?
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ownPath } from '../../src/hosts/node/files/paths.ts';

const FURTHER = 10;
const RUNS = 3;

const cwd = mkdtempSync(join(tmpdir(), 'diptych-'));
writeFileSync(join(cwd, 'ramp.ts'), 'export default (x, y, u) => [x / u.width, y / u.height, 0];');
// Each is a little different, so that none is compiled already.
const shaders = Array.from({ length: FURTHER + 1 }, (_, i) => {
  const text = `uniform vec2 u_resolution; void main() { gl_FragColor = vec4(gl_FragCoord.xy / u_resolution, ${i}.0e-5, 1.0); }`;
  writeFileSync(join(cwd, `${i}.frag`), text);
  return `${i}.frag`;
});

function medianMs(targets) {
  const times = Array.from({ length: RUNS }, () => {
    const start = performance.now();
    execFileSync(
      process.execPath,
      [ownPath('bin/diptych.js'), 'verify', ...targets, '--reference', 'ramp.ts'],
      { cwd },
    );
    return performance.now() - start;
  });
  return times.sort((a, b) => a - b)[RUNS >> 1];
}

try {
  const one = medianMs(shaders.slice(0, 1));
  const further = (medianMs(shaders) - one) / FURTHER;
  console.log(`One shader, from a cold start: ${Math.round(one)} ms`);
  console.log(`Each further one, rendering included: ${Math.round(further)} ms`);
} finally {
  rmSync(cwd, { recursive: true });
}
