import type { FoldIndex } from './fold-index.ts';
import type { Overlap } from './overlap.ts';

/** Σxy, Σx² and Σy² for each slot. Measures with the same centres share one table. */
export class SumTable {
  /** Slot s has its three sums from 3s on. */
  readonly sums: Float64Array;
  readonly centres: Float64Array | undefined;
  readonly #index: FoldIndex;
  readonly #overlap: Overlap;

  constructor(index: FoldIndex, overlap: Overlap, centres?: Float64Array) {
    this.sums = new Float64Array(3 * index.counts.length);
    this.centres = centres;
    this.#index = index;
    this.#overlap = overlap;
  }

  /** Fills in the slots that have several co-rated items. */
  sumRepeated(): void {
    const { repeated, repeatedCount, firstOwn, firstTheirs, later, laterEnd } = this.#overlap;
    for (let i = 0; i < repeatedCount; i++) {
      this.#add(repeated[i], firstOwn[repeated[i]], firstTheirs[repeated[i]], 0);
    }
    for (let i = 0; i < laterEnd; i += 3) this.#add(later[i], later[i + 1], later[i + 2], 1);
  }

  /** Fills in those of `slots` that have one co-rated item. */
  sumSingles(slots: Int32Array, count: number): void {
    const { coItems, firstOwn, firstTheirs } = this.#overlap;
    for (let i = 0; i < count; i++) {
      const slot = slots[i];
      if (coItems[slot] === 1) this.#add(slot, firstOwn[slot], firstTheirs[slot], 0);
    }
  }

  /** `keep` is 1 to add to the slot's sums, and 0 to start them afresh. */
  #add(slot: number, own: number, theirs: number, keep: number): void {
    const { sums, centres } = this;
    let x = this.#index.byUser.values[own];
    let y = this.#index.byItem.values[theirs];
    if (centres !== undefined) {
      x -= centres[this.#overlap.user];
      y -= centres[this.#overlap.others[slot]];
    }
    sums[3 * slot] = keep * sums[3 * slot] + x * y;
    sums[3 * slot + 1] = keep * sums[3 * slot + 1] + x * x;
    sums[3 * slot + 2] = keep * sums[3 * slot + 2] + y * y;
  }
}
