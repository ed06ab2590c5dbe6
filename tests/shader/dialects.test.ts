import { describe, expect, test } from 'vitest';
import { RemoteDevice } from '../../src/hosts/node/remote/device.ts';
import { Session } from '../../src/hosts/node/session.ts';
import { useSession } from '../support/session.ts';
import { findingFrom, jobWith, paintJob, verifyJob } from '../support/shaders.ts';

const session = useSession();

const upward = (x, y, u) => [x / u.width, y / u.height, u.time];
const downward = (x, y, u) => [x / u.width, 1 - y / u.height, u.time];

async function expectMatch(files, pixel, fields = {}, within = session) {
  const report = await verifyJob(within, jobWith(files, { reference: { pixel }, time: '0.25', ...fields }));
  expect(report.findings).toEqual([]);
  expect(report.maxError).toBeLessThan(1e-5);
  return report;
}

const QT5 = `varying highp vec2 qt_TexCoord0; uniform lowp float qt_Opacity; uniform float time;
  void main() { gl_FragColor = vec4(qt_TexCoord0, time, 1.0) * qt_Opacity; }`;

describe('a shader is taken as it is', () => {
  test.each([
    [
      'ES 1.00 with its guards',
      `#ifdef GL_ES
      precision mediump float;
      #else
      #error this is ES
      #endif
      #extension GL_OES_standard_derivatives : enable
      uniform vec2 u_resolution; uniform float u_time;
      void main(void) {
      #if defined(GL_OES_standard_derivatives) && __VERSION__ == 100 && 3 / 2 == 1
        gl_FragColor = vec4(gl_FragCoord.xy / u_resolution, u_time * dFdx(gl_FragCoord.x), 1.0);
      #endif
      }`,
      upward,
    ],
    [
      "ES 1.00 with ES 3.00's words for names",
      `uniform vec2 resolution; uniform float time;
      float round(float x) { float x = x + 1.0; return x; }
      float inverse(float x) { return -x; }
      struct Hit { float sample; float flat; };
      void main() {
        vec2 texture = gl_FragCoord.xy / resolution, smooth = texture;
        Hit layout = Hit(round(time), inverse(1.0));
        gl_FragData[0] = vec4(smooth, layout.sample + layout.flat, 1.0);
      }`,
      upward,
    ],
    [
      'globals that start from uniforms and coordinates',
      `#define T uTime
      uniform vec2 uResolution; uniform float uTime;
      float half_(float x) { return x / 2.0; }
      vec2 uv = gl_FragCoord.xy / uResolution, twice = uv * 2.0;
      #if 0
      float t = 9.0 * T;
      #else
      float t = half_(T);
      #endif
      void main() { gl_FragColor = vec4(twice - uv, t * 2.0, 1.0); }`,
      upward,
    ],
    [
      'macros that make the entry point and the output',
      `#version 300 es
      #define JOIN(a, b) a ## b
      #define ENTRY void \\
        main()
      #define SAME(x) (x)
      #define OUT(name) layout(location = 0) out highp vec4 name
      OUT(JOIN(my, Colour));
      uniform vec3 iResolution; uniform float iTime;
      ENTRY { myColour = vec4(SAME(SAME(gl_FragCoord.xy)) / iResolution.xy, iTime, iResolution.z); }`,
      upward,
    ],
    [
      'Shadertoy, whose alpha is ignored',
      `#define mainImage(O, U) void mainImage(out vec4 O, vec2 U)
      mainImage(o, p) { o = vec4(p / iResolution.xy, iTime, 0.3); }`,
      (x, y, u) => [...upward(x, y, u), 0.7],
    ],
    [
      'p5',
      'varying vec2 vTexCoord; varying vec3 vNormal; uniform float time; void main() { gl_FragColor = vec4(vTexCoord, time, 1.); }',
      upward,
    ],
    ['Qt 5', QT5, (x, y, u) => [...downward(x, y, u), u.qt_Opacity]],
    [
      'Qt 6, with a named block',
      `#version 440
      layout(location = 0) in vec2 qt_TexCoord0; layout(location = 0) out vec4 fragColor;
      layout(std140, binding = 0) uniform buf { mat4 qt_Matrix; float qt_Opacity; float time; } ubuf;
      void main() { const int N = 1; const vec2 uv = qt_TexCoord0; float times[N]; float time = 2; fragColor = vec4(uv, ubuf.time * time / 2, 1) * ubuf.qt_Opacity; }`,
      downward,
    ],
    [
      'Qt 6, with an open block',
      `#version 440
      layout(location = 0) in vec2 coord; layout(location = 0) out vec4 fragColor;
      layout(std140, binding = 0) uniform buf { mat4 qt_Matrix; float qt_Opacity; float time; };
      void main() { fragColor = qt_Matrix * vec4(coord, time, qt_Opacity); }`,
      downward,
    ],
    [
      'desktop GLSL, which turns integers into floats',
      `#version 330 core
      #ifdef GL_ES
      #error this is not ES
      #endif
      in vec2 TexCoords; out vec3 colour;
      uniform float u_time; uniform vec2 gain = vec2(2); uniform float parts[2] = float[](0.5f, -1);
      struct Pair { float a; int b; };
      const float THREE = 3;
      float scaled(float x, int by) { if (by < 0) return 0; else if (by > 9) { return 1; } else return x * by; }
      int scaled(int x, int by) { return x * by; }
      void main() {
        float sum = 0, steps[] = { 1, 2, };
        for (int i = 0; i < 3; i++) sum += i / 2 + pow(2, i);
        Pair pair = Pair(1, 7 / 2);
        ivec2 whole = ivec2(1);
        vec2 uv = clamp(TexCoords * gain / 2, 0, 1) * whole;
        float one = (sum == 8 ? 1 : 0.5) * max(pair.a, 0) * pair.b / THREE * (steps[1] + parts[1]) * min(1, 2);
        colour = vec3(uv, scaled(u_time, scaled(1, 2)) * parts[0] * one);
      }`,
      upward,
    ],
    [
      'a file as Windows saves it',
      `\ufeff\r\n// Gr\u00f6\u00dfe \u6728\u76ee \\ /* \r\n\r\n #version 300 es\r\nout vec4 c;\r\nuniform vec2 u_res;\r\nuniform float u_time;\r\nvoid main() { c = vec4(gl_FragCoord.xy / u_res, u_time, 1); } // end`,
      upward,
    ],
  ])('%s', async (_, text, pixel) => {
    await expectMatch({ 'my folder/a shader.glsl': text }, pixel);
  });

  test('includes come from beside the file, then the library, and only where they are active', async () => {
    const files = {
      'a.frag': `#if 0\n#include "missing.glsl"\n#include "parts/own.glsl"\n#endif\n#include "parts/own.glsl"\nvoid main() { gl_FragColor = vec4(own()); }`,
      'parts/own.glsl':
        '#include "wrap.glsl"\n#include <hash.glsl>\nfloat own() { return MINE + 0.0 * random(ivec2(0), 1); }',
      'parts/wrap.glsl': '#define MINE 1.0',
    };
    await expectMatch(files, () => 1);
  });

  test("a QML file's literal properties set the uniforms, and --set overrides them", async () => {
    const qml = `import QtQuick 2.15
      Item {
        property real gain: 99
        ShaderEffect {
          opacity: 0.5 // fragmentShader: "not this"
          property real gain: 0.25; property bool on: true
          property color dark: "#8B4513"
          property color named: "teal"
          property variant shift: Qt.vector2d(1, -2)
          property real time: 3
          property size unit: "1x0"
          Item { property real gain: 77 }
          fragmentShader: "uniform float gain, time, qt_Opacity; uniform bool on; // { \\n" +
            "uniform vec4 dark, named; uniform vec2 shift, unit;
            void main() { gl_FragColor = vec4(gain + time, dark.g + named.b, shift.y * unit.x, on ? qt_Opacity * dark.a : 0.); }"
        }
      }`;
    const green = (0x45 + 0x80) / 255;
    await expectMatch({ 'a.qml': qml }, () => [3.25, green, -2, 0.5], { time: undefined, sweep: 0 });
    await expectMatch({ 'a.qml': qml }, (_x, _y, u) => [1.25, u.dark[1] + u.named[2], -2, 0.5], {
      set: { gain: '1' },
    });
  });

  test('a QML value that only running would tell is refused, unless it is set', async () => {
    const qml = `ShaderEffect { property real level: 0.75
        - dimmer.value
      property real time: clock.seconds
      fragmentShader: "uniform float level, time; void main() { gl_FragColor = vec4(level); }" }`;
    const finding = await findingFrom(paintJob(session, jobWith({ 'a.qml': qml })));
    expect(finding).toMatchObject({
      kind: 'unsupported',
      message: expect.stringMatching(/a.qml:4: .*--set level=/),
    });
    await expectMatch({ 'a.qml': qml }, () => [0.5, 0.5, 0.5, 0.5], { set: { level: '0.5' } });
  });

  test('a sketch may have its shader in another dialect', async () => {
    const files = {
      'sketches/a.js': `export default { title: 'A', params: { gain: { type: 'number', default: 2, min: 0, max: 3 } },
        stages: { across: { range: [0, 1], about: '' } },
        pixel(x, y, u) { stage('across', x / u.width); return [x / u.width * u.gain, u.mouse[1] / 999, 0, 0.5]; } };
        import { stage } from 'diptych';`,
      'shaders/a.glsl': `uniform float gain;
        void mainImage(out vec4 o, in vec2 p) { stage("across", p.x / iResolution.x); o = vec4(p.x / iResolution.x * gain, iMouse.y / 999., 0, 0); }`,
    };
    const report = await verifyJob(session, jobWith(files, { sweep: 2 }));
    expect(report).toMatchObject({ failures: 0, checks: 5, findings: [] });
  });
});

describe('texture coordinates follow', () => {
  test('tiles', () => expectMatch({ 'a.frag': QT5 }, downward, { size: '1100x3' }));

  test('nudges, so that an edge is proven', async () => {
    const shader =
      'varying vec2 qt_TexCoord0; void main() { gl_FragColor = vec4(vec3(step(0.5001, qt_TexCoord0.y)), 1.); }';
    const report = await expectMatch({ 'a.frag': shader }, (_, y) => Number(y <= 7.5), { size: '8x15' });
    expect(report).toMatchObject({ verdict: 'match', edges: 8 });
  });

  test('packed read-back', async () => {
    const hide = (page) =>
      page.addInitScript(() => {
        const { getExtension } = WebGL2RenderingContext.prototype;
        WebGL2RenderingContext.prototype.getExtension = function (name) {
          return /float/.test(name) ? null : getExtension.call(this, name);
        };
      });
    const packed = new Session({ device: new RemoteDevice(process.env.DIPTYCH_TEST_DRIVER, hide) });
    try {
      expect((await packed.device.info()).readBack).toBe('packed');
      await expectMatch(
        { 'a.frag': `precision lowp float; precision lowp int; ${QT5}` },
        downward,
        {},
        packed,
      );
    } finally {
      await packed.close();
    }
  });
});

describe('--set', () => {
  const typed = (declaration, expression) => ({
    'a.frag': `#version 300 es\nconst int N = 2;\n${declaration}\nout vec4 c; void main() { c = vec4(${expression}); }`,
  });

  test.each([
    ['uniform float u_k;', 'k', '1.5', 'u_k', [1.5, 1.5, 1.5, 1.5]],
    ['uniform float u_k;', 'u_k', '-2e1', 'u_k', [-20, -20, -20, -20]],
    ['uniform float k, u_k;', 'k', '1', 'k, u_k, 0, 0', [0, 1, 0, 0]],
    ['uniform int k;', 'k', '16777217', 'k - 16777216', [1, 1, 1, 1]],
    ['uniform uint k;', 'k', '4294967295', 'k - 4294967290u', [5, 5, 5, 5]],
    ['uniform bool k;', 'k', 'true', 'k', [1, 1, 1, 1]],
    ['uniform bvec2 k;', 'k', 'false, true', 'k, k', [0, 1, 0, 1]],
    ['uniform uvec3 k;', 'k', '1,2,3', 'k, 0', [1, 2, 3, 0]],
    ['uniform vec4 k;', 'k', '#FF00FF', 'k', [1, 0, 1, 1]],
    ['uniform vec4 k[2];', 'k', '#f00,#0f0', 'k[1]', [0, 1, 0, 1]],
    ['uniform float k[1];', 'k', '7', 'k[0]', [7, 7, 7, 7]],
    ['uniform ivec2 k[N + 1];', 'k', '[1,2],[3,4],[5,6]', 'k[2], k[0]', [5, 6, 1, 2]],
    ['uniform mat2x3 k;', 'k', '1,2,3,4,5,6', 'k[1], 0', [4, 5, 6, 0]],
    ['struct L { float a; vec2 b; }; uniform L k[2];', 'k[1].b', '8,9', 'k[1].b, k[0].b', [8, 9, 0, 0]],
    ['uniform float u_time;', 'time', '3', 'u_time', [3, 3, 3, 3]],
    [
      'uniform float u_width; uniform vec2 u_resolution;',
      'width',
      '3',
      'u_width, u_resolution, 0',
      [3, 24, 16, 0],
    ],
  ])('%s takes %s=%s', async (declaration, name, text, expression, colour) => {
    const values = await paintJob(
      session,
      jobWith(typed(declaration, expression), { set: { [name]: text } }),
    );
    expect([...values.subarray(0, 4)]).toEqual(colour);
  });

  test.each([
    ['uniform vec3 k;', { k: '1,2' }, /k takes 3 numbers/],
    ['uniform vec4 k;', { k: '1,2,3' }, /k takes 4 numbers/],
    ['uniform int k;', { k: '1.5' }, /k takes a whole number/],
    ['uniform float k;', { k: '1,5' }, /k takes a number/],
    ['uniform float k;', { k: '' }, /k takes a number/],
    ['uniform float k;', { kk: '1' }, /Unknown parameter "kk". Choose from: k\./],
  ])('%s refuses %o', async (declaration, set, message) => {
    await expect(paintJob(session, jobWith(typed(declaration, '1'), { set }))).rejects.toThrow(message);
  });

  test('reaches the reference as numbers, booleans and arrays; an unset uniform is named', async () => {
    let seen: unknown;
    const pixel = (_x, _y, u) => {
      seen = u;
      return 1;
    };
    const files = typed(
      'uniform float u_a; uniform bool b; uniform vec4 tint;\nuniform vec2 u_forgotten;',
      '1',
    );
    const report = await verifyJob(
      session,
      jobWith(files, { reference: { pixel }, set: { a: '0.1', b: 'true', tint: '#ff0000' } }),
    );
    expect(seen).toMatchObject({
      a: Math.fround(0.1),
      b: true,
      tint: [1, 0, 0],
      forgotten: [0, 0],
      width: 24,
    });
    expect(report.verdict).toBe('exact');
    expect(report.findings).toMatchObject([
      { kind: 'unset-uniform', line: 4, message: expect.stringContaining('u_forgotten') },
    ]);
  });
});

describe('an error points at the file and line', () => {
  test.each([
    ['a.frag', 4, /gl_FragCoord|nope/, { 'a.frag': '\r\n\r\nvoid main() {\r\n gl_FragColor = nope;\r\n}' }],
    [
      'b.glsl',
      2,
      /nope/,
      {
        'a.frag': '#include "b.glsl"\nvoid mainImage(out vec4 o, vec2 p) {}',
        'b.glsl': '\nfloat f() { return nope; }',
      },
    ],
    [
      'a.frag',
      3,
      /nope/,
      { 'a.frag': '#include "hash.glsl"\n#line 70\nvoid main() { gl_FragColor = nope; }' },
    ],
    [
      'a.qml',
      5,
      /nope/,
      {
        'a.qml':
          'ShaderEffect {\n  fragmentShader: "\n  void main() {\\n" +\n"\\n\\n" +\n"gl_FragColor = nope; }"\n}',
      },
    ],
    ['a.frag', 2, /never closed/, { 'a.frag': 'void main() {\ngl_FragColor = vec4(1.;\n}' }],
    ['a.frag', 2, /too old/, { 'a.frag': '\n#error too old' }],
  ])('%s:%i %s', async (file, line, message, files) => {
    expect(await findingFrom(paintJob(session, jobWith(files)))).toMatchObject({
      kind: 'compile',
      file: expect.stringContaining(file),
      line,
      message: expect.stringMatching(message),
    });
  });
});

describe('the loop budget', () => {
  const looping = (body) =>
    jobWith(
      {
        'a.frag': `#version 300 es\nout vec4 c; uniform float u_time;\nvoid main() { float n = 0.;\n${body}\nc = vec4(n); }`,
      },
      { size: '512' },
    );

  test.each([
    'for (;;) n += 1.;',
    'while (u_time < 1.) { n = sin(n); }',
    'do { n++; } while (n > -1.); discard;',
    'for (float i = 0.; i < 1.; i += gl_FragCoord.xy == vec2(3.5, 200.5) ? 0. : 1.) n++;',
  ])('stops %s', async (body) => {
    expect(await findingFrom(paintJob(session, looping(body)))).toMatchObject({ kind: 'timeout', line: 4 });
  });

  // Four high, since drivers run whole blocks of pixels, past the picture's edge too.
  test('tries a shader only on its own pixels', async () => {
    const job = looping(
      'for (vec2 p = gl_FragCoord.xy; p != vec2(0.5) || gl_FragCoord.y > 4.; p = max(p - 1., min(p, 0.5) - fract(p - 0.5))) n++;',
    );
    expect((await paintJob(session, { ...job, size: '100x4' }))[99 * 4]).toBe(99);
  });

  test('leaves long loops that end alone', async () => {
    const job = looping(
      'for (int i = 0; bool more = i < 200; i++) for (int j = 0; j < 200; j++) if (i < 0) discard; else n++;',
    );
    expect((await paintJob(session, { ...job, size: '2' }))[0]).toBe(40000);
  });
});
