// The part of sketch.js that every p5 user knows: the values, setup() and draw().
import { shaderOf } from '../../../core/pair.ts';
import type { Scene } from '../../../core/scene.ts';
import { rgbOf } from '../../../core/sketch/literals.ts';
import type { Param, Value } from '../../../core/sketch/params.ts';
import { headingOf, lines, oneLine } from '../shared/text.ts';
import { GRID_DRAW, GRID_GLOBALS, gridFunctions, stepsGrid } from './grid-script.ts';
import { pictureLoads } from './pictures.ts';
import type { PlainScripts } from './plain-scripts.ts';
import { quote, uniformCalls } from './uniform-calls.ts';

/** The globals that this code declares. */
export const SCRIPT_NAMES = ['params', 'gpu', 'pictureShader', 'vertexSource', 'pictureUrls'];

export const NO_LOOP_LIMIT = "// noprotect (this word stops p5's web editor from cutting long loops short)";

export function sketchScript(scene: Scene, { names, hasGenerators }: PlainScripts): string {
  const { pair, state } = scene;
  const { still, params, prepares } = pair.info;
  const hasGrid = stepsGrid(pair);
  const prepared = hasGenerators ? `runToEnd(${names.prepare}(u))` : `${names.prepare}(u)`;
  const { source } = shaderOf(pair);
  const uniforms = uniformCalls(scene, source, 'pictureShader', hasGrid ? { u_grid: 'gpuGrid' } : {});
  const followsMouse = uniforms.some((call) => call.includes('u.mouse['));
  const loads = pictureLoads(scene, 'params', 'loadImage');
  return lines(
    headingOf(pair.info),
    NO_LOOP_LIMIT,
    '',
    'const params = {',
    `  width: ${state.width},`,
    `  height: ${state.height},`,
    `  time: ${state.time},`,
    `  seed: ${state.seed},`,
    `  mouse: [${state.mouse.join(', ')}],`,
    ...Object.entries(params).map(([name, param]) => paramLine(name, param, state.values[name])),
    '};',
    '',
    'let gpu;',
    'let pictureShader;',
    hasGrid && GRID_GLOBALS,
    '',
    `${loads.length > 0 ? 'async ' : ''}function setup() {`,
    ...loads.map((load) => `  ${load}`),
    '  createCanvas(2 * params.width, params.height);',
    '  pixelDensity(1);',
    '  gpu = createGraphics(params.width, params.height, WEBGL, unblendedCanvas());',
    '  gpu.pixelDensity(1);',
    '  gpu.noStroke();',
    '  pictureShader = gpu.createShader(vertexSource, fragmentSource);',
    still && !hasGrid && '  noLoop();',
    '}',
    '',
    'function draw() {',
    '  const u = asFloat32(params);',
    prepares && `  Object.assign(u, asFloat32(${prepared}));`,
    hasGrid && GRID_DRAW,
    '',
    '  // On the left, a loop paints one pixel after another. Like a shader, it counts y upwards.',
    '  clear();',
    '  loadPixels();',
    '  for (let y = 0; y < u.height; y++) {',
    '    for (let x = 0; x < u.width; x++) {',
    `      const [r, g, b, a] = asRgba(${names.pixel}(x + 0.5, y + 0.5, u));`,
    '      const index = 4 * (x + (height - 1 - y) * width);',
    '      pixels[index] = 255 * r;',
    '      pixels[index + 1] = 255 * g;',
    '      pixels[index + 2] = 255 * b;',
    '      pixels[index + 3] = 255 * a;',
    '    }',
    '  }',
    '  updatePixels();',
    '',
    '  // On the right, the shader in shader.js paints them all at once.',
    '  gpu.shader(pictureShader);',
    ...uniforms.map((call) => `  ${call}`),
    '  gpu.clear();',
    '  gpu.plane(1, 1);',
    '  image(gpu, u.width, 0);',
    '',
    !still && '  params.time += deltaTime / 1000;',
    hasGrid && params.steps.type === 'integer' && `  if (params.steps < ${params.steps.max}) params.steps++;`,
    '}',
    hasGrid && gridFunctions(scene, names),
    followsMouse && FOLLOW_MOUSE,
  );
}

const FOLLOW_MOUSE = `
function mouseDragged() {
  params.mouse = [mouseX % params.width, height - mouseY];
  redraw();
}`;

function paramLine(name: string, param: Param, value: Value): string {
  const [text, note] = literalOf(param, value);
  const remark = oneLine([note, param.about].filter(Boolean).join('. '));
  return `  ${name}: ${text},${remark && ` // ${remark}`}`;
}

function literalOf(param: Param, value: Value): [text: string, note?: string] {
  switch (param.type) {
    case 'colour': {
      const channels = rgbOf(String(value)).map((channel) => `${Math.round(channel * 255)} / 255`);
      return [`[${channels.join(', ')}]`];
    }
    case 'choice':
      return [quote(String(value)), `One of ${param.options.join(', ')}`];
    case 'image':
      return ['null', 'setup() loads it from pictures.js'];
    case 'text':
      return [quote(String(value))];
    case 'number':
    case 'integer':
      return [String(value), `${param.min} to ${param.max}`];
    default:
      return [JSON.stringify(value).replace(',', ', ')];
  }
}
