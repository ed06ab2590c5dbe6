import { lint } from '../../src/tools/lint/lint.ts';
import { sceneWith } from '../support/shaders.ts';

/** `before` is line 3. `code` is line 6, and leaves its answer in `v`. `p` runs from -16 to 15, and `n` is its x. */
export const shader = (code: string, before = '', precision = 'highp') => `#version 300 es
precision ${precision} float; out vec4 colour;
${before}
void main() {
  vec2 p = floor(gl_FragCoord.xy) - 16.0; int n = int(p.x); float v = 0.0;
  ${code}
  colour = vec4(vec3(v), 1.0);
}`;

export const linterOf =
  (session) =>
  async (text: string, size = '32x32') =>
    lint(session, await sceneWith(session, text, { size }));
