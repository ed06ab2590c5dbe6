import { beforeAll, expect } from 'vitest';
import { builtOnce } from '../support/built.ts';
import { sketchFiles } from '../support/files.ts';
import { serveFolder } from '../support/serve-folder.ts';
import { useVisits, type VisitOptions } from '../support/site.ts';

const RAMP = `
  title: 'Ramp', summary: 'Red runs across and green runs up.', tags: ['plain', 'colour'], order: 1,
  lesson: { idea: 'A pixel knows where it is.', tryThis: 'Raise the <b>gain</b>.' },
  params: {
    gain: { type: 'number', default: 1, min: 0, max: 2, about: 'How steep the ramp is.' },
    bands: { type: 'integer', default: 3, min: 1, max: 9 },
    shift: { type: 'point', default: [0, 0], min: -1, max: 1 },
    tint: { type: 'colour', default: '#000033' },
    word: { type: 'text', default: 'ab', pattern: '[a-z]+', takes: 'letters', about: '${'It has a great deal to say for itself. '.repeat(6)}' },
    slip: { type: 'boolean', default: false, breaksParity: [true], about: 'The shader adds a tenth.' },
  },
  presets: { steep: { gain: 2 } },
  stages: { across: { range: [0, 2], about: 'From left to right.' }, red: { range: [0, 1], about: 'Scaled.' } },

  pixel(x, y, u) {
    const across = x / u.width;
    lib.stage('across', across);
    const red = across * u.gain;
    lib.stage('red', red);
    return [red, y / u.height, u.tint[2] + u.time / 100];
  }`;

const RAMP_SHADER = `
uniform vec2 u_resolution; uniform float u_gain, u_time; uniform vec3 u_tint; uniform bool u_slip;
void main() {
  vec2 uv = gl_FragCoord.xy / u_resolution;
  stage("across", uv.x);
  float red = uv.x * u_gain + (u_slip && floor(gl_FragCoord.xy) == vec2(20, 10) ? 0.1 : 0.0);
  stage("red", red);
  fragColor = vec4(red, uv.y, u_tint.b + u_time / 100.0, 1.0);
}`;

const GREY = 'void main() { fragColor = vec4(vec3(0.5), 1.0); }';

const SKETCHBOOK = {
  ...sketchFiles('ramp', RAMP, RAMP_SHADER),
  // The sides break a tie along one column differently, and really differ in one pixel.
  ...sketchFiles(
    'tie',
    `title: 'Tie', order: 2, still: true, pixel: (x) => (x >= 8.5 ? 1 : 0)`,
    'void main() { vec2 p = gl_FragCoord.xy; fragColor = vec4(vec3(p.x > 8.5 && floor(p) != vec2(30, 0)), 1.0); }',
  ),
  ...sketchFiles(
    'counter',
    `title: 'Counter', order: 3, still: true, tags: ['plain'],
    params: { steps: { type: 'integer', default: 4, min: 0, max: 200 } },
    grid: () => ({ width: 2, height: 2 }),
    step(u, next) { next.data.fill(u.generation); },
    pixel: (x, y, u) => u.grid.data[0] / 255`,
    'uniform sampler2D u_grid; void main() { fragColor = vec4(vec3(texelFetch(u_grid, ivec2(0), 0).r / 255.0), 1.0); }',
  ),
  'shaders/counter.step.frag':
    '#version 300 es\nuniform int u_generation; out vec4 cell; void main() { cell = vec4(u_generation); }\n',
  ...sketchFiles(
    'slow',
    `title: 'Slow', order: 4, still: true, params: { endless: { type: 'boolean', default: false } },
    *prepare(u) { while (u.endless) yield 0.25; return { grey: { width: 1, height: 1, data: Float32Array.of(0.75) } }; },
    stages: { grey: { range: [0, 1], about: 'Marked some way from where it is worked out.' } },
    pixel(x, y, u) {
      const grey = u.grey.data[0];
      const alpha = 1;

      lib.stage('grey', grey);
      return [grey, grey, grey, alpha];
    }`,
    `uniform sampler2D u_grey;
    void main() {
      float grey = texelFetch(u_grey, ivec2(0), 0).r;
      float alpha = 1.0;

      stage("grey", grey);
      fragColor = vec4(vec3(grey), alpha);
    }`,
  ),
  ...sketchFiles('typo', `title: 'Typo', order: 5, pixel: () => 0.5`, `#include "part.glsl"\n${GREY}`),
  'shaders/part.glsl': '// A helper.\nfloat part() { return missing; }\n',
  'sketches/broken.ts': '// Not finished.\nexport default {{;\n',
  'shaders/broken.frag': GREY,
};

let server: Awaited<ReturnType<typeof serveFolder>>;

/** Gives the way to visit the built site of the small sketchbook above. A worker serves it at one address for all its files. */
export function useGallery(usual: VisitOptions = {}) {
  beforeAll(async () => {
    const { site, stderr } = await builtOnce('gallery', SKETCHBOOK);
    expect(stderr).toMatch(/^error: sketches.broken\.ts:2: [^\n]*\n$/);
    server ??= await serveFolder(site, 0, 600);
  });
  return useVisits(() => server.url, usual);
}
