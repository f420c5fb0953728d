import { Scratch } from '@sparsecf/core';
import type { Workspace } from './workspace.ts';

export type CoRatings = ReturnType<typeof createCoRatings>;

/** Each slot's co-rated ratings, for the measures that need more than sums. */
export function createCoRatings(workspace: Workspace) {
  /** The later entries of each slot, own and theirs, lie together in `pairs`, up to `ends[slot]`. */
  const groups = {
    pairs: new Int32Array(2 * workspace.raters.length),
    ends: new Int32Array(workspace.others.length),
  };

  return {
    itemSpace: new Scratch(Int32Array),
    xSpace: new Scratch(Float64Array),
    ySpace: new Scratch(Float64Array),

    /** A counting sort of the sparse walk's record by slot. */
    group(): void {
      const { current, coItems, later } = workspace;
      const { pairs, ends } = groups;
      for (let slot = 0, start = 0; slot < current.repeatEnd; slot++) {
        ends[slot] = start;
        start += 2 * (coItems[slot] - 1);
      }
      for (let i = 0; i < current.laterEnd; i += 3) {
        const end = ends[later[i]];
        pairs[end] = later[i + 1];
        pairs[end + 1] = later[i + 2];
        ends[later[i]] = end + 2;
      }
    },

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
