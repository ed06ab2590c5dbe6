import { LruCache } from '../../common/lru-cache.ts';
import { Problem } from '../../common/problem.ts';
import type { Table } from '../../core/sketch/define.ts';
import { isTable } from '../../core/state/inputs.ts';
import type { HeldGrid } from '../shader/device.ts';
import type { HeldGrids } from './held-grids.ts';

const KEPT_TEXTURES = 16;

/** Tables on the GPU. Each is uploaded once, and the longest unused make way. */
export class Textures {
  readonly #gl: WebGL2RenderingContext;
  readonly #grids: HeldGrids;
  readonly #kept = new LruCache<Table, WebGLTexture>(KEPT_TEXTURES, (unused) =>
    this.#gl.deleteTexture(unused),
  );

  constructor(gl: WebGL2RenderingContext, grids: HeldGrids) {
    this.#gl = gl;
    this.#grids = grids;
  }

  /** Binds a table, a grid or nothing, to the active texture unit. */
  bind(source: Table | HeldGrid | undefined): void {
    const gl = this.#gl;
    const table = source && 'held' in source ? this.#grids.get(source) : source;
    if (!isTable(table)) {
      gl.bindTexture(
        gl.TEXTURE_2D,
        (table as { colorTexture?: WebGLTexture } | undefined)?.colorTexture ?? null,
      );
      return;
    }
    gl.bindTexture(
      gl.TEXTURE_2D,
      this.#kept.use(table, () => this.#upload(table)),
    );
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
    const limit: number = gl.getParameter(gl.MAX_TEXTURE_SIZE);
    if (Math.max(width, height) > limit)
      throw new Problem('table', `A ${width}×${height} table is past this GPU's limit of ${limit} a side.`);

    const texture = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, texture);
    // p5 turns this on, which would multiply three of a cell's numbers by the fourth.
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    // Half floats can always be filtered.
    const stored = smooth && !gl.getExtension('OES_texture_float_linear') ? gl.RGBA16F : format[0];
    gl.texImage2D(gl.TEXTURE_2D, 0, stored, width, height, 0, format[1], gl.FLOAT, data);
    for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER])
      gl.texParameteri(gl.TEXTURE_2D, filter, smooth ? gl.LINEAR : gl.NEAREST);
    for (const axis of smooth === 'clamp' ? [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T] : [])
      gl.texParameteri(gl.TEXTURE_2D, axis, gl.CLAMP_TO_EDGE);
    return texture;
  }
}
