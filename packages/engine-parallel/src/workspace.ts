import type { FoldIndex } from './fold-index.ts';

/**
 * One thread's working memory. Those who share an item with the current user get numbered slots, and
 * what the kernel learns about them is kept by slot, so little is touched and nothing needs clearing.
 *
 * The kernel's steps are closures over it, made once per thread, and each begins by naming the arrays
 * that it loops over. In that form, and no other, V8 compiles the arrays' addresses and lengths in as
 * constants. Otherwise it checks and loads them on every access, and the walk takes thrice as long.
 */
export function createWorkspace(index: FoldIndex) {
  const userCount = index.counts.length;
  const itemCount = index.byItem.starts.length - 1;
  const { longestWalk } = index;
  // Slots from `userCount` on are for tied groups: at most one for each number of ratings.
  const groupCount = Math.ceil(Math.sqrt(2 * index.byItem.keys.length)) + 2;
  const slotCount = userCount + groupCount;
  return {
    index,
    userStarts: index.byUser.starts,
    items: index.byUser.keys,
    ownValues: index.byUser.values,
    itemStarts: index.byItem.starts,
    raters: index.byItem.keys,
    theirValues: index.byItem.values,

    current: {
      user: 0,
      /** Counts the walks, to tell whether something kept is of this one. */
      walk: 0,
      /** The length of the user's rater lists. */
      entries: 0,
      /** After a dense walk, slot v is user v. It has no record of entries, and no list of votes. */
      dense: false,
      hasVotes: false,
      /** First come the slots with several co-items, then the other voters, then anyone else. */
      repeatEnd: 0,
      voterEnd: 0,
      slotEnd: 0,
      /** How many share exactly one item, with a slot or without. */
      singleCount: 0,
      laterEnd: 0,
    },

    /** After a dense walk, the `slotEnd` slots that share an item. */
    met: new Int32Array(userCount),
    /** Who is in each slot. */
    others: new Int32Array(slotCount),
    coItems: new Int32Array(slotCount).fill(1, userCount),
    /** How many candidates a slot stands for. */
    sizes: new Int32Array(slotCount).fill(1),
    /** Each slot's first co-item, as an entry of `byUser` and an entry of `byItem`. */
    firstOwn: new Int32Array(userCount),
    firstTheirs: new Int32Array(userCount),
    /** The later co-items in item order, as triples: slot, own entry, their entry. */
    later: new Int32Array(3 * longestWalk),
    /** Σxy, Σx² and Σy² of slot s, from 3s on. */
    sums: new Float64Array(3 * userCount),

    /** The similarity, or 0 for a slot that is no candidate. */
    weights: new Float64Array(slotCount),
    /** Slot s has three keys from 3s on, best when highest: priority, similarity, n · users − user. */
    keys: new Float64Array(3 * slotCount),
    /** The candidates' slots. */
    members: new Int32Array(slotCount),
    /** The position, among the ascending Ks, of the first K that takes the slot in. */
    tiers: new Int32Array(slotCount),
    /** The first place of each group that a K may cut, or −1. */
    places: new Int32Array(groupCount),

    /** The votes on test item t are those from `voteStarts[t]` up to `voteStarts[t + 1]`. */
    voteStarts: new Int32Array(itemCount + 1),
    voteSlots: new Int32Array(longestWalk),
    voteRatings: new Float64Array(longestWalk),
  };
}

export type Workspace = ReturnType<typeof createWorkspace>;

/**
 * The hottest loops over all users are called for this many at a time. If a function's first call is
 * long, V8 compiles its loop alone, without the arrays as constants, and may then keep to that code.
 */
export const BLOCK = 512;

/** The tier of a slot that is no candidate. */
export const NO_TIER = 2 ** 29;
