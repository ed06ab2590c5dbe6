// A whole story: a Qt 5 shader with the sine hash, a faithful port, the diagnosis, and its fix pasted in.
import { expect, test } from 'vitest';
import { inProcess } from '../support/cli.ts';
import { folderWith } from '../support/files.ts';

const GLSL_HASH = `float rand(vec2 n) {
      return fract(sin(dot(n, vec2(12.9898, 4.1414))) * 43758.5453);
    }`;

const qml = (hash: string) => `import QtQuick 2.15
ShaderEffect {
  property color dark: "#8B4513"
  property color light: "#D2691E"
  fragmentShader: "
    varying highp vec2 qt_TexCoord0;
    uniform lowp float qt_Opacity;
    uniform lowp vec4 dark;
    uniform lowp vec4 light;
    ${hash}
    float noise(vec2 p) {
      vec2 i = floor(p), f = smoothstep(0.0, 1.0, fract(p));
      return mix(mix(rand(i), rand(i + vec2(1, 0)), f.x), mix(rand(i + vec2(0, 1)), rand(i + 1.0), f.x), f.y);
    }
    void main() {
      float rings = sin(qt_TexCoord0.x * 20.0 + 10.0 * noise(qt_TexCoord0.yx * vec2(2, 12)));
      gl_FragColor = mix(dark, light, smoothstep(-0.8, 0.8, rings)) * qt_Opacity;
    }"
}`;

const JS_HASH = 'function rand(x, y) { return fract(Math.sin(x * 12.9898 + y * 4.1414) * 43758.5453); }';

const port = (hash: string) => `import { fract, mix, smoothstep } from 'diptych';
${hash}
function noise(x, y) {
  const [i, j, fx, fy] = [Math.floor(x), Math.floor(y), smoothstep(0, 1, fract(x)), smoothstep(0, 1, fract(y))];
  return mix(mix(rand(i, j), rand(i + 1, j), fx), mix(rand(i, j + 1), rand(i + 1, j + 1), fx), fy);
}
export default (x, y, u) => {
  const [across, down] = [x / u.width, 1 - y / u.height];
  const tone = smoothstep(-0.8, 0.8, Math.sin(across * 20 + 10 * noise(down * 2, across * 12)));
  return [0, 1, 2].map((channel) => mix(u.dark[channel], u.light[channel], tone));
};`;

async function verified(glslHash: string, jsHash: string, ...flags: string[]) {
  const cwd = folderWith({ 'Wood.qml': qml(glslHash), 'wood.js': port(jsHash) });
  const { status, results } = await inProcess(
    ['verify', 'Wood.qml', '--reference', 'wood.js', '--json', ...flags],
    {
      cwd,
    },
  );
  return { status, ...results[0] };
}

test('a Qt wood shader with the sine hash is named so, and matches once the fix is pasted in', async () => {
  const before = await verified(GLSL_HASH, JS_HASH, '--size', '96');
  expect(before).toMatchObject({
    status: 1,
    findings: ['sine-hash', 'rounding'].map((kind) => ({ kind, file: 'Wood.qml', line: 11 })),
  });

  const [, glsl, js] = before.findings[0].message.split(/In the \w+:\n/);
  // Qt 5's GLSL has no unsigned integers.
  expect(glsl).not.toContain('uint');
  expect(await verified(glsl, js)).toMatchObject({ status: 0, verdict: 'match', findings: [] });
});
