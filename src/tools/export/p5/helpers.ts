// Functions that a generated sketch.js may call. library.js gets those that it does.
import { readScript } from '../../../javascript/script.ts';

export const HELPERS = {
  asFloat32: `// Rounds numbers as a shader's uniforms are rounded, so that both sides start from the same values.
function asFloat32(values) {
  const rounded = {};
  for (const [name, value] of Object.entries(values)) {
    if (typeof value === 'number') rounded[name] = Math.fround(value);
    else rounded[name] = Array.isArray(value) ? value.map(Math.fround) : value;
  }
  return rounded;
}`,

  asRgba: `// A grey, [r, g, b] or [r, g, b, a], as [r, g, b, a].
function asRgba(colour) {
  if (typeof colour === 'number') return [colour, colour, colour, 1];
  return [colour[0], colour[1], colour[2], colour.length === 4 ? colour[3] : 1];
}`,

  unblendedCanvas: `// A WEBGL canvas that keeps what a shader gives. p5's own expects colours that are multiplied by their alpha.
function unblendedCanvas() {
  const element = document.createElement('canvas');
  const gl = element.getContext('webgl2', { premultipliedAlpha: false, preserveDrawingBuffer: true, stencil: true });
  // Where floats cannot be blended, as on iOS, p5 keeps bytes in their place. So blending stays off, and p5 is told not to mind.
  const { enable, getExtension } = gl;
  gl.enable = (feature) => feature === gl.BLEND || enable.call(gl, feature);
  gl.getExtension = (name) => name === 'EXT_float_blend' || getExtension.call(gl, name);
  return element;
}`,

  setOtherUniform: `// setUniform() silently ignores some types, so these go straight to WebGL.
function setOtherUniform(graphics, program, setter, name, value) {
  const gl = graphics.drawingContext;
  program.init();
  program.useProgram();
  const place = gl.getUniformLocation(gl.getParameter(gl.CURRENT_PROGRAM), name);
  const numbers = typeof value === 'object' ? Array.from(value) : [Number(value)];
  if (setter.startsWith('uniformMatrix')) gl[setter](place, false, numbers);
  else gl[setter](place, numbers);
}`,

  asPicture: `// A p5 image as a table of [r, g, b, a] in 0..1, from the bottom row.
function asPicture(loaded) {
  const { width, height } = loaded;
  const data = new Float32Array(4 * width * height);
  loaded.loadPixels();
  for (let row = 0; row < height; row++) {
    const from = 4 * width * (height - 1 - row);
    for (let i = 0; i < 4 * width; i++) data[4 * width * row + i] = loaded.pixels[from + i] / 255;
  }
  return { width, height, data, smooth: 'clamp' };
}`,

  asTexture: `// A table of one to four numbers a cell, as a texture. Each name keeps its own from frame to frame.
function asTexture(graphics, name, table) {
  const kept = (asTexture.kept = asTexture.kept || {});
  if (!kept[name]) kept[name] = floatBuffer(graphics, table.width, table.height, table.smooth ? LINEAR : NEAREST);
  const buffer = kept[name];
  if (buffer.width !== table.width || buffer.height !== table.height) buffer.resize(table.width, table.height);

  const cells = table.width * table.height;
  const channels = table.data.length / cells;
  buffer.loadPixels();
  for (let cell = 0; cell < cells; cell++) {
    buffer.pixels.set([0, 0, 0, 1], 4 * cell);
    for (let i = 0; i < channels; i++) buffer.pixels[4 * cell + i] = table.data[channels * cell + i];
  }
  // p5 would multiply three of a cell's numbers by the fourth.
  const gl = graphics.drawingContext;
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
  buffer.updatePixels();
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
  return buffer;
}`,

  floatBuffer: `// A framebuffer that keeps four exact numbers a cell.
function floatBuffer(graphics, width, height, textureFiltering = NEAREST) {
  const exact = { format: FLOAT, density: 1, antialias: false, depth: false, textureFiltering };
  const buffer = graphics.createFramebuffer({ width, height, ...exact });
  if (buffer.format !== FLOAT) throw new Error('This sketch needs float framebuffers, which this GPU lacks.');
  return buffer;
}`,

  runToEnd: `// A slow prepare() is a generator, which yields to say how far it has come.
function runToEnd(result) {
  if (!(Symbol.iterator in result)) return result;
  let turn = result.next();
  while (!turn.done) turn = result.next();
  return turn.value;
}`,
};

/** The helpers that a script calls, and those that they call, which stand later in the list. */
export function helpersFor(script: string): string[] {
  const called = new Set(readScript(script, 'sketch.js').globals);
  return Object.entries(HELPERS).flatMap(([name, code]) => {
    if (!called.has(name)) return [];
    for (const other of readScript(code, name).globals) called.add(other);
    return code;
  });
}
