import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import encode, { init } from '@jsquash/webp/encode.js';
import { serial } from '../../common/serial.ts';
import { toBytes } from '../../core/region.ts';
import { prepareScene } from '../../core/scene.ts';
import { asShown } from '../../core/shown.ts';
import { defaultState } from '../../core/state/state.ts';
import type { Engine, SketchCode } from '../../sides/engine.ts';
import { samplePixels } from '../../sides/shader/sample-pixels.ts';
import { withSettings } from '../../tools/drafts/settings.ts';
import { isFile } from '../node/files/read.ts';
import { writeWhole } from '../node/write/file.ts';

const ENCODER = '@jsquash/webp/codec/enc/webp_enc_simd.wasm';
/** A sketch may be far larger than its card. */
const LONGEST_SIDE = 1024;

/** Paints sketches' default states, and keeps them on disk. It is done on the CPU, so that only a p5 sketch needs a browser. */
export class Thumbnails {
  readonly #engine: Engine;
  readonly #folder: string;
  #encoder?: Promise<unknown>;
  readonly #inTurn = serial();

  constructor(engine: Engine, cacheFolder: string) {
    this.#engine = engine;
    this.#folder = join(cacheFolder, 'thumbnails');
  }

  /** `key` changes whenever the twin that paints it does. */
  async of(sketch: SketchCode, key: string): Promise<Uint8Array> {
    const file = join(this.#folder, `${key}.webp`);
    if (isFile(file)) return readFile(file);

    // One at a time, so that a saved sketch never waits behind the tiles of a whole index.
    const picture = await this.#inTurn(() => this.#paint(sketch));
    await writeWhole(file, [picture]);
    return picture;
  }

  async #paint(sketch: SketchCode): Promise<Uint8Array> {
    const pair = this.#engine.pair(withSettings(await this.#engine.describe(sketch)));
    const state = defaultState(pair.info);
    const scene = await prepareScene(pair, state);
    const side = this.#engine.side(pair, pair.reference ? 'cpu' : 'simd');
    const region = samplePixels(state, LONGEST_SIDE);
    const data = toBytes(await asShown(scene, side).paint(region), region);

    // Left alone, the encoder would fetch its code, which Node cannot do from a file.
    this.#encoder ??= readFile(createRequire(import.meta.url).resolve(ENCODER)).then((wasmBinary) =>
      init({ wasmBinary } as Parameters<typeof init>[0]),
    );
    await this.#encoder;
    const { width, height } = region;
    const options = { quality: 82, use_sharp_yuv: 1 };
    return new Uint8Array(await encode({ data, width, height, colorSpace: 'srgb' }, options));
  }
}
