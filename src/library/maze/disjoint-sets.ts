/** Union-find: which of the numbers below `count` have been joined. Both operations take all but constant time. */
export class DisjointSets {
  /** An item's parent in its set's tree or, for the root, -1 minus its rank. */
  readonly #links: Int32Array;

  constructor(count: number) {
    this.#links = new Int32Array(count).fill(-1);
  }

  /** The item that stands for an item's whole set. */
  find(item: number): number {
    const links = this.#links;
    while (links[item] >= 0) {
      // Halves the path for the next search.
      if (links[links[item]] >= 0) links[item] = links[links[item]];
      item = links[item];
    }
    return item;
  }

  /** 0 for an item alone. It goes up by one when two sets of equal rank join. */
  rank(item: number): number {
    return -1 - this.#links[this.find(item)];
  }

  /** Joins two items' sets, and says whether they were apart. */
  join(first: number, second: number): boolean {
    const links = this.#links;
    const a = this.find(first);
    const b = this.find(second);
    if (a === b) return false;
    if (links[a] === links[b]) links[a]--;
    if (links[a] < links[b]) links[b] = a;
    else links[a] = b;
    return true;
  }
}
