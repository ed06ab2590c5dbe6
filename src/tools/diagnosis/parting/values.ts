// When is a value of one side's the same as a value of the other's?

/** Allows for `3.14159` against `Math.PI`, and for a value that was kept in a Float32Array. */
export const LOOSE = 2e-6;
/** Allows only for another order of the same operations. Thousands of values then never meet by chance. */
export const TIGHT = 1e-11;
/** What is left of a zero after a subtraction. */
const NOTHING = 1e-13;

/** Indexes, flags and halves are everywhere, so that to find one on both sides says little. */
export const isCommon = (value: number): boolean => Math.abs(value) <= 1024 && Number.isInteger(value * 4);

const isHash = (value: number): boolean => Number.isSafeInteger(value) && !isCommon(value);

/** Large integers must be equal, modulo 2^32. */
export function areSame(a: number, b: number, tolerance = LOOSE): boolean {
  if (isHash(a) && Number.isSafeInteger(b)) return (a | 0) === (b | 0);
  return Math.abs(a - b) <= tolerance * Math.min(Math.abs(a), Math.abs(b)) + NOTHING;
}

/** Finds things by their value. */
export class ByValue<Item extends { value: number }> {
  readonly #sorted: Float64Array;
  /** Of several with one value, the last. */
  readonly #items = new Map<number, Item>();
  readonly #integers = new Map<number, Item>();

  constructor(items: readonly Item[]) {
    for (const item of items) {
      if (Number.isFinite(item.value)) this.#items.set(item.value, item);
      if (Number.isSafeInteger(item.value)) this.#integers.set(item.value | 0, item);
    }
    this.#sorted = Float64Array.from(this.#items.keys()).sort();
  }

  find(value: number, tolerance = LOOSE): Item | undefined {
    if (isHash(value)) return this.#integers.get(value | 0);
    const sorted = this.#sorted;
    let [low, high] = [0, sorted.length - 1];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (sorted[middle] < value) low = middle;
      else high = middle;
    }
    const nearest = value - sorted[low] < sorted[high] - value ? sorted[low] : sorted[high];
    return areSame(value, nearest, tolerance) ? this.#items.get(nearest) : undefined;
  }
}
