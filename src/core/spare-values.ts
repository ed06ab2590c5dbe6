// Fresh memory takes ten times as long to fill as used memory does, and a large picture would go through a gigabyte of it.

const MOST_SPARES = 32;

/** Held weakly, so that none is kept for long once the painting has ended. */
let spares: WeakRef<ArrayBuffer>[] = [];

/** So many zeros, in used memory if there is some of that size. */
export function zeros(length: number): Float32Array<ArrayBuffer> {
  const spare = spares.find((each) => each.deref()?.byteLength === length * Float32Array.BYTES_PER_ELEMENT);
  if (!spare) return new Float32Array(length);
  spares = spares.filter((other) => other !== spare);
  return new Float32Array(spare.deref() as ArrayBuffer).fill(0);
}

/** Takes the memory of values that are no longer needed. They are left empty, so they can never show another tile's. */
export function recycle({ buffer }: Float32Array): void {
  const taken = structuredClone(buffer as ArrayBuffer, { transfer: [buffer as ArrayBuffer] });
  spares = [new WeakRef(taken), ...spares.slice(0, MOST_SPARES - 1)];
}
