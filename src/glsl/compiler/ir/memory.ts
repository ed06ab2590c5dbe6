/** The addresses that are fixed when a shader is compiled, and what they hold at the start. */
export class Layout {
  /** In bytes, and always a whole number of vectors. */
  size = 0;
  readonly contents: { address: number; words: Int32Array }[] = [];

  reserve(words: number): number {
    const address = this.size;
    this.size += Math.ceil(words / 4) * 16;
    return address;
  }

  add(words: Int32Array): number {
    const address = this.reserve(words.length);
    this.contents.push({ address, words });
    return address;
  }
}
