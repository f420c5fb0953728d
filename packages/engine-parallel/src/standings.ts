import { lowerBound } from '@sparsecf/core';

/** The tier of a slot that is no candidate. */
export const NO_TIER = 2 ** 30;

/** Up to this many, comparing each with each is quicker than binning. */
const FEW = 8;
const MAX_BINS = 1024;

/**
 * Where the slots stand under one similarity and selector. A sweep needs no full order, only each
 * voter's tier: the position, among the ascending `limits`, of the first K that takes the voter in.
 */
export class Standings {
  /** The similarity, or 0 for a slot that is no candidate. */
  readonly weights: Float64Array;
  /** Slot s has four keys from 4s on, each best when highest: priority, similarity, n, −user. */
  readonly keys: Float64Array;
  readonly tiers: Int32Array;
  /** The candidates' slots. Assigning tiers uses them up. */
  readonly members: Int32Array;

  readonly #isVoter: Uint8Array;
  readonly #binOfMember: Int32Array;
  readonly #unsettled: Int32Array;
  readonly #bins = new Int32Array(MAX_BINS);

  constructor(isVoter: Uint8Array) {
    const userCount = isVoter.length;
    this.#isVoter = isVoter;
    this.weights = new Float64Array(userCount);
    this.keys = new Float64Array(4 * userCount);
    this.tiers = new Int32Array(userCount);
    this.members = new Int32Array(userCount);
    this.#binOfMember = new Int32Array(userCount);
    this.#unsettled = new Int32Array(userCount);
  }

  /** Negative if slot `a` comes before slot `b`. */
  compare(a: number, b: number): number {
    const { keys } = this;
    let key = 0;
    while (key < 3 && keys[4 * a + key] === keys[4 * b + key]) key++;
    return keys[4 * b + key] - keys[4 * a + key];
  }

  /**
   * Gives a tier to each voter among `members[from … to − 1]`, who take the places from `place` on
   * and agree on the keys before `key`. It is a radix selection: members are counted into bins by
   * one key, and only a bin that a K cuts through is looked into further.
   */
  assignTiers(from: number, to: number, place: number, limits: Float64Array, key = 0): void {
    const { members, tiers, keys } = this;
    const tier = lowerBound(limits, place + 1);
    if (tier === limits.length || place + to - from <= limits[tier]) {
      for (let i = from; i < to; i++) tiers[members[i]] = tier;
      return;
    }
    if (!this.#hasVoter(from, to)) return;

    let low = Infinity;
    let high = -Infinity;
    for (let i = from; i < to; i++) {
      const value = keys[4 * members[i] + key];
      if (value < low) low = value;
      if (value > high) high = value;
    }
    const binCount = Math.min((to - from) >> 1, MAX_BINS);
    const binsPerUnit = (binCount - 1) / (high - low);
    if (to - from > FEW && low === high) {
      this.assignTiers(from, to, place, limits, key + 1);
    } else if (to - from > FEW && binsPerUnit > 0 && binsPerUnit < Infinity) {
      this.#countIntoBins(from, to, key, high, binsPerUnit, binCount);
      const open = this.#settleBins(from, to, place, limits, binCount);
      for (let i = 0; i < open.length; i += 3) {
        this.assignTiers(open[i], open[i + 1], open[i + 2], limits, key);
      }
    } else {
      this.#assignByComparing(from, to, place, limits);
    }
  }

  #hasVoter(from: number, to: number): boolean {
    for (let i = from; i < to; i++) if (this.#isVoter[this.members[i]] === 1) return true;
    return false;
  }

  #countIntoBins(
    from: number,
    to: number,
    key: number,
    high: number,
    binsPerUnit: number,
    binCount: number,
  ): void {
    const { members, keys } = this;
    const binOfMember = this.#binOfMember;
    const bins = this.#bins;
    for (let bin = 0; bin < binCount; bin++) bins[bin] = 0;
    for (let i = from; i < to; i++) {
      const bin = ((high - keys[4 * members[i] + key]) * binsPerUnit) | 0;
      binOfMember[i] = bin;
      bins[bin]++;
    }
  }

  /**
   * Gives their tier to the members of each bin that lies within one. Moves the others to the front,
   * bin by bin, and returns those bins as triples: from, to, first place.
   */
  #settleBins(
    from: number,
    to: number,
    place: number,
    limits: Float64Array,
    binCount: number,
  ): number[] {
    const { members, tiers } = this;
    const binOfMember = this.#binOfMember;
    const unsettled = this.#unsettled;
    const bins = this.#bins;
    const open: number[] = [];
    let end = from;

    // A bin's count gives way to its tier or, if it stays open, to ~(where its next member goes).
    for (let bin = 0, tier = 0, first = place; bin < binCount; bin++) {
      const count = bins[bin];
      while (tier < limits.length && limits[tier] <= first) tier++;
      if (tier < limits.length && first + count > limits[tier]) {
        bins[bin] = ~end;
        open.push(end, end + count, first);
        end += count;
      } else {
        bins[bin] = tier;
      }
      first += count;
    }
    for (let i = from; i < to; i++) {
      const verdict = bins[binOfMember[i]];
      if (verdict >= 0) tiers[members[i]] = verdict;
      else unsettled[~bins[binOfMember[i]]--] = members[i];
    }
    for (let i = from; i < end; i++) members[i] = unsettled[i];
    return open;
  }

  #assignByComparing(from: number, to: number, place: number, limits: Float64Array): void {
    const { members } = this;
    for (let i = from; i < to; i++) {
      if (this.#isVoter[members[i]] === 0) continue;
      let ahead = 0;
      for (let j = from; j < to; j++) ahead += +(this.compare(members[j], members[i]) < 0);
      this.tiers[members[i]] = lowerBound(limits, place + ahead + 1);
    }
  }
}
