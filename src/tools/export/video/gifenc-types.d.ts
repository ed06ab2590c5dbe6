// The part of gifenc that is used. It has no types of its own.
declare module 'gifenc' {
  export type Colours = [r: number, g: number, b: number][];

  export function GIFEncoder(): {
    /** `delay` is in milliseconds. */
    writeFrame(
      indices: Uint8Array,
      width: number,
      height: number,
      options: { palette: Colours; delay: number },
    ): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
    stream: { reset(): void };
  };
  export function quantize(rgba: Uint8Array, most: number): Colours;
}
