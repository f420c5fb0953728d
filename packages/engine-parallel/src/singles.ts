import { agree, type Signs } from './signs.ts';
import type { SparseWalk } from './sparse-walk.ts';
import type { Workspace } from './workspace.ts';

/** Bins are never narrower than 2 to this power. */
const FINEST = 3;

export type Singles = ReturnType<typeof createSingles>;

/**
 * Counts those who share exactly one item with the user, straight from the rater lists. With `signs`,
 * only those whose rating agrees in sign with the user's. Everyone on the lists is counted, and the
 * user and those with several co-items are then taken away again.
 */
export function createSingles(workspace: Workspace, sparse: SparseWalk) {
  const { current } = workspace;
  const userCount = workspace.index.counts.length;
  const counting = {
    /** How many times each repeated slot is counted, given signs. */
    agreements: new Int32Array(userCount),
    /** Bin b counts the singles from number b · 2^shift on. */
    bins: new Int32Array((userCount >> FINEST) + 1),
    shift: 0,
    /** How far `numberAfter` has come: a bin, and the singles before it. */
    bin: 0,
    before: 0,
  };

  function countAgreeing({ own, theirs, byItem }: Signs): number {
    const { userStarts, items, firstOwn, firstTheirs, later } = workspace;
    const { agreements } = counting;
    const { user, repeatEnd, laterEnd } = current;
    let total = 0;
    for (let entry = userStarts[user]; entry < userStarts[user + 1]; entry++) {
      total += Math.abs(own[entry]) * (byItem[3 * items[entry] + 1 + own[entry]] - 1);
    }
    for (let slot = 0; slot < repeatEnd; slot++) {
      const agrees = agree(own[firstOwn[slot]], theirs[firstTheirs[slot]]);
      agreements[slot] = agrees;
      total -= agrees;
    }
    for (let i = 0; i < laterEnd; i += 3) {
      const agrees = agree(own[later[i + 1]], theirs[later[i + 2]]);
      agreements[later[i]] += agrees;
      total -= agrees;
    }
    return total;
  }

  function binAll(shift: number): void {
    const { userStarts, items, itemStarts, raters, others, coItems } = workspace;
    const { bins } = counting;
    const { user, repeatEnd } = current;
    for (let own = userStarts[user]; own < userStarts[user + 1]; own++) {
      const end = itemStarts[items[own] + 1];
      for (let theirs = itemStarts[items[own]]; theirs < end; theirs++) {
        bins[raters[theirs] >> shift]++;
      }
      bins[user >> shift]--;
    }
    for (let slot = 0; slot < repeatEnd; slot++) bins[others[slot] >> shift] -= coItems[slot];
  }

  function binAgreeing(shift: number, signs: Signs): void {
    const { userStarts, items, itemStarts, raters, others } = workspace;
    const { bins, agreements } = counting;
    const { user, repeatEnd } = current;
    const theirSigns = signs.theirs;
    for (let own = userStarts[user]; own < userStarts[user + 1]; own++) {
      const sign = signs.own[own];
      const end = itemStarts[items[own] + 1];
      for (let theirs = itemStarts[items[own]]; theirs < end; theirs++) {
        bins[raters[theirs] >> shift] += agree(sign, theirSigns[theirs]);
      }
      bins[user >> shift] -= Math.abs(sign);
    }
    for (let slot = 0; slot < repeatEnd; slot++) bins[others[slot] >> shift] -= agreements[slot];
  }

  /** 1 if the slot, which has one co-item, counts. */
  function counts(slot: number, signs: Signs | undefined): number {
    if (signs === undefined) return 1;
    return agree(signs.own[workspace.firstOwn[slot]], signs.theirs[workspace.firstTheirs[slot]]);
  }

  return {
    counts,
    count: (signs: Signs | undefined) => (signs ? countAgreeing(signs) : current.singleCount),

    /** Makes a histogram of their numbers, to find `cutCount` cuts in. It follows `count`. */
    beginCuts(signs: Signs | undefined, cutCount: number): void {
      // Wide bins are quick to clear and to add up, and narrow ones to look into.
      const shift = Math.max(FINEST, (31 - Math.clz32(userCount / (2 * cutCount))) >> 1);
      counting.bins.fill(0, 0, (userCount >> shift) + 1);
      if (signs) binAgreeing(shift, signs);
      else binAll(shift);
      counting.shift = shift;
      counting.bin = 0;
      counting.before = 0;
    },

    /** A number that exactly `rank` of the singles are below. Ranks must come in ascending order. */
    numberAfter(rank: number, signs: Signs | undefined): number {
      const { coItems } = workspace;
      const { hasMet, slotOf } = sparse;
      const { bins } = counting;
      let { bin, before } = counting;
      while (before + bins[bin] <= rank) before += bins[bin++];
      counting.bin = bin;
      counting.before = before;

      let other = bin << counting.shift;
      for (; before < rank; other++) {
        if (!hasMet(other)) continue;
        const slot = slotOf(other);
        before += +(coItems[slot] === 1) & counts(slot, signs);
      }
      return other;
    },
  };
}
