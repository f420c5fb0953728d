import { lengthOf } from '@sparsecf/sparse';
import type { ListData } from './list-data.ts';
import { Shelf } from './shelf.ts';

/** The users' coordinates in the leading singular vectors of the matrix, the strongest first. */
export interface UserVectors {
  /** The length of a vector: a multiple of 32. */
  readonly rank: number;
  /** By user: which vector is theirs, or −1. Those who came after the fit have none. */
  readonly places: Int32Array;
  /** A vector is its `rank` codes times its scale. */
  readonly scales: Float32Array;
  readonly codes: Int8Array;
}

/** Added to each user's and item's size. Without it, tiny closed groups would take the leading vectors. */
export const DAMPING = 3;

/** Vectors are compared up to each of these shares of their length: by broad tastes, and then by ever finer ones. */
export const BANDS = [1 / 16, 1 / 4, 1 / 2, 1];

/** An item's vector is the sum of its raters' over √(|i| + DAMPING), so nothing is stored for an item. */
export class ItemVectors {
  /** Where each band ends, rounded up to a multiple of 4. */
  readonly bands: Int32Array;
  /** A row is a vector, and then its length up to the end of each band. It has no keys. */
  readonly shelf: Shelf;
  /** Working space of a vector's length. */
  readonly scratch: Float64Array;
  readonly #rows: ListData;
  readonly #users: UserVectors;

  constructor(rows: ListData, users: UserVectors) {
    const { rank } = users;
    this.bands = Int32Array.from(BANDS, (share) => 4 * Math.ceil((share * rank) / 4));
    this.shelf = new Shelf(rows.matrix.byItem.ends.length, rank + BANDS.length, (item) =>
      this.#find(item),
    );
    this.scratch = new Float64Array(rank);
    this.#rows = rows;
    this.#users = users;
  }

  #find(item: number): void {
    const { rank, places, scales, codes } = this.#users;
    const { matrix, bind } = this.#rows;
    const { starts, ends, keys } = matrix.byItem;
    const raters: number[] = [];
    for (let at = starts[item]; at < ends[item]; at++) {
      if (keys[at] < places.length && places[keys[at]] >= 0) raters.push(places[keys[at]]);
    }
    const start = this.shelf.claim(item, rank + this.bands.length);
    const own = (lengthOf(matrix.byItem, item) + DAMPING) ** -0.5;
    bind(summing, this.scratch, scales, codes, this.bands, this.shelf.values)(raters, own, start);
  }
}

function summing(
  sum: Float64Array,
  scales: Float32Array,
  codes: Int8Array,
  bands: Int32Array,
  into: Float32Array,
) {
  const rank = sum.length;
  return (raters: number[], factor: number, start: number) => {
    sum.fill(0);
    // Two raters at a time halve the stores. A second that is missing counts for nothing.
    for (let n = 0; n < raters.length; n += 2) {
      const other = Math.min(n + 1, raters.length - 1);
      const first = raters[n] * rank;
      const second = raters[other] * rank;
      const a = scales[raters[n]];
      const b = other > n ? scales[raters[other]] : 0;
      for (let i = 0; i < rank; i++) sum[i] += a * codes[first + i] + b * codes[second + i];
    }
    for (let band = 0, i = 0, squares = 0; band < bands.length; band++) {
      for (; i < bands[band]; i++) {
        into[start + i] = factor * sum[i];
        squares += sum[i] * sum[i];
      }
      into[start + rank + band] = factor * Math.sqrt(squares);
    }
  };
}
