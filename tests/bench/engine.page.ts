import { shaderOf } from '../../src/core/pair.ts';
import { scan } from '../../src/core/parity/scan.ts';
import { wholeOf } from '../../src/core/region.ts';
import { prepareScene } from '../../src/core/scene.ts';
import { defaultState } from '../../src/core/state/state.ts';
import { Engine } from '../../src/sides/engine.ts';
import { activeUniforms, setUniforms } from '../../src/sides/shader/uniforms.ts';
import { LocalDevice } from '../../src/sides/webgl/local-device.ts';
import { Surface } from '../../src/sides/webgl/surface.ts';
import { Textures } from '../../src/sides/webgl/textures.ts';
import { Pool } from '../../src/sides/workers/pool.ts';
import { plainText } from '../../src/tools/export/glsl/plain.ts';
import { painterOf } from '../support/painter.ts';
import { race } from './race.ts';

const SIDE = 1024;

export default async function run({ fbm, parts }) {
  const spawn = () => {
    const worker = new Worker('/worker.js', { type: 'module' });
    return { endpoint: worker, stop: () => worker.terminate() };
  };
  const engine = new Engine(new Pool(spawn, navigator.hardwareConcurrency), new LocalDevice());
  const scene = await prepareScene(engine.pair(fbm), {
    ...defaultState(fbm.info),
    width: SIDE,
    height: SIDE,
  });
  const results = {};
  for (const part of parts) results[part] = await { cpu, gpu, comparison }[part](engine, scene);
  return results;
}

function cpu(engine, scene) {
  const loop = (painter) => () => painter.paintTiles(wholeOf(scene.state), () => {});
  const peer = { ...scene, pair: engine.pair({ ...scene.pair, module: '/peer.js' }) };
  return race({
    peer: loop(painterOf(engine, 'cpu', peer, 1)),
    one: loop(painterOf(engine, 'cpu', scene, 1)),
    two: loop(painterOf(engine, 'cpu', scene, 2)),
    all: loop(painterOf(engine, 'cpu', scene)),
  });
}

/** The whole p5 pass, wrapper included, against the shader's own text in a bare context. */
async function gpu(engine, scene) {
  const surface = await Surface.open();
  const pass = await painterOf(engine, 'gpu', scene).withPass(async (pass) => pass);
  const raw = rawWebGl(`#version 300 es\n${plainText(shaderOf(scene.pair).source)}`, pass.uniforms);
  const frames = surface.info.software ? 1 : 50;
  const times = await race({
    raw() {
      for (let i = 0; i < frames; i++) raw.draw();
      raw.block();
    },
    p5() {
      for (let i = 0; i < frames; i++) surface.draw(pass, wholeOf(scene.state));
      surface.block();
    },
  });
  return { raw: times.raw / frames, p5: times.p5 / frames, renderer: surface.info.renderer };
}

function rawWebGl(fragment, values) {
  const gl = document.createElement('canvas').getContext('webgl2');
  gl.getExtension('EXT_color_buffer_float');
  const vertex =
    '#version 300 es\nvoid main() { gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); }';
  const program = gl.createProgram();
  for (const [type, text] of [
    [gl.VERTEX_SHADER, vertex],
    [gl.FRAGMENT_SHADER, fragment],
  ]) {
    const shader = gl.createShader(type);
    gl.shaderSource(shader, text);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) throw new Error(gl.getProgramInfoLog(program));
  gl.useProgram(program);

  const target = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, target);
  gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA32F, SIDE, SIDE);
  gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, target, 0);
  gl.viewport(0, 0, SIDE, SIDE);
  setUniforms(gl, activeUniforms(gl, program), values, new Textures(gl));
  return {
    draw: () => gl.drawArrays(gl.TRIANGLES, 0, 3),
    block: () => gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.FLOAT, new Float32Array(4)),
  };
}

/** Two real frames that agree: the CPU's and the GPU's. */
async function comparison(engine, scene) {
  const surface = await Surface.open();
  const region = wholeOf(scene.state);
  const a = await painterOf(engine, 'cpu', scene).paint(region);
  const b = await painterOf(engine, 'gpu', scene).withPass((pass) => surface.paint(pass, region));
  return race({ bare: () => subtract(a, b), ours: () => scan(a, b, 1 / 512) }, 21, 5);
}

function subtract(a, b) {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] - b[i];
  return sum;
}
