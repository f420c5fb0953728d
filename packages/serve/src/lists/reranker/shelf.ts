import { reaching, type SparseRows } from '@sparsecf/sparse';

/** Room for so many items' rows is set aside at once. What is never written to takes no memory. */
const FIRST_ROWS = 2 ** 18;

/** A row for each item, worked out when first needed. All lie in two long-lived arrays, for the hot loops. */
export class Shelf implements SparseRows<Float32Array> {
  starts: Int32Array;
  ends: Int32Array;
  keys = new Int32Array(0);
  values = new Float32Array(0);
  used = 0;
  #isFresh: Uint8Array;
  #rooms: Int32Array;
  readonly #usual: number;
  readonly #find: (item: number) => void;

  /** `find` calls `claim`, and writes the item's row there. Most rows are at most `usual` long. */
  constructor(items: number, usual: number, find: (item: number) => void) {
    [this.starts, this.ends, this.#rooms] = [0, 1, 2].map(() => new Int32Array(items));
    this.#isFresh = new Uint8Array(items);
    this.#usual = usual;
    this.#find = find;
  }

  /** Makes sure of these items' rows. It may replace any of the arrays. */
  prepare(items: Iterable<number>): this {
    for (const item of items) if (this.#isFresh[item] !== 1) this.#find(item);
    return this;
  }

  /** Where the item's row of this length starts. One that outgrows its room moves to twice as much. */
  claim(item: number, length: number): number {
    [this.starts, this.ends] = [reaching(this.starts, item), reaching(this.ends, item)];
    [this.#rooms, this.#isFresh] = [reaching(this.#rooms, item), reaching(this.#isFresh, item)];
    if (length > this.#rooms[item]) {
      this.#rooms[item] = this.#rooms[item] > 0 ? 2 * length : length;
      this.starts[item] = this.used;
      this.used += this.#rooms[item];
      if (this.used > this.values.length) this.#grow();
    }
    this.ends[item] = this.starts[item] + length;
    this.#isFresh[item] = 1;
    return this.starts[item];
  }

  drop(items: Iterable<number>): void {
    for (const item of items) if (item < this.#isFresh.length) this.#isFresh[item] = 0;
  }

  #grow(): void {
    const { keys, values } = this;
    const length = Math.max(2 * this.used, Math.min(this.starts.length, FIRST_ROWS) * this.#usual);
    [this.keys, this.values] = [new Int32Array(length), new Float32Array(length)];
    this.keys.set(keys);
    this.values.set(values);
  }
}
