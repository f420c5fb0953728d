import { Scratch } from '@sparsecf/core';
import type { Workspace } from './workspace.ts';

export type CoRatings = ReturnType<typeof createCoRatings>;

/** Each slot's co-rated ratings, for the measures that need more than sums. */
export function createCoRatings(workspace: Workspace) {
  /** The later entries of each slot, own and theirs, lie together in `pairs`, up to `ends[slot]`. */
  const groups = {
    pairs: new Int32Array(2 * workspace.index.longestWalk),
    ends: new Int32Array(workspace.others.length),
  };

  function groupFromRecord(): void {
    const { current, coItems, later } = workspace;
    const { ends } = groups;
    for (let slot = 0, start = 0; slot < current.repeatEnd; slot++) {
      ends[slot] = start;
      start += 2 * (coItems[slot] - 1);
    }
    for (let i = 0; i < current.laterEnd; i += 3) place(later[i], later[i + 1], later[i + 2]);
  }

  /** A dense walk keeps no record, so the lists are walked again. */
  function groupFromLists(): void {
    const { userStarts, items, itemStarts, raters } = workspace;
    const { met, coItems, firstOwn, firstTheirs } = workspace;
    const { user, slotEnd } = workspace.current;
    const { pairs, ends } = groups;
    let start = 0;
    for (let i = 0; i < slotEnd; i++) {
      ends[met[i]] = start;
      start += 2 * coItems[met[i]];
    }
    // The user's own entries go after everyone's, where nothing reads them.
    ends[user] = start;
    for (let own = userStarts[user]; own < userStarts[user + 1]; own++) {
      const end = itemStarts[items[own] + 1];
      for (let theirs = itemStarts[items[own]]; theirs < end; theirs++) {
        place(raters[theirs], own, theirs);
      }
    }
    for (let i = 0; i < slotEnd; i++) {
      const first = ends[met[i]] - 2 * coItems[met[i]];
      firstOwn[met[i]] = pairs[first];
      firstTheirs[met[i]] = pairs[first + 1];
    }
  }

  function place(slot: number, own: number, theirs: number): void {
    const { pairs, ends } = groups;
    const end = ends[slot];
    pairs[end] = own;
    pairs[end + 1] = theirs;
    ends[slot] = end + 2;
  }

  return {
    itemSpace: new Scratch(Int32Array),
    xSpace: new Scratch(Float64Array),
    ySpace: new Scratch(Float64Array),

    /** Sorts the current user's co-ratings by slot. */
    group: () => (workspace.current.dense ? groupFromLists() : groupFromRecord()),

    load(slot: number, shared: Int32Array, x: Float64Array, y: Float64Array): void {
      const { items, ownValues, theirValues, coItems, firstOwn, firstTheirs } = workspace;
      const { pairs, ends } = groups;
      const n = coItems[slot];
      shared[0] = items[firstOwn[slot]];
      x[0] = ownValues[firstOwn[slot]];
      y[0] = theirValues[firstTheirs[slot]];
      for (let i = 1, at = ends[slot] - 2 * (n - 1); i < n; i++, at += 2) {
        shared[i] = items[pairs[at]];
        x[i] = ownValues[pairs[at]];
        y[i] = theirValues[pairs[at + 1]];
      }
    },
  };
}
