import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import encode, { init } from '@jsquash/webp/encode.js';
import { toBytes, wholeOf } from '../../core/region.ts';
import type { Twins } from '../../core/sketch/twins.ts';
import { defaultState } from '../../core/state/state.ts';
import type { Engine } from '../../sides/engine.ts';
import { isFile } from '../node/files/read.ts';
import { writeWhole } from '../node/write/file.ts';

const ENCODER = '@jsquash/webp/codec/enc/webp_enc_simd.wasm';

/** Paints sketches' default states on the CPU, so that a build needs no browser, and keeps them on disk. */
export class Thumbnails {
  readonly #engine: Engine;
  readonly #folder: string;
  #encoder?: Promise<unknown>;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(engine: Engine, cacheFolder: string) {
    this.#engine = engine;
    this.#folder = join(cacheFolder, 'thumbnails');
  }

  /** `key` changes whenever the CPU twin does. */
  async of(twins: Twins, key: string): Promise<Uint8Array> {
    const file = join(this.#folder, `${key}.webp`);
    if (isFile(file)) return readFile(file);

    // One at a time, so that a saved sketch never waits behind the tiles of a whole index.
    const painting = this.#queue.then(() => this.#paint(twins));
    this.#queue = painting.catch(() => {});
    const picture = await painting;
    await writeWhole(file, [picture]);
    return picture;
  }

  async #paint(twins: Twins): Promise<Uint8Array> {
    const state = defaultState(twins.info);
    const scene = await this.#engine.scene(twins, state);
    const data = toBytes(await this.#engine.cpu(scene).paint(wholeOf(state)), state);

    // Left alone, the encoder would fetch its code, which Node cannot do from a file.
    this.#encoder ??= readFile(createRequire(import.meta.url).resolve(ENCODER)).then((wasmBinary) =>
      init({ wasmBinary } as Parameters<typeof init>[0]),
    );
    await this.#encoder;
    const { width, height } = state;
    const options = { quality: 82, use_sharp_yuv: 1 };
    return new Uint8Array(await encode({ data, width, height, colorSpace: 'srgb' }, options));
  }
}
