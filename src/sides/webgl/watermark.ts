// A GPU that has died or been reset goes on taking calls, and may not say so until later. So the target is
// filled with a number before each draw. What is read back must show it just above the draw, and nowhere in it.
import type { DeviceInfo } from '../shader/device.ts';

/** The bits of a float near -2.5e30. */
const FIRST = 0xf2000000;
let count = 0;

/** A read-back that failed leaves the zeros that it was given, where a watermark should be. */
export const isUnread = (marked: Float32Array): boolean => marked.every((value) => value === 0);

/** Each is new, so that neither an earlier frame nor a shader's own value passes for it twice. */
export class Watermark {
  /** As `clearBufferfv` takes it. */
  readonly colour: number[];
  readonly #value: number;
  readonly #floatsInPixel: number;

  constructor(readBack: DeviceInfo['readBack']) {
    const { buffer } = Uint32Array.of(FIRST + (count++ % 2 ** 23));
    const isPacked = readBack === 'packed';
    this.#value = new Float32Array(buffer)[0];
    this.#floatsInPixel = isPacked ? 1 : 4;
    this.colour = Array.from(new Uint8Array(buffer), (byte) => (isPacked ? byte / 255 : this.#value));
  }

  showsIn(floats: Float32Array): boolean {
    const [value, step] = [this.#value, this.#floatsInPixel];
    for (let at = 0; at < floats.length; at += step) {
      if (floats[at] === value && floats[at + step - 1] === value) return true;
    }
    return false;
  }
}
