// What a blank side starts from.

import type { Param } from '../../core/sketch/params.ts';
import { wordsOf } from '../../glsl/preprocessor/tokens.ts';
import { placeIn } from './from-p5.ts';
import type { P5Twin } from './load-p5.ts';

/** The loop and the shader paint the same picture. */
export const STARTERS = {
  p5: `// A p5 sketch, as in the p5 web editor.

// Each of these gets a control.
const params = {
  zoom: 0.02, // 0.005..0.1
};

function setup() {
  createCanvas(400, 400);
  pixelDensity(1);
}

function draw() {
  loadPixels();
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const n = noise(x * params.zoom, y * params.zoom);
      const i = 4 * (y * width + x);
      pixels[i] = 255 * n;
      pixels[i + 1] = lerp(102, 255, n);
      pixels[i + 2] = 255;
      pixels[i + 3] = 255;
    }
  }
  updatePixels();
  noLoop();
}
`,
  cpu: `// x and y count pixels from the bottom left. Colours go from 0 to 1.
const title = 'My sketch';

const params = {
  blue: { type: 'number', default: 0.6, min: 0, max: 1 },
};

function pixel(x, y, u) {
  return [x / u.width, y / u.height, u.blue];
}
`,
  shader: `#version 300 es
// gl_FragCoord counts pixels from the bottom left. Colours go from 0 to 1.
uniform vec2 u_resolution;
uniform float u_blue = 0.6; // 0..1

out vec4 fragColor;

void main() {
  vec2 uv = gl_FragCoord.xy / u_resolution;
  fragColor = vec4(uv.x, uv.y, u_blue, 1.0);
}
`,
  step: `#version 300 es
// One cell of the next generation, from the last one's grid.
uniform sampler2D u_grid;

out vec4 cell;

void main() {
  cell = texelFetch(u_grid, ivec2(gl_FragCoord.xy), 0);
}
`,
};

const TYPES: Partial<Record<Param['type'], string>> = {
  number: 'float',
  integer: 'int',
  choice: 'int',
  boolean: 'bool',
  colour: 'vec3',
  image: 'sampler2D',
  point: 'vec2',
};

/** What a shader declares a parameter as. A p5 sketch has one kind of number, and a float mixes with the rest. */
export const typeOf = ({ type }: Param, isP5: boolean): string | undefined =>
  isP5 && type === 'integer' ? 'float' : TYPES[type];

/** The shader to port a p5 sketch into: it is handed all that the sketch reads, and paints a ramp. */
export function shaderForP5({ info, uses }: Pick<P5Twin, 'info' | 'uses'>): string {
  const ifUsed = (names: string, line: string) =>
    names.split(' ').some((name) => uses.has(name)) ? line : [];
  const controls = Object.entries(info.params).flatMap(([name, param]) => {
    const type = typeOf(param, true);
    const options =
      param.type === 'choice' ? param.options.map((each, at) => `${at} is ${JSON.stringify(each)}`) : [];
    const note = options.length > 0 ? ` // ${options.join(', ')}` : '';
    return type ? `uniform ${type} u_${name};${note}` : [];
  });
  const { isWhole, x, y } = placeIn(uses);
  const about = isWhole
    ? [
        '// p5 counts whole pixels, and y runs down from the top.',
        "// gl_FragCoord is a pixel's centre, and its y runs up.",
      ]
    : ["// This pixel's centre. In p5, y runs down from the top."];
  const body = [
    ...about,
    x,
    y,
    'float width = u_resolution.x, height = u_resolution.y;',
    '',
    "// Port one pixel's work here. Colours go from 0 to 1, not to 255.",
    'fragColor = vec4(x / width, y / height, 0.5, 1.0);',
  ];
  return [
    '#version 300 es',
    'precision highp float;',
    ifUsed('noise random', '#include "p5.glsl"'),
    ifUsed('noise', '// noise(x, y) is p5Noise(vec2(x, y)).'),
    ifUsed('random', '// The nth random(), counted from 0, is p5Random(n).'),
    '',
    'uniform vec2 u_resolution;',
    ifUsed('millis', 'uniform float u_time; // millis() / 1000'),
    info.still && !uses.has('frameCount') ? [] : 'uniform float u_frameCount;',
    ifUsed('mouseX mouseY', 'uniform vec2 u_mouse; // from the bottom left'),
    ifUsed('mouseIsPressed', 'uniform bool u_mouseIsPressed;'),
    controls,
    'out vec4 fragColor;',
    '',
    '// It runs once for each pixel, so it needs no loop over them.',
    'void main() {',
    body.map((line) => line && `  ${line}`),
    '}\n',
  ]
    .flat()
    .join('\n');
}

/** A buffer that adds to its last frame, in the dialect of the `picture`'s shader. */
export const bufferStarter = (name: string, picture: string): string =>
  wordsOf(picture).includes('mainImage')
    ? `// Any tab reads this buffer by way of a line such as the last.
void mainImage(out vec4 fragColor, in vec2 fragCoord) {
  fragColor = texture(iChannel0, fragCoord / iResolution.xy) + 0.01;
}

#pragma channel iChannel0 buffer ${name} linear clamp
`
    : `#version 300 es
// Any tab reads this buffer by declaring it. Here it holds the last frame.
uniform sampler2D u_${name};

out vec4 next;

void main() {
  next = texelFetch(u_${name}, ivec2(gl_FragCoord.xy), 0) + 0.01;
}
`;
