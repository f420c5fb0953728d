import type { Workspace } from './workspace.ts';

/**
 * Walks the rater lists of a user's items and marks everyone on them. In sparse data most of those
 * share one item and vote on nothing, so a slot is opened only for someone who turns out to matter.
 */
export function createSparseWalk(workspace: Workspace) {
  const { current } = workspace;
  const trail = {
    /**
     * What is known of each user: below `base`, not met; from `base` on, the step of the walk that
     * met them last; from `slotBase` on, their slot. Raising `base` forgets it all.
     */
    marks: new Int32Array(workspace.index.counts.length),
    /** Which of the user's items each step was on, and what turns such a step into their entry. */
    listOfStep: new Int32Array(workspace.index.longestWalk),
    entryOffsets: new Int32Array(workspace.itemStarts.length),
    /** The marks of the steps whose rater was met again. */
    repeats: new Int32Array(workspace.index.longestWalk),
  };
  const bounds = { base: 1, slotBase: 1, firstOwn: 0 };

  /** Marks the raters, last item first so that a mark ends on the first. Counts the repeats. */
  function markRaters(user: number): number {
    const { userStarts, items, itemStarts, raters } = workspace;
    const { marks, listOfStep, entryOffsets, repeats } = trail;
    const { base, firstOwn: from } = bounds;
    let step = 0;
    let repeatCount = 0;
    for (let list = userStarts[user + 1] - from - 1; list >= 0; list--) {
      const start = itemStarts[items[from + list]];
      const end = itemStarts[items[from + list] + 1];
      if (end - start === 1) continue;
      entryOffsets[list] = start - step;
      for (let theirs = start; theirs < end; theirs++, step = (step + 1) | 0) {
        const other = raters[theirs];
        const mark = marks[other];
        marks[other] = (base + step) | 0;
        listOfStep[step] = list;
        repeats[repeatCount] = mark;
        repeatCount = (repeatCount + ((base - 1 - mark) >>> 31)) | 0;
      }
    }
    marks[user] = 0;
    bounds.slotBase = base + step;
    current.singleCount = step - repeatCount - Math.min(step, 1);
    return repeatCount;
  }

  /** The slot of someone whom the walk met. It is opened if need be, without a branch. */
  function claimSlot(other: number): number {
    const { others, coItems, firstTheirs } = workspace;
    const { marks } = trail;
    const { slotEnd } = current;
    const known = (marks[other] - bounds.slotBase) | 0;
    const isNew = known >> 31;
    const slot = (known & ~isNew) | (slotEnd & isNew);
    others[slotEnd] = other;
    coItems[slotEnd] = 1;
    firstTheirs[slotEnd] = marks[other];
    marks[other] = (bounds.slotBase + slot) | 0;
    current.slotEnd = (slotEnd - isNew) | 0;
    return slot;
  }

  /** Turns the marks that the slots from `from` on were opened with into their first entries. */
  function findFirstEntries(from: number): void {
    const { firstOwn, firstTheirs } = workspace;
    const { listOfStep, entryOffsets } = trail;
    for (let slot = from; slot < current.slotEnd; slot++) {
      const step = firstTheirs[slot] - bounds.base;
      firstOwn[slot] = bounds.firstOwn + listOfStep[step];
      firstTheirs[slot] = step + entryOffsets[listOfStep[step]];
    }
  }

  function collectVotes(item: number, from: number): number {
    const { itemStarts, raters, theirValues, voteSlots, voteRatings } = workspace;
    const { marks } = trail;
    const { base } = bounds;
    const end = itemStarts[item + 1];
    let to = from;
    for (let entry = itemStarts[item]; entry < end; entry++) {
      voteSlots[to] = entry;
      to = (to + ((base - 1 - marks[raters[entry]]) >>> 31)) | 0;
    }
    for (let vote = from; vote < to; vote++) {
      voteRatings[vote] = theirValues[voteSlots[vote]];
      voteSlots[vote] = claimSlot(raters[voteSlots[vote]]);
    }
    return to;
  }

  function recordRepeats(user: number, repeatCount: number): void {
    const { raters, coItems, later } = workspace;
    const { listOfStep, entryOffsets, repeats } = trail;
    const { base, firstOwn: from } = bounds;
    let end = 0;
    for (let i = repeatCount - 1; i >= 0; i--) {
      const step = repeats[i] - base;
      const theirs = step + entryOffsets[listOfStep[step]];
      if (raters[theirs] === user) continue;
      const slot = claimSlot(raters[theirs]);
      coItems[slot]++;
      later[end] = slot;
      later[end + 1] = from + listOfStep[step];
      later[end + 2] = theirs;
      end += 3;
    }
    current.laterEnd = end;
    current.repeatEnd = current.slotEnd;
    current.singleCount -= current.repeatEnd;
  }

  return {
    /** Opens slots for those with several co-items, and then for those who rated a test item. */
    walk(user: number, testItems: Int32Array, from: number, to: number): void {
      const { userStarts, voteStarts } = workspace;
      // There are never more slots than steps.
      bounds.base = 2 * bounds.slotBase - bounds.base;
      if (bounds.base > 2 ** 30) {
        trail.marks.fill(0);
        bounds.base = 1;
      }
      bounds.firstOwn = userStarts[user];
      current.slotEnd = 0;
      recordRepeats(user, markRaters(user));
      for (let test = 0; test < to - from; test++) {
        voteStarts[test + 1] = collectVotes(testItems[from + test], voteStarts[test]);
      }
      current.voterEnd = current.slotEnd;
      findFirstEntries(0);
    },

    /** Opens a slot for everyone else. */
    openAll(): void {
      const { userStarts, items, itemStarts, raters } = workspace;
      const { user, slotEnd } = current;
      for (let own = userStarts[user]; own < userStarts[user + 1]; own++) {
        const end = itemStarts[items[own] + 1];
        for (let theirs = itemStarts[items[own]]; theirs < end; theirs++) {
          if (raters[theirs] !== user) claimSlot(raters[theirs]);
        }
      }
      findFirstEntries(slotEnd);
    },
  };
}
