import { createCuts } from './cuts.ts';
import type { Ladder } from './ladder.ts';
import type { Grouping } from './ranking.ts';
import { createSingles } from './singles.ts';
import { NO_TIER, type Workspace } from './workspace.ts';

/**
 * In sparse data, 80 to 98% of the candidates share just one item with the user, and under most
 * measures they fall into a few groups that tie on every key but their number. A group is rated and
 * ranked as one, in a slot that stands for all its members. Only where a K cuts it does a number count.
 */
export function createTiedGroups(workspace: Workspace, cutSearchFrom: number) {
  const { current, index } = workspace;
  const singles = createSingles(workspace);
  const cutting = createCuts(workspace, singles, cutSearchFrom);
  const userCount = index.counts.length;
  const groupCount = workspace.others.length - userCount;
  /** A class is the users with one number of ratings. They have consecutive numbers. */
  const classes = {
    count: 0,
    ofUser: new Uint16Array(userCount),
    firstUser: new Int32Array(groupCount),
    /** For the current user: the singles in each class, and the slot of their group. */
    sizes: new Int32Array(groupCount),
    slots: new Int32Array(groupCount),
  };
  const groups = { end: userCount };

  function countByClass(): void {
    const { userStarts, items, itemStarts, raters, others, coItems } = workspace;
    const { ofUser, sizes } = classes;
    const { user, repeatEnd } = current;
    for (let own = userStarts[user]; own < userStarts[user + 1]; own++) {
      const end = itemStarts[items[own] + 1];
      for (let theirs = itemStarts[items[own]]; theirs < end; theirs++) {
        sizes[ofUser[raters[theirs]]]++;
      }
    }
    sizes[ofUser[user]] -= index.counts[user];
    for (let slot = 0; slot < repeatEnd; slot++) sizes[ofUser[others[slot]]] -= coItems[slot];
  }

  function openClasses(): number {
    const { others, sizes: groupSizes } = workspace;
    const { firstUser, sizes, slots, count } = classes;
    let slot = userCount;
    for (let c = 0; c < count; c++) {
      slots[c] = slot;
      others[slot] = firstUser[c];
      groupSizes[slot] = sizes[c];
      slot += +(sizes[c] > 0);
      sizes[c] = 0;
    }
    return slot;
  }

  /** The slot of the group that a voter with one co-item is in. */
  function groupOf(slot: number, grouping: Grouping): number {
    return grouping.by === 'sign'
      ? userCount
      : classes.slots[classes.ofUser[workspace.others[slot]]];
  }

  /** Notes which group each K cuts, and how many singles have lower numbers. Counts those Ks. */
  function listCuts({ limits, cuts }: Ladder): number {
    const { sizes, tiers, places } = workspace;
    let count = 0;
    for (let tier = 0; tier < cuts.length; tier++) cuts[tier].group = -1;
    for (let group = userCount, before = 0; group < groups.end; before += sizes[group++]) {
      const place = places[group - userCount];
      if (place < 0) continue;
      for (let tier = tiers[group]; tier < limits.length; tier++, count++) {
        if (limits[tier] >= place + sizes[group]) break;
        cuts[tier].group = group;
        cuts[tier].rank = (before + limits[tier] - place) | 0;
      }
    }
    return count;
  }

  return {
    beginFold(): void {
      const { counts } = index;
      classes.count = 0;
      for (let user = 0; user < userCount; user++) {
        if (user === 0 || counts[user] !== counts[user - 1])
          classes.firstUser[classes.count++] = user;
        classes.ofUser[user] = classes.count - 1;
      }
    },

    /** Gives each group that has members a slot, from `userCount` on. Returns where those end. */
    open(grouping: Grouping): number {
      if (grouping.by === 'sign') {
        workspace.others[userCount] = 0;
        workspace.sizes[userCount] = singles.count(grouping.signs);
        groups.end = userCount + Math.min(1, workspace.sizes[userCount]);
      } else {
        countByClass();
        groups.end = openClasses();
      }
      for (let i = 0; i < groups.end - userCount; i++) workspace.places[i] = -1;
      return groups.end;
    },

    /** Once the groups are rated, gives their voters the group's weight and priority. */
    weighVoters(grouping: Grouping): void {
      const { weights, priorities } = workspace;
      for (let slot = current.repeatEnd; slot < current.voterEnd; slot++) {
        const group = groupOf(slot, grouping);
        weights[slot] = weights[group] * singles.counts(slot, grouping.signs);
        priorities[slot] = priorities[group];
      }
    },

    /** Once the groups have their tiers, gives their voters theirs. */
    placeVoters(grouping: Grouping, ladder: Ladder): void {
      const { others, weights, tiers } = workspace;
      const { cuts } = ladder;
      const { signs } = grouping;
      if (current.repeatEnd === current.voterEnd) return;
      const cutCount = listCuts(ladder);
      if (cutCount > 0) cutting.bracket(cuts, cutCount, signs);

      for (let slot = current.repeatEnd; slot < current.voterEnd; slot++) {
        const group = groupOf(slot, grouping);
        let tier = weights[slot] > 0 ? tiers[group] : NO_TIER;
        while (tier < cuts.length && cuts[tier].group === group) {
          if (!cutting.excludes(cuts[tier], others[slot], signs)) break;
          tier++;
        }
        tiers[slot] = tier;
      }
    },
  };
}
