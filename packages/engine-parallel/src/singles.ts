import { signOf } from '@sparsecf/core';
import { agree, type Signs } from './signs.ts';
import type { Workspace } from './workspace.ts';

export type Singles = ReturnType<typeof createSingles>;

/**
 * Counts those who share exactly one item with the user, straight from the rater lists. With `signs`,
 * only those whose rating agrees in sign with the user's. Everyone on the lists is counted, and the
 * user and those with several co-items are then taken away again.
 */
export function createSingles(workspace: Workspace) {
  const { current } = workspace;
  const userCount = workspace.index.counts.length;
  const counting = {
    /** How many times each repeated slot is counted, given signs. */
    agreements: new Int32Array(userCount),
    /** A histogram of their numbers. */
    bins: new Int32Array(userCount + 1),
    /** How far a search has come in each of the user's rater lists. */
    cursors: new Int32Array(workspace.itemStarts.length),
  };
  const binned = { walk: -1 };

  function agreesFirst(slot: number, { own, centres }: Signs): number {
    const { others, firstOwn, firstRatings } = workspace;
    return agree(own[firstOwn[slot]], signOf(firstRatings[slot] - centres[others[slot]]));
  }

  function countAgreeing(signs: Signs): number {
    const { userStarts, items, others, recordSlots, recordOwn, recordRatings } = workspace;
    const { own, centres, byItem } = signs;
    const { agreements } = counting;
    const { user, repeatEnd } = current;
    const laterEnd = workspace.voteStarts[0];
    let total = 0;
    for (let entry = userStarts[user]; entry < userStarts[user + 1]; entry++) {
      total += Math.abs(own[entry]) * (byItem[3 * items[entry] + 1 + own[entry]] - 1);
    }
    for (let slot = 0; slot < repeatEnd; slot++) {
      const agrees = agreesFirst(slot, signs);
      agreements[slot] = agrees;
      total -= agrees;
    }
    for (let i = 0; i < laterEnd; i++) {
      const slot = recordSlots[i];
      const agrees = agree(own[recordOwn[i]], signOf(recordRatings[i] - centres[others[slot]]));
      agreements[slot] += agrees;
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

  /** Moves a list's cursor to the first rater who is not below `number`, and returns that entry. */
  function seek(own: number, number: number): number {
    const { userStarts, items, itemStarts, raters } = workspace;
    const { cursors } = counting;
    const list = own - userStarts[current.user];
    const start = itemStarts[items[own]];
    const end = itemStarts[items[own] + 1];
    let at = cursors[list];
    while (at < end && raters[at] < number) at++;
    while (at > start && raters[at - 1] >= number) at--;
    cursors[list] = at;
    return at;
  }

  return {
    count: (signs: Signs | undefined) => (signs ? countAgreeing(signs) : current.singleCount),

    /** 1 if the slot, which has one co-item, counts. */
    counts: (slot: number, signs: Signs | undefined) => (signs ? agreesFirst(slot, signs) : 1),

    /** Bin b counts those from number b · 2^shift on. It follows `count`, with one `shift` per walk. */
    histogram(shift: number, signs: Signs | undefined): Int32Array {
      // Without signs it is the same for every ranking.
      if (signs || binned.walk !== current.walk) {
        counting.bins.fill(0, 0, (userCount >> shift) + 1);
        if (signs) binAgreeing(shift, signs);
        else binAll(shift);
        binned.walk = signs ? -1 : current.walk;
      }
      return counting.bins;
    },

    /** Puts each cursor this share of the way into its list. The two counts below are quick near there. */
    aim(share: number): void {
      const { userStarts, items, itemStarts } = workspace;
      const { cursors } = counting;
      const first = userStarts[current.user];
      for (let own = first; own < userStarts[current.user + 1]; own++) {
        const start = itemStarts[items[own]];
        cursors[own - first] = start + ((share * (itemStarts[items[own] + 1] - start)) | 0);
      }
    },

    countBelow(number: number): number {
      const { userStarts, items, itemStarts, others, coItems } = workspace;
      const { user, repeatEnd } = current;
      let total = 0;
      for (let own = userStarts[user]; own < userStarts[user + 1]; own++) {
        total += seek(own, number) - itemStarts[items[own]] - +(user < number);
      }
      for (let slot = 0; slot < repeatEnd; slot++) {
        total -= coItems[slot] & ((others[slot] - number) >> 31);
      }
      return total;
    },

    /** Those with numbers from `low` up to `high`. */
    countAgreeingBetween(low: number, high: number, signs: Signs): number {
      const { userStarts, items, itemStarts, raters, others } = workspace;
      const { agreements } = counting;
      const { user, repeatEnd } = current;
      let total = 0;
      for (let own = userStarts[user]; own < userStarts[user + 1]; own++) {
        const end = itemStarts[items[own] + 1];
        for (let at = seek(own, low); at < end && raters[at] < high; at++) {
          if (raters[at] !== user) total += agree(signs.own[own], signs.theirs[at]);
        }
      }
      for (let slot = 0; slot < repeatEnd; slot++) {
        total -= agreements[slot] & (((low - 1 - others[slot]) & (others[slot] - high)) >> 31);
      }
      return total;
    },
  };
}
