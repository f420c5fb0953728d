import { lowerBound } from '@sparsecf/core';
import type { Ladder } from './ladder.ts';
import type { Overlap } from './overlap.ts';
import type { Ranking, Singles } from './ranking.ts';
import type { Standings } from './standings.ts';
import { createTiedBlock } from './tied-block.ts';
import type { Workspace } from './workspace.ts';

/** The current user's candidates under one ranking: those rated one by one, and the tied block. */
export function createCandidates(workspace: Workspace, overlap: Overlap, standings: Standings) {
  const block = createTiedBlock(workspace, overlap.sparse);
  const found = {
    members: 0,
    blockSize: 0,
    /** The block's voters are rated for their weights, and then set apart from `members`. */
    blockVoters: new Int32Array(workspace.members.length),
    blockVoterCount: 0,
  };

  function setBlockVotersApart(): void {
    const { coItems, members } = workspace;
    const { blockVoters } = found;
    let kept = 0;
    let apart = 0;
    for (let i = 0; i < found.members; i++) {
      const slot = members[i];
      const single = +(coItems[slot] === 1);
      members[kept] = slot;
      blockVoters[apart] = slot;
      kept += 1 - single;
      apart += single;
    }
    found.members = kept;
    found.blockVoterCount = apart;
  }

  /** Moves the members who come before the block to the front, and counts them. */
  function moveAheadOf({ priority, similarity }: Singles): number {
    const { keys, members } = workspace;
    let ahead = 0;
    for (let i = 0; i < found.members; i++) {
      const slot = members[i];
      // On equal keys a member wins, for it has more co-items than the block's one.
      if ((keys[3 * slot] - priority || keys[3 * slot + 1] - similarity) < 0) continue;
      members[i] = members[ahead];
      members[ahead++] = slot;
    }
    return ahead;
  }

  return {
    /** Gives every voter a weight, and returns the number of candidates. */
    rate({ measure, rateSlots, singles }: Ranking): number {
      found.members = rateSlots(measure, overlap.provide(measure, singles === undefined));
      found.blockSize = 0;
      if (singles !== undefined && singles.similarity > 0 && !workspace.current.dense) {
        setBlockVotersApart();
        found.blockSize = block.size(singles.signs);
      }
      return found.members + found.blockSize;
    },

    /** Puts the voters in tiers by their places among all candidates. Once after each `rate`. */
    assignTiers({ singles }: Ranking, ladder: Ladder): void {
      if (singles === undefined || found.blockSize === 0) {
        standings.assignTiers(0, found.members, 0, ladder.limits, 0);
        return;
      }
      const ahead = moveAheadOf(singles);
      standings.assignTiers(0, ahead, 0, ladder.limits, 0);
      standings.assignTiers(ahead, found.members, ahead + found.blockSize, ladder.limits, 0);
      if (found.blockVoterCount === 0) return;
      block.findCutOffs(singles.signs, ahead, ahead + found.blockSize, ladder);
      const { others, tiers } = workspace;
      const { blockVoters } = found;
      for (let i = 0; i < found.blockVoterCount; i++) {
        tiers[blockVoters[i]] = lowerBound(ladder.cutOffs, others[blockVoters[i]] + 1);
      }
    },
  };
}
