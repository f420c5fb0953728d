import { lowerBound, signOf } from '@sparsecf/core';
import type { FoldIndex } from './fold-index.ts';
import type { SparseWalk } from './sparse-walk.ts';
import type { Workspace } from './workspace.ts';

/** The sign of each centred rating. Not needed when all have the same. */
export interface Signs {
  /** By entry of `byUser` and of `byItem`. */
  readonly own: Int8Array;
  readonly theirs: Int8Array;
  /** How many of item i's ratings have sign s, at 3i + 1 + s. */
  readonly byItem: Int32Array;
}

export function signsOf(index: FoldIndex, centres: Float64Array | undefined): Signs | undefined {
  const { scale, byUser, byItem, counts } = index;
  if (centres === undefined && signOf(scale.min) * signOf(scale.max) > 0) return undefined;
  const signs = {
    own: new Int8Array(byUser.keys.length),
    theirs: new Int8Array(byUser.keys.length),
    byItem: new Int32Array(3 * byItem.starts.length),
  };
  const next = byItem.starts.slice();
  for (let user = 0; user < counts.length; user++) {
    for (let own = byUser.starts[user]; own < byUser.starts[user + 1]; own++) {
      const sign = signOf(byUser.values[own] - (centres?.[user] ?? 0));
      signs.own[own] = sign;
      signs.theirs[next[byUser.keys[own]]++] = sign;
      signs.byItem[3 * byUser.keys[own] + 1 + sign]++;
    }
  }
  return signs;
}

export type TiedBlock = ReturnType<typeof createTiedBlock>;

/**
 * The candidates who share exactly one item with the user, under a measure whose sign decides such
 * pairs. In sparse data they are 80 to 98% of all candidates. They tie on every key but their number,
 * so a histogram of numbers finds where each K cuts them, with no slot and no similarity for them.
 */
export function createTiedBlock(workspace: Workspace, { hasMet, slotOf }: SparseWalk) {
  const { current } = workspace;
  const userCount = workspace.others.length;
  const halfTheBits = Math.floor(Math.log2(userCount) / 2);
  /** Bin b counts the block's users from b · 2^shift on. There are about √users bins. */
  const histogram = { shift: halfTheBits, bins: new Int32Array((userCount >> halfTheBits) + 1) };

  /** 1 if the two ratings have the same sign, and it is not 0. */
  function agree(signs: Signs | undefined, own: number, theirs: number): number {
    return signs === undefined ? 1 : (signs.own[own] * signs.theirs[theirs] + 1) >> 1;
  }

  /** Takes from the bins the agreeing ratings of those with several co-items, and counts them. */
  function discountRepeats(signs: Signs | undefined): number {
    const { others, coItems, firstOwn, firstTheirs, later } = workspace;
    const { shift, bins } = histogram;
    let total = 0;
    for (let slot = 0; slot < current.repeatEnd; slot++) {
      const count = +(coItems[slot] > 1) & agree(signs, firstOwn[slot], firstTheirs[slot]);
      bins[others[slot] >> shift] -= count;
      total += count;
    }
    for (let i = 0; i < current.laterEnd; i += 3) {
      const count = agree(signs, later[i + 1], later[i + 2]);
      bins[others[later[i]] >> shift] -= count;
      total += count;
    }
    return total;
  }

  function countIntoBins(signs: Signs | undefined): void {
    const { userStarts, items, itemStarts, raters } = workspace;
    const { shift, bins } = histogram;
    const { user } = current;
    bins.fill(0);
    for (let own = userStarts[user]; own < userStarts[user + 1]; own++) {
      const start = itemStarts[items[own]];
      const end = itemStarts[items[own] + 1];
      if (signs === undefined) {
        for (let theirs = start; theirs < end; theirs++) bins[raters[theirs] >> shift]++;
      } else {
        const sign = signs.own[own];
        if (sign === 0) continue;
        for (let theirs = start; theirs < end; theirs++) {
          bins[raters[theirs] >> shift] += (sign * signs.theirs[theirs] + 1) >> 1;
        }
      }
      bins[user >> shift]--;
    }
    discountRepeats(signs);
  }

  return {
    size(signs: Signs | undefined): number {
      if (signs === undefined) return current.singleCount;
      const { userStarts, items } = workspace;
      let agreeing = 0;
      for (let own = userStarts[current.user]; own < userStarts[current.user + 1]; own++) {
        const sign = signs.own[own];
        if (sign !== 0) agreeing += signs.byItem[3 * items[own] + 1 + sign] - 1;
      }
      return agreeing - discountRepeats(signs);
    },

    /**
     * Sets `cutOffs[t]` so that the first `limits[t]` candidates include just those of the block
     * whose number is below it. The block takes the places from `place` up to `end`.
     */
    findCutOffs(
      signs: Signs | undefined,
      place: number,
      end: number,
      { limits, cutOffs }: { limits: Float64Array; cutOffs: Float64Array },
    ): void {
      const { coItems, firstOwn, firstTheirs } = workspace;
      const { shift, bins } = histogram;
      const firstCut = lowerBound(limits, place + 1);
      const endOfCuts = lowerBound(limits, end);
      for (let tier = 0; tier < limits.length; tier++)
        cutOffs[tier] = tier < firstCut ? 0 : Infinity;
      if (firstCut < endOfCuts) countIntoBins(signs);

      for (let tier = firstCut, bin = 0, placeOfBin = place; tier < endOfCuts; tier++) {
        const limit = limits[tier] | 0;
        while (placeOfBin + bins[bin] <= limit) placeOfBin += bins[bin++];
        let other = bin << shift;
        for (let left = limit - placeOfBin; left > 0; other++) {
          if (!hasMet(other)) continue;
          const slot = slotOf(other);
          left -= +(coItems[slot] === 1) & agree(signs, firstOwn[slot], firstTheirs[slot]);
        }
        cutOffs[tier] = other;
      }
    },
  };
}
