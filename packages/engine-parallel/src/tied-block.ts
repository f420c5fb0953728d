import { lowerBound, signOf } from '@sparsecf/core';
import type { FoldIndex, Lists } from './fold-index.ts';
import type { Overlap } from './overlap.ts';

/**
 * The candidates who share exactly one item with the user, under a measure whose sign decides such
 * pairs. In sparse data they are 80 to 98% of all candidates. They tie on every key but their number,
 * so a histogram of numbers finds where each K cuts them, and no similarity has to be computed.
 */
export class TiedBlock {
  readonly #overlap: Overlap;
  /** By entry. Left out when all ratings have one sign, since every single overlap then counts. */
  readonly #signs: { readonly own: Int8Array; readonly theirs: Int8Array } | undefined;
  /** Bin b counts the block's users from b · 2^shift on. There are about √users bins. */
  readonly #shift: number;
  readonly #bins: Int32Array;

  constructor(index: FoldIndex, overlap: Overlap, centres: Float64Array | undefined) {
    const { scale, byUser, byItem, counts } = index;
    this.#overlap = overlap;
    this.#shift = Math.floor(Math.log2(counts.length) / 2);
    this.#bins = new Int32Array((counts.length >> this.#shift) + 1);
    if (centres === undefined && signOf(scale.min) * signOf(scale.max) > 0) return;
    this.#signs = {
      own: signsOf(byUser, (user) => centres?.[user] ?? 0),
      theirs: signsOf(byItem, (_, rater) => centres?.[rater] ?? 0),
    };
  }

  size(): number {
    const { size, repeatedCount } = this.#overlap;
    if (this.#signs === undefined) return size - repeatedCount;
    let held = 0;
    for (let slot = 0; slot < size; slot++) held += this.#holds(slot);
    return held;
  }

  /**
   * Sets `cutOffs[t]` so that the first `limits[t]` candidates include just those of the block whose
   * number is below it. The block has `size` users, and takes the places from `place` on.
   */
  findCutOffs(limits: Float64Array, place: number, size: number, cutOffs: Float64Array): void {
    const firstCut = lowerBound(limits, place + 1);
    const endOfCuts = lowerBound(limits, place + size);
    for (let tier = 0; tier < limits.length; tier++) cutOffs[tier] = tier < firstCut ? 0 : Infinity;
    if (firstCut >= endOfCuts) return;

    const bins = this.#countIntoBins();
    const { marks, base } = this.#overlap;
    for (let tier = firstCut, bin = 0, placeOfBin = place; tier < endOfCuts; tier++) {
      while (placeOfBin + bins[bin] <= limits[tier]) placeOfBin += bins[bin++];
      let other = bin << this.#shift;
      for (let left = limits[tier] - placeOfBin; left > 0; other++) {
        if (marks[other] >= base) left -= this.#holds(marks[other] - base);
      }
      cutOffs[tier] = other;
    }
  }

  #countIntoBins(): Int32Array {
    const { others, size } = this.#overlap;
    const bins = this.#bins.fill(0);
    const shift = this.#shift;
    for (let slot = 0; slot < size; slot++) bins[others[slot] >> shift] += this.#holds(slot);
    return bins;
  }

  /** 1 if the slot is in the block, or else 0. */
  #holds(slot: number): number {
    const { coItems, firstOwn, firstTheirs } = this.#overlap;
    const single = +(coItems[slot] === 1);
    const signs = this.#signs;
    if (signs === undefined) return single;
    return single & ((signs.own[firstOwn[slot]] * signs.theirs[firstTheirs[slot]] + 1) >> 1);
  }
}

function signsOf(
  { starts, keys, values }: Lists,
  centreOf: (list: number, key: number) => number,
): Int8Array {
  const signs = new Int8Array(keys.length);
  for (let list = 0; list + 1 < starts.length; list++) {
    for (let entry = starts[list]; entry < starts[list + 1]; entry++) {
      signs[entry] = signOf(values[entry] - centreOf(list, keys[entry]));
    }
  }
  return signs;
}
