import type { FoldIndex } from './fold-index.ts';
import type { Overlap } from './overlap.ts';
import type { SumTable } from './sum-table.ts';

/** Where Σx², Σxy and Σy² start within one double, above n. Each is a power of two. */
interface Packing {
  readonly xx: number;
  readonly xy: number;
  readonly yy: number;
}

/**
 * The walk for a user who meets most others, many of them often. It adds straight into an array
 * with a place for every user, without a branch or a record, and then scans that array.
 */
export class DenseWalk {
  readonly #index: FoldIndex;
  readonly #overlap: Overlap;
  readonly #mayPack: boolean;
  /** Both are all zeros between walks. `#totals` has n, Σxy, Σx² and Σy² of user v from 4v on. */
  readonly #totals: Float64Array;
  readonly #packed: Float64Array;

  constructor(index: FoldIndex, overlap: Overlap, mayPack: boolean) {
    this.#index = index;
    this.#overlap = overlap;
    this.#mayPack = mayPack && index.stepsPerUnit > 0;
    this.#totals = new Float64Array(4 * index.counts.length);
    this.#packed = new Float64Array(index.counts.length);
  }

  /** Fills the overlap and the table. Slots are in user order, so they are the same for any table. */
  walk(user: number, { sums, centres }: SumTable): void {
    this.#overlap.begin(user, false);
    const packing = centres === undefined && this.#mayPack ? this.#packingFor(user) : undefined;
    if (packing) {
      this.#addPacked(user, packing);
      this.#unpack(user, packing, sums);
    } else {
      this.#add(user, centres);
      this.#collect(user, sums);
    }
  }

  #add(user: number, centres: Float64Array | undefined): void {
    const { byUser, byItem } = this.#index;
    const { starts, keys: raters, values } = byItem;
    const totals = this.#totals;
    for (let own = byUser.starts[user]; own < byUser.starts[user + 1]; own++) {
      const x = byUser.values[own] - (centres === undefined ? 0 : centres[user]);
      const end = starts[byUser.keys[own] + 1];
      for (let theirs = starts[byUser.keys[own]]; theirs < end; theirs++) {
        const other = raters[theirs];
        const y = values[theirs] - (centres === undefined ? 0 : centres[other]);
        const at = other << 2;
        totals[at] += 1;
        totals[at | 1] += x * y;
        totals[at | 2] += x * x;
        totals[at | 3] += y * y;
      }
    }
  }

  #collect(user: number, sums: Float64Array): void {
    const totals = this.#totals;
    totals[4 * user] = 0;
    for (let at = 0; at < totals.length; at += 4) {
      if (totals[at] === 0) continue;
      const slot = this.#occupy(at >> 2, totals[at]);
      sums[3 * slot] = totals[at + 1];
      sums[3 * slot + 1] = totals[at + 2];
      sums[3 * slot + 2] = totals[at + 3];
    }
    totals.fill(0);
  }

  /**
   * With ratings in whole steps, the four sums are small whole numbers. If their largest possible
   * values fit side by side in a double's 53 bits, one exact addition updates them all.
   */
  #packingFor(user: number): Packing | undefined {
    const { byUser, counts, scale, stepsPerUnit } = this.#index;
    let sum = 0;
    let squares = 0;
    for (let own = byUser.starts[user]; own < byUser.starts[user + 1]; own++) {
      sum += byUser.values[own];
      squares += byUser.values[own] ** 2;
    }
    const fine = stepsPerUnit ** 2;
    const roomFor = (largest: number) => 2 ** Math.ceil(Math.log2(largest * fine + 1));
    const xx = roomFor(counts[user]);
    const xy = xx * roomFor(squares);
    const yy = xy * roomFor(sum * scale.max);
    if (yy * (counts[user] * scale.max ** 2 * fine + 1) > 2 ** 53) return undefined;
    return { xx: xx * fine, xy: xy * fine, yy: yy * fine };
  }

  #addPacked(user: number, { xx, xy, yy }: Packing): void {
    const { byUser, byItem } = this.#index;
    const { starts, keys: raters, values } = byItem;
    const packed = this.#packed;
    for (let own = byUser.starts[user]; own < byUser.starts[user + 1]; own++) {
      const x = byUser.values[own];
      const constant = 1 + x * x * xx;
      const linear = x * xy;
      const end = starts[byUser.keys[own] + 1];
      for (let theirs = starts[byUser.keys[own]]; theirs < end; theirs++) {
        const y = values[theirs];
        packed[raters[theirs]] += constant + y * (linear + y * yy);
      }
    }
  }

  #unpack(user: number, { xx, xy, yy }: Packing, sums: Float64Array): void {
    const packed = this.#packed;
    const fine = this.#index.stepsPerUnit ** 2;
    const [perXx, perXy, perYy, perFine] = [fine / xx, fine / xy, fine / yy, 1 / fine];
    packed[user] = 0;
    for (let other = 0; other < packed.length; other++) {
      let rest = packed[other];
      if (rest === 0) continue;
      packed[other] = 0;
      const sumYy = Math.floor(rest * perYy) * perFine;
      rest -= sumYy * yy;
      const sumXy = Math.floor(rest * perXy) * perFine;
      rest -= sumXy * xy;
      const sumXx = Math.floor(rest * perXx) * perFine;
      const slot = this.#occupy(other, rest - sumXx * xx);
      sums[3 * slot] = sumXy;
      sums[3 * slot + 1] = sumXx;
      sums[3 * slot + 2] = sumYy;
    }
  }

  #occupy(other: number, coItems: number): number {
    const overlap = this.#overlap;
    const slot = overlap.size++;
    overlap.marks[other] = overlap.base + slot;
    overlap.others[slot] = other;
    overlap.coItems[slot] = coItems;
    return slot;
  }
}
