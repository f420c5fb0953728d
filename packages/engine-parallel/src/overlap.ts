import type { Measure } from '@sparsecf/core';
import { createCoRatings } from './co-ratings.ts';
import { createDenseWalk } from './dense-walk.ts';
import type { FastPaths } from './fast-paths.ts';
import { createSparseSums } from './sparse-sums.ts';
import { createSparseWalk } from './sparse-walk.ts';
import type { Workspace } from './workspace.ts';

export type Overlap = ReturnType<typeof createOverlap>;

/** Finds those who share an item with a user, and gathers once what the measures need of them. */
export function createOverlap(workspace: Workspace, fastPaths: FastPaths) {
  const { index, current } = workspace;
  const sparse = createSparseWalk(workspace);
  const fillSums = createSparseSums(workspace);
  const denseWalk = createDenseWalk(workspace, fastPaths.packedSumsFrom);
  const coRatings = createCoRatings(workspace);
  const denseFrom = fastPaths.denseWalkFrom * index.counts.length;

  /** What is at hand for the current user. The sums are those of the slots below `summed`. */
  const ready = { all: false, grouped: false, summed: -1, centres: undefined as unknown };

  const endOf = (singles: boolean) =>
    singles || current.dense ? current.slotEnd : current.repeatEnd;

  return {
    coRatings,
    denseLists: denseWalk.lists,
    beginFold: denseWalk.beginFold,

    /** Turns to a user with `testItems[from … to − 1]`. Returns the length of their rater lists. */
    begin(user: number, testItems: Int32Array, from: number, to: number): number {
      const { userStarts, items, itemStarts } = workspace;
      let entries = 0;
      for (let own = userStarts[user]; own < userStarts[user + 1]; own++) {
        entries += itemStarts[items[own] + 1] - itemStarts[items[own]];
      }
      current.user = user;
      current.walk++;
      current.entries = entries;
      current.dense = entries >= denseFrom;
      ready.all = false;
      ready.grouped = false;
      ready.summed = -1;
      if (!current.dense) sparse.walk(user, testItems, from, to);
      current.hasVotes = current.dense ? from < to : workspace.voteStarts[to - from] > 0;
      return entries;
    },

    /** Readies slots for a measure, and returns where they end. `singles` asks for everyone. */
    provide(measure: Measure, singles: boolean): number {
      const { dense } = current;
      if (singles && !dense && !ready.all) sparse.openAll();
      ready.all ||= singles;

      const fromSums = 'fromSums' in measure;
      const centres = fromSums ? measure.centres : undefined;
      const lacksSums = fromSums && (centres !== ready.centres || ready.summed < endOf(singles));
      // The dense walk is what fills the slots, so it runs once even if no sums are needed.
      if (lacksSums || (dense && ready.summed < 0)) {
        if (dense) denseWalk.walk(centres);
        else fillSums(endOf(singles), centres);
        ready.summed = endOf(singles);
        ready.centres = centres;
      }
      if (!ready.grouped && 'fromRatings' in measure) {
        coRatings.group();
        ready.grouped = true;
      }
      return endOf(singles);
    },
  };
}
