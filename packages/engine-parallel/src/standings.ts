import { lowerBound } from '@sparsecf/core';
import type { Workspace } from './workspace.ts';

/** Up to this many, comparing each with each is quicker than binning. */
const FEW = 8;
const MAX_BINS = 1024;

export type Standings = ReturnType<typeof createStandings>;

/** A sweep needs no full order of the candidates, only each voter's tier. This finds the tiers. */
export function createStandings(workspace: Workspace) {
  const binning = {
    bins: new Int32Array(MAX_BINS),
    binOfMember: new Int32Array(workspace.members.length),
    unsettled: new Int32Array(workspace.members.length),
  };

  /** Negative if slot `a` comes before slot `b`. */
  function compare(a: number, b: number): number {
    const { keys } = workspace;
    return (
      keys[3 * b] - keys[3 * a] ||
      keys[3 * b + 1] - keys[3 * a + 1] ||
      keys[3 * b + 2] - keys[3 * a + 2]
    );
  }

  /**
   * Gives a tier to each voter among `members[from … to − 1]`, and uses those members up. They take
   * the places from `place` on, and agree on the keys before `key`. This is a radix selection: they
   * are counted into bins by one key, and only a bin that a K cuts through is looked into further.
   */
  function assignTiers(from: number, to: number, place: number, limits: Float64Array, key: number) {
    const { members, tiers } = workspace;
    const tier = lowerBound(limits, place + 1);
    if (tier === limits.length || place + to - from <= limits[tier]) {
      for (let i = from; i < to; i++) tiers[members[i]] = tier;
      return;
    }
    if (!hasVoter(from, to)) return;

    const binCount = to - from > FEW ? countIntoBins(from, to, key) : 0;
    if (binCount === 0) {
      assignByComparing(from, to, place, limits);
    } else if (binCount === 1) {
      assignTiers(from, to, place, limits, key + 1);
    } else {
      const open = settleBins(from, to, place, limits, binCount);
      for (let i = 0; i < open.length; i += 3) {
        assignTiers(open[i], open[i + 1], open[i + 2], limits, key);
      }
    }
  }

  function hasVoter(from: number, to: number): boolean {
    const { current, members } = workspace;
    for (let i = from; i < to; i++) if (members[i] < current.voterEnd) return true;
    return false;
  }

  /** Returns the number of bins: 1 if the key is the same for all, 0 if its range can't be scaled. */
  function countIntoBins(from: number, to: number, key: number): number {
    const { keys, members } = workspace;
    const { bins, binOfMember } = binning;
    let low = Infinity;
    let high = -Infinity;
    for (let i = from; i < to; i++) {
      const value = keys[3 * members[i] + key];
      if (value < low) low = value;
      if (value > high) high = value;
    }
    if (low === high) return 1;
    const binCount = Math.min((to - from) >> 1, MAX_BINS);
    const binsPerUnit = (binCount - 1) / (high - low);
    if (!(binsPerUnit > 0 && binsPerUnit < Infinity)) return 0;

    for (let bin = 0; bin < binCount; bin++) bins[bin] = 0;
    for (let i = from; i < to; i++) {
      const bin = ((high - keys[3 * members[i] + key]) * binsPerUnit) | 0;
      binOfMember[i] = bin;
      bins[bin]++;
    }
    return binCount;
  }

  /**
   * Gives their tier to the members of each bin that lies within one. Moves the others to the front,
   * bin by bin, and returns those bins as triples: from, to, first place.
   */
  function settleBins(
    from: number,
    to: number,
    place: number,
    limits: Float64Array,
    count: number,
  ) {
    const { members, tiers } = workspace;
    const { bins, binOfMember, unsettled } = binning;
    const open: number[] = [];
    let end = from;
    // A bin's size gives way to its tier or, if it stays open, to ~(where its next member goes).
    for (let bin = 0, tier = -1, limit = 0, first = place; bin < count; bin++) {
      const size = bins[bin];
      while (limit <= first) limit = ++tier < limits.length ? limits[tier] : Infinity;
      if (first + size > limit) {
        bins[bin] = ~end;
        open.push(end, end + size, first);
        end += size;
      } else {
        bins[bin] = tier;
      }
      first += size;
    }
    for (let i = from; i < to; i++) {
      const verdict = bins[binOfMember[i]];
      if (verdict >= 0) tiers[members[i]] = verdict;
      else unsettled[~bins[binOfMember[i]]--] = members[i];
    }
    for (let i = from; i < end; i++) members[i] = unsettled[i];
    return open;
  }

  function assignByComparing(from: number, to: number, place: number, limits: Float64Array): void {
    const { current, members, tiers } = workspace;
    for (let i = from; i < to; i++) {
      if (members[i] >= current.voterEnd) continue;
      let ahead = 0;
      for (let j = from; j < to; j++) ahead += +(compare(members[j], members[i]) < 0);
      tiers[members[i]] = lowerBound(limits, place + ahead + 1);
    }
  }

  return { compare, assignTiers };
}
