// Traces a loop over `pixels`. What an instrumented sketch reports before a write belongs to the pixel that is written.
import type { Logs } from '../../../core/script.ts';
import type { Point } from '../../../core/sketch/params.ts';
import { startRecording } from '../../workers/recorder.ts';
import type { Drawn } from '../project/code.ts';
import { wrap } from './p5.ts';

interface Turn {
  /** What each expression last gave before it: the constants, and the values of its frame and its row. */
  before: number[];
  log: number[];
  colour: Uint8ClampedArray;
}

export class Turns {
  readonly #pixels: Point[];
  readonly #turns: (Turn | undefined)[];
  readonly #take = startRecording();
  /** By report: its last entry in the log, and when that was made. */
  readonly #latest: { entry: number; value: number; at: number }[] = [];
  #entries = 0;

  /** `pixels` count from the bottom left. */
  constructor(pixels: Point[]) {
    this.#pixels = pixels;
    this.#turns = pixels.map(() => undefined);
    // All of p5's `pixels`, and its `set`, come from here. A canvas takes the bytes back past the proxy.
    const watched = (image: ImageData) => Object.defineProperty(image, 'data', { value: this.#watch(image) });
    wrap(
      OffscreenCanvasRenderingContext2D.prototype,
      'getImageData',
      (own) =>
        function (...args) {
          return watched(own.apply(this, args));
        },
    );
  }

  /** Nothing, unless the picture has at each pixel what its turn wrote. */
  logsOf({ width, height, bytes }: Drawn): Logs | undefined {
    const turns = this.#turns.filter((turn, index): turn is Turn => {
      const [x, y] = this.#pixels[index];
      const shown = bytes.subarray(((height - 1 - y) * width + x) * 4);
      // A canvas keeps a colour only times its alpha.
      return turn?.colour.every((byte, at) => Math.abs(byte - shown[at]) * shown[3] < 255) === true;
    });
    if (turns.length < this.#pixels.length) return undefined;
    return {
      loading: Float64Array.from(turns.flatMap(({ before }) => before)),
      pixels: turns.map(({ log }) => Float64Array.from(log)),
    };
  }

  #watch({ width, height, data }: ImageData): Uint8ClampedArray {
    const traced = this.#pixels.map(([x, y]) => (height - 1 - y) * width + x);
    let last = -1;
    const wrote = (offset: number) => {
      const [pixel, log] = [offset >> 2, this.#take()];
      const index = traced.indexOf(pixel);
      if (index >= 0) {
        const begun = pixel === last ? this.#turns[index] : undefined;
        this.#turns[index] = {
          before: begun?.before ?? this.#lastReported(),
          log: [...(begun?.log ?? []), ...log],
          colour: data.subarray(pixel * 4, pixel * 4 + 4),
        };
      }
      last = pixel;
      this.#remember(log);
    };
    const set = (bytes: ArrayLike<number>, offset = 0) => {
      data.set(bytes, offset);
      wrote(offset);
    };
    return new Proxy(data, {
      get(_, key) {
        const value = key === 'set' ? set : Reflect.get(data, key);
        return typeof value === 'function' ? value.bind(data) : value;
      },
      set(_, key, value) {
        wrote(Number(key));
        return Reflect.set(data, key, value);
      },
    });
  }

  #remember(log: Float64Array): void {
    for (let at = 0; at < log.length; at += 2) {
      const entry = log[at] | 0;
      const report = entry < 0 ? ~entry : entry;
      this.#latest[report] ??= { entry, value: 0, at: 0 };
      const latest = this.#latest[report];
      latest.entry = entry;
      latest.value = log[at + 1];
      latest.at = this.#entries++;
    }
  }

  #lastReported(): number[] {
    return Object.values(this.#latest)
      .sort((a, b) => a.at - b.at)
      .flatMap(({ entry, value }) => [entry, value]);
  }
}
