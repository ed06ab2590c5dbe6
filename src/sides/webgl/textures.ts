import { LruCache } from '../../common/lru-cache.ts';
import { Problem } from '../../common/problem.ts';
import type { Table } from '../../core/sketch/define.ts';
import { isTable } from '../../core/state/inputs.ts';
import type { Size } from '../../core/state/state.ts';
import type { Sampling } from '../../glsl/source/source.ts';
import type { HeldBuffer } from '../shader/device.ts';
import { type HeldBuffers, textureIn } from './held-buffers.ts';

const KEPT_TEXTURES = 16;
const FLOAT_LINEAR = 'OES_texture_float_linear';

export function checkTextureSize(gl: WebGL2RenderingContext, { width, height }: Size, what: string): void {
  const limit: number = gl.getParameter(gl.MAX_TEXTURE_SIZE);
  if (Math.max(width, height) > limit)
    throw new Problem(what, `A ${width}×${height} ${what} is past this GPU's limit of ${limit} a side.`);
}

/** Nothing, unless each value is a whole number of 255ths. */
function asBytes(values: Float32Array): Uint8Array | undefined {
  const bytes = new Uint8Array(values.length).map((_, at) => Math.round(255 * values[at]));
  return values.every((value, at) => value === Math.fround(bytes[at] / 255)) ? bytes : undefined;
}

/** Tables on the GPU. Each is uploaded once, and the longest unused make way. */
export class Textures {
  readonly #gl: WebGL2RenderingContext;
  readonly #buffers: HeldBuffers;
  readonly #samplers = new Map<string, WebGLSampler>();
  readonly #kept = new LruCache<Table, WebGLTexture>(KEPT_TEXTURES, (unused) =>
    this.#gl.deleteTexture(unused),
  );

  constructor(gl: WebGL2RenderingContext, buffers: HeldBuffers) {
    this.#gl = gl;
    this.#buffers = buffers;
  }

  /** Binds a table, a buffer or nothing to a texture unit. */
  bind(unit: number, source?: Table | HeldBuffer, sampling?: Sampling): void {
    const gl = this.#gl;
    const stored = source && 'held' in source ? this.#buffers.get(source) : source;
    gl.activeTexture(gl.TEXTURE0 + unit);
    const texture = isTable(stored)
      ? this.#kept.use(stored, () => this.#upload(stored))
      : stored && textureIn(stored);
    gl.bindTexture(gl.TEXTURE_2D, texture ?? null);
    gl.bindSampler(unit, sampling ? this.#samplerFor(sampling) : null);
    if (texture && sampling?.filter === 'mipmap' && !this.#buffers.mipmapped.has(texture)) {
      gl.generateMipmap(gl.TEXTURE_2D);
      this.#buffers.mipmapped.add(texture);
    }
  }

  #samplerFor({ filter, wrap }: Sampling): WebGLSampler {
    const gl = this.#gl;
    const known = this.#samplers.get(filter + wrap);
    if (known) return known;
    // Without these the texture would read as black.
    const needs = { nearest: [], linear: [FLOAT_LINEAR], mipmap: [FLOAT_LINEAR, 'EXT_color_buffer_float'] }[
      filter
    ];
    const lacked = needs.find((name) => !gl.getExtension(name));
    if (lacked)
      throw new Problem(
        'unsupported',
        `This GPU lacks ${lacked}, so a channel's filter cannot be ${filter}. Make it nearest.`,
      );
    const sampler = gl.createSampler();
    const near = filter === 'nearest' ? gl.NEAREST : gl.LINEAR;
    gl.samplerParameteri(sampler, gl.TEXTURE_MAG_FILTER, near);
    gl.samplerParameteri(
      sampler,
      gl.TEXTURE_MIN_FILTER,
      filter === 'mipmap' ? gl.LINEAR_MIPMAP_LINEAR : near,
    );
    for (const axis of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T])
      gl.samplerParameteri(sampler, axis, wrap === 'clamp' ? gl.CLAMP_TO_EDGE : gl.REPEAT);
    this.#samplers.set(filter + wrap, sampler);
    return sampler;
  }

  #upload({ width, height, data, smooth }: Table): WebGLTexture {
    const gl = this.#gl;
    const formats = [
      [gl.R32F, gl.RED],
      [gl.RG32F, gl.RG],
      [gl.RGB32F, gl.RGB],
      [gl.RGBA32F, gl.RGBA],
    ];
    const format = formats[data.length / (width * height) - 1];
    checkTextureSize(gl, { width, height }, 'table');

    const texture = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, texture);
    // p5 turns this on, which would multiply three of a cell's numbers by the fourth.
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    // Half floats can always be filtered.
    const stored = smooth && !gl.getExtension(FLOAT_LINEAR) ? gl.RGBA16F : format[0];
    // So can bytes, which hold a photo exactly, where half floats would round it.
    const bytes = stored === gl.RGBA16F && asBytes(data);
    if (bytes) gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
    else gl.texImage2D(gl.TEXTURE_2D, 0, stored, width, height, 0, format[1], gl.FLOAT, data);
    for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER])
      gl.texParameteri(gl.TEXTURE_2D, filter, smooth ? gl.LINEAR : gl.NEAREST);
    for (const axis of smooth === 'clamp' ? [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T] : [])
      gl.texParameteri(gl.TEXTURE_2D, axis, gl.CLAMP_TO_EDGE);
    return texture;
  }
}
