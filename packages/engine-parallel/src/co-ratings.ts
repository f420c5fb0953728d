import { Scratch } from '@sparsecf/core';
import type { FoldIndex } from './fold-index.ts';
import type { Overlap } from './overlap.ts';

/** Each slot's co-rated ratings, for the measures that need more than sums. */
export class CoRatings {
  /** The ratings of the slot that was loaded last. */
  x: Float64Array = new Float64Array(0);
  y: Float64Array = new Float64Array(0);

  readonly #index: FoldIndex;
  readonly #overlap: Overlap;
  /** The later (x, y) of each repeated slot lie together here, up to `#ends[slot]`. */
  readonly #grouped: Float64Array;
  readonly #ends: Int32Array;
  readonly #xScratch = new Scratch();
  readonly #yScratch = new Scratch();

  constructor(index: FoldIndex, overlap: Overlap) {
    this.#index = index;
    this.#overlap = overlap;
    this.#grouped = new Float64Array(2 * index.byItem.keys.length);
    this.#ends = new Int32Array(index.counts.length);
  }

  /** A counting sort of the walk's record by slot. */
  group(): void {
    const { repeated, repeatedCount, coItems, later, laterEnd } = this.#overlap;
    const ownValues = this.#index.byUser.values;
    const theirValues = this.#index.byItem.values;
    const grouped = this.#grouped;
    const ends = this.#ends;
    for (let i = 0, start = 0; i < repeatedCount; i++) {
      ends[repeated[i]] = start;
      start += 2 * (coItems[repeated[i]] - 1);
    }
    for (let i = 0; i < laterEnd; i += 3) {
      const end = ends[later[i]];
      grouped[end] = ownValues[later[i + 1]];
      grouped[end + 1] = theirValues[later[i + 2]];
      ends[later[i]] = end + 2;
    }
  }

  load(slot: number): void {
    const { coItems, firstOwn, firstTheirs } = this.#overlap;
    const grouped = this.#grouped;
    const n = coItems[slot];
    const x = this.#xScratch.ofLength(n);
    const y = this.#yScratch.ofLength(n);
    x[0] = this.#index.byUser.values[firstOwn[slot]];
    y[0] = this.#index.byItem.values[firstTheirs[slot]];
    for (let i = 1, at = this.#ends[slot] - 2 * (n - 1); i < n; i++, at += 2) {
      x[i] = grouped[at];
      y[i] = grouped[at + 1];
    }
    this.x = x;
    this.y = y;
  }
}
