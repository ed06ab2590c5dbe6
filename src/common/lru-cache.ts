/** A map that lets go of its least recently used entries, to keep their weight within `capacity`. */
export class LruCache<Key, Value> extends Map<Key, Value> {
  readonly #capacity: number;
  readonly #release: (value: Value) => void;
  readonly #weigh: (value: Value) => number;

  /** `release` hears of every value that is deleted. */
  constructor(capacity: number, release: (value: Value) => void = () => {}, weigh = (_: Value) => 1) {
    super();
    this.#capacity = capacity;
    this.#release = release;
    this.#weigh = weigh;
  }

  /** The key's value, made if it is missing. It is kept, whatever it weighs. */
  use(key: Key, make: () => Value): Value {
    const value = this.get(key) ?? make();
    super.delete(key);
    this.set(key, value);
    const weight = () => [...this.values()].reduce((sum, each) => sum + this.#weigh(each), 0);
    for (const oldest of this.keys()) {
      if (oldest === key || weight() <= this.#capacity) break;
      this.delete(oldest);
    }
    return value;
  }

  override delete(key: Key): boolean {
    if (this.has(key)) this.#release(this.get(key) as Value);
    return super.delete(key);
  }
}
