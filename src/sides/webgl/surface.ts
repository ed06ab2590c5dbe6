import { nextTurn } from '../../common/turns.ts';
import { type Region, valuesFor, wholeOf } from '../../core/region.ts';
import { zeros } from '../../core/spare-values.ts';
import type { Size } from '../../core/state/state.ts';
import { WRAPPER } from '../../glsl/passes/wrapper.ts';
import { AlteredPixels, type DeviceInfo, GPU_TILE, GpuLost, NoGpu, type Pass } from '../shader/device.ts';
import { setUniforms } from '../shader/uniforms.ts';
import { HeldBuffers } from './held-buffers.ts';
import { type p5, startP5 } from './p5.ts';
import { Programs } from './programs.ts';
import { checkTextureSize, Textures } from './textures.ts';
import { isUnread, Watermark } from './watermark.ts';

const SOFTWARE_RENDERER = /swiftshader|llvmpipe|softpipe|lavapipe|basic render|software/i;

const CONTEXT: WebGLContextAttributes = {
  antialias: false,
  depth: false,
  premultipliedAlpha: false,
  preserveDrawingBuffer: true,
  powerPreference: 'high-performance',
};

/** A p5 WEBGL instance: its canvas, and a target to read floats from. It does not outlive its context. */
export class Surface {
  readonly gl: WebGL2RenderingContext;
  readonly info: DeviceInfo;
  readonly programs: Programs;
  readonly buffers: HeldBuffers;
  readonly #p: p5;
  readonly #target: p5.Framebuffer;
  readonly #textures: Textures;

  readonly #mayBlock: boolean;

  /** `mayBlock` is for a page that nobody sees: to wait outright is quicker, and more exact, than to poll. */
  static async open(mayBlock = false): Promise<Surface> {
    // p5 would fall back to WebGL1, so the context is made first, and p5 finds it there.
    const canvas = document.createElement('canvas');
    const gl = canvas.getContext('webgl2', CONTEXT);
    if (!gl)
      throw new NoGpu(
        'This browser gives no WebGL2: it is switched off, blocked for this GPU, or not supported.',
      );
    return new Surface(await startP5((p) => p.createCanvas(1, 1, p.WEBGL, canvas)), gl, mayBlock);
  }

  private constructor(p: p5, gl: WebGL2RenderingContext, mayBlock: boolean) {
    this.#p = p;
    this.#mayBlock = mayBlock;
    this.gl = gl;
    this.programs = new Programs(p, gl);

    // Even blendMode(REPLACE) blends, as new + 0 × old, and so keeps the NaN of an earlier frame on some drivers.
    Object.assign((p as unknown as { _renderer: object })._renderer, { _applyColorBlend() {} });
    gl.disable(gl.BLEND);
    gl.disable(gl.DITHER);
    p.noStroke();
    // p5 would make this in the middle of its first draw, and unbind that draw's table to do so.
    (p as unknown as { _renderer: { _getEmptyTexture(): void } })._renderer._getEmptyTexture();

    // Without either of these p5 would quietly give a target of bytes.
    const hasFloats = ['EXT_color_buffer_float', 'EXT_float_blend'].every((name) => gl.getExtension(name));
    const format = hasFloats ? p.FLOAT : p.UNSIGNED_BYTE;
    const options = { format, density: 1, antialias: false, depth: false, textureFiltering: p.NEAREST };
    // One row more, for the watermark.
    this.#target = p.createFramebuffer({ ...options, width: GPU_TILE, height: GPU_TILE + 1 });
    this.buffers = new HeldBuffers((size) => {
      // p5 would make it smaller without a word.
      checkTextureSize(gl, size, 'buffer');
      return p.createFramebuffer({ ...options, ...size });
    });
    this.#textures = new Textures(gl, this.buffers);

    const renderer = rendererOf(gl);
    this.info = {
      renderer,
      software: SOFTWARE_RENDERER.test(renderer),
      readBack: hasFloats ? 'float' : 'packed',
    };
  }

  get canvas(): HTMLCanvasElement {
    return this.gl.canvas as HTMLCanvasElement;
  }

  /** Draws the whole picture on the canvas. */
  show(pass: Pass, size: Size): void {
    const { canvas } = this;
    if (canvas.width !== size.width || canvas.height !== size.height)
      this.#p.resizeCanvas(size.width, size.height, true);
    this.#drawPass(pass, wholeOf(size), 0);
  }

  /** Draws a region into the corner of the target, without waiting for it. */
  draw(pass: Pass, region: Region, channel = 0): void {
    this.#onTarget(() => this.#drawPass(pass, region, channel));
  }

  /** Draws a whole buffer on a framebuffer of its own, without waiting for it. Needs float targets. */
  drawBuffer(pass: Pass, size: Size): p5.Framebuffer {
    const framebuffer = this.buffers.take(size);
    try {
      this.#onTarget(() => this.#drawPass(pass, wholeOf(size), 0), framebuffer);
    } catch (error) {
      this.buffers.putBack(framebuffer);
      throw error;
    }
    return framebuffer;
  }

  /** Draws a region and reads it back. */
  async paint(pass: Pass, region: Region): Promise<Float32Array> {
    if (this.info.readBack === 'float') return this.#drawAndRead(pass, region, 0);
    const values = valuesFor(region);
    for (let channel = 0; channel < 4; channel++) {
      const floats = await this.#drawAndRead(pass, region, channel + 1);
      for (let i = 0; i < floats.length; i++) values[i * 4 + channel] = floats[i];
    }
    return values;
  }

  /** The corner of the target as floats: four a pixel, or one where they are packed. */
  async read(size: Size): Promise<Float32Array> {
    const { gl } = this;
    const floats = this.#floatsFor(size);
    if (this.#mayBlock) {
      this.#readPixels(size, floats);
    } else {
      const buffer = gl.createBuffer();
      try {
        gl.bindBuffer(gl.PIXEL_PACK_BUFFER, buffer);
        gl.bufferData(gl.PIXEL_PACK_BUFFER, floats.byteLength, gl.STREAM_READ);
        this.#readPixels(size);
        await this.finished();
        gl.getBufferSubData(gl.PIXEL_PACK_BUFFER, 0, floats);
      } finally {
        gl.deleteBuffer(buffer);
      }
    }
    this.throwIfLost();
    return floats;
  }

  /** Resolves when the GPU has done all that it was given. */
  async finished(): Promise<void> {
    const { gl } = this;
    if (this.#mayBlock) {
      this.block();
    } else {
      const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
      gl.flush();
      while (fence && gl.clientWaitSync(fence, 0, 0) === gl.TIMEOUT_EXPIRED) await nextTurn();
      gl.deleteSync(fence);
    }
    this.throwIfLost();
  }

  /** Blocks until the GPU has done all that it was given. `gl.finish()` does not wait, but reading a pixel does. */
  block(): void {
    const pixel = { width: 1, height: 1 };
    const floats = this.#floatsFor(pixel);
    this.#mark(pixel);
    this.#readPixels(pixel, floats);
    if (isUnread(floats)) this.#giveUp();
  }

  throwIfLost(): void {
    if (this.gl.isContextLost()) this.#giveUp();
  }

  close(): void {
    // p5's remove() leaves the context alive, and a page may only have a few.
    this.#lose();
    this.#p.remove();
    this.canvas.remove();
  }

  #lose(): void {
    this.gl.getExtension('WEBGL_lose_context')?.loseContext();
  }

  /** The browser may not know yet that the context is lost. */
  #giveUp(): never {
    this.#lose();
    throw new GpuLost('The WebGL context was lost.');
  }

  async #drawAndRead(pass: Pass, region: Region, channel: number): Promise<Float32Array> {
    const marked = { width: region.width, height: region.height + 1 };
    const watermark = this.#mark(marked);
    this.draw(pass, region, channel);
    const floats = await this.read(marked);
    const drawn = floats.subarray(0, (floats.length / marked.height) * region.height);
    const above = floats.subarray(drawn.length);
    if (isUnread(above) || watermark.showsIn(drawn)) this.#giveUp();
    if (!watermark.showsIn(above)) throw new AlteredPixels();
    return drawn;
  }

  #mark(size: Size): Watermark {
    const watermark = new Watermark(this.info.readBack);
    this.#onTarget(() => this.#clear(size, watermark.colour));
    return watermark;
  }

  #clear({ width, height }: Size, colour: number[]): void {
    const { gl } = this;
    gl.enable(gl.SCISSOR_TEST);
    gl.scissor(0, 0, width, height);
    gl.clearBufferfv(gl.COLOR, 0, colour);
    gl.disable(gl.SCISSOR_TEST);
  }

  #floatsFor({ width, height }: Size): Float32Array {
    return zeros(width * height * (this.info.readBack === 'packed' ? 1 : 4));
  }

  /** Reads into `floats`, which blocks, or else into the bound pack buffer. */
  #readPixels({ width, height }: Size, floats?: Float32Array): void {
    const { gl } = this;
    const isPacked = this.info.readBack === 'packed';
    const area = [0, 0, width, height, gl.RGBA, isPacked ? gl.UNSIGNED_BYTE : gl.FLOAT] as const;
    this.#onTarget(() => {
      if (floats) gl.readPixels(...area, isPacked ? new Uint8Array(floats.buffer) : floats);
      else gl.readPixels(...area, 0);
    });
  }

  #onTarget(use: () => void, target = this.#target): void {
    target.begin();
    try {
      use();
    } finally {
      target.end();
    }
  }

  #drawPass({ program, uniforms }: Pass, region: Region, channel: number): void {
    const { gl } = this;
    const { shader, uniforms: declared, discards } = this.programs.get(program);
    this.#p.shader(shader);
    (shader as unknown as { useProgram(): void }).useProgram();
    const own = { [WRAPPER.region]: [region.x, region.y, region.spacing ?? 1], [WRAPPER.channel]: channel };
    setUniforms(gl, declared, { ...uniforms, ...own }, this.#textures);
    gl.viewport(0, 0, region.width, region.height);
    if (discards) this.#clear(region, [0, 0, 0, 0]);
    this.#p.plane(1, 1);
  }
}

function rendererOf(gl: WebGL2RenderingContext): string {
  const debug = gl.getExtension('WEBGL_debug_renderer_info');
  return String(gl.getParameter(debug?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
}
