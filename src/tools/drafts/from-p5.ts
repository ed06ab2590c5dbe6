// What p5's words become in a shader. Hints and completions both come from here.

export interface Counterpart {
  /** What completing p5's word types. Missing where no one word will do. */
  glsl?: string;
  /** The input, or the library's file, that it needs declared. */
  needs?: { input: string } | { include: string };
  hint: string;
}

const P5 = { include: 'p5.glsl' };
export const INCLUDE_P5 = 'It needs #include "p5.glsl" at the top.';

const renamed = (name: string, glsl: string): Counterpart => ({
  glsl,
  hint: `${name}() is called ${glsl}() in GLSL.`,
});
const spelt = (call: string, glsl: string): Counterpart => ({ hint: `For ${call}, write ${glsl}.` });
const input = (name: string, glsl: string, input: string, type: string): Counterpart => ({
  glsl,
  needs: { input },
  hint: `In the shader, ${name} is ${glsl}, after uniform ${type} u_${input};`,
});
const constant = (name: string, glsl: string): Counterpart => ({
  glsl,
  hint: `GLSL has no ${name}. Write ${glsl}.`,
});

const PAINTING = {
  hint: 'A shader has no brush and keeps no pixels. main() runs once for each pixel, and sets its colour: fragColor = vec4(r, g, b, 1.0), each part from 0 to 1 and not to 255.',
};

const SHAPES = {
  hint: "A shader draws no shapes. It asks whether this pixel is inside one: distance(vec2(x, y), centre) < diameter / 2.0 for a circle. For shapes in a grid, first find the pixel's own cell, floor(vec2(x, y) / spacing), in place of the loops. The sixth exercise ports a circle.",
};

const allAre = (names: string, counterpart: Counterpart) =>
  Object.fromEntries(names.split(' ').map((name) => [name, counterpart]));

export const CALLS: Record<string, Counterpart> = {
  noise: {
    glsl: 'p5Noise',
    needs: P5,
    hint: "p5's noise(x, y) is p5Noise(vec2(x, y)) here, and noise(x, y, z) is p5Noise(vec3(x, y, z)). It gives the very same numbers.",
  },
  random: {
    glsl: 'p5Random',
    needs: P5,
    hint: "Pixels are painted all at once, so each says which of the sketch's random() numbers it wants: p5Random(n) is the nth, counted from 0. With one a pixel, row by row, n is int(y * width + x). With k for each shape, the ith shape that is drawn has those from k * i on. For random(a, b), write mix(a, b, p5Random(n)).",
  },
  lerp: renamed('lerp', 'mix'),
  lerpColor: renamed('lerpColor', 'mix'),
  constrain: renamed('constrain', 'clamp'),
  atan2: renamed('atan2', 'atan'),
  map: spelt('map(v, a, b, c, d)', 'mix(c, d, (v - a) / (b - a))'),
  norm: spelt('norm(v, a, b)', '(v - a) / (b - a)'),
  dist: { ...spelt('dist(x1, y1, x2, y2)', 'distance(vec2(x1, y1), vec2(x2, y2))'), glsl: 'distance' },
  mag: spelt('mag(x, y)', 'length(vec2(x, y))'),
  sq: spelt('sq(a)', 'a * a'),
  createVector: renamed('createVector', 'vec2'),
  millis: input('millis()', '(u_time * 1000.0)', 'time', 'float'),
  ...Object.fromEntries(
    ['noiseSeed', 'randomSeed', 'noiseDetail'].map((name) => [
      name,
      { hint: `Leave ${name}() out. p5Noise and p5Random follow what the p5 sketch has set.` },
    ]),
  ),
  ...allAre('color fill stroke background set point loadPixels updatePixels', PAINTING),
  ...allAre('rect square circle ellipse line triangle arc', SHAPES),
};

export const VARIABLES: Record<string, Counterpart> = {
  width: input('width', 'u_resolution.x', 'resolution', 'vec2'),
  height: input('height', 'u_resolution.y', 'resolution', 'vec2'),
  frameCount: input('frameCount', 'u_frameCount', 'frameCount', 'float'),
  mouseX: input('mouseX', 'u_mouse.x', 'mouse', 'vec2'),
  mouseY: input('mouseY', '(u_resolution.y - u_mouse.y)', 'mouse', 'vec2'),
  mouseIsPressed: input('mouseIsPressed', 'u_mouseIsPressed', 'mouseIsPressed', 'bool'),
  PI: constant('PI', 'radians(180.0)'),
  TWO_PI: constant('TWO_PI', 'radians(360.0)'),
  TAU: constant('TAU', 'radians(360.0)'),
  HALF_PI: constant('HALF_PI', 'radians(90.0)'),
  QUARTER_PI: constant('QUARTER_PI', 'radians(45.0)'),
  pixels: PAINTING,
};

/** A pixel's place as a sketch has it: whole in a loop over `pixels`, and else its centre, which shapes are tested at. */
export function placeIn(uses: ReadonlySet<string>) {
  const isWhole = uses.has('pixels') || uses.has('set');
  const half = isWhole ? ' - 0.5' : '';
  return {
    isWhole,
    x: `float x = gl_FragCoord.x${half};`,
    y: `float y = u_resolution.y - gl_FragCoord.y${half};`,
  };
}
