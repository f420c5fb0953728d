import { limitOf, type Neighbour, type NeighbourQuery, type Registry } from '@sparsecf/core';
import type { FastPaths } from './fast-paths.ts';
import type { FoldIndex } from './fold-index.ts';
import { Ranking } from './ranking.ts';
import { Workspace } from './workspace.ts';

/** One user's neighbours in full order, which a sweep never needs. */
export function listNeighbours(
  index: FoldIndex,
  { setting, user, item }: NeighbourQuery,
  registry: Registry,
  fastPaths: FastPaths,
): Neighbour[] {
  const workspace = new Workspace(index, { ...fastPaths, tiedBlock: false });
  const { overlap, standings, votes } = workspace;
  const ranking = new Ranking(workspace, setting, registry);
  workspace.walk(index.renumbered[user]);
  if (item !== undefined) votes.collect(item);

  const limit = limitOf(setting.k);
  const original = new Int32Array(index.renumbered.length);
  for (const [before, after] of index.renumbered.entries()) original[after] = before;
  return [...standings.members.subarray(0, ranking.rate())]
    .sort((a, b) => standings.compare(a, b))
    .slice(0, setting.scope === 'global' ? limit : Infinity)
    .filter((slot) => item === undefined || votes.isVoter[slot] === 1)
    .slice(0, limit)
    .map((slot) => ({
      user: original[overlap.others[slot]],
      similarity: standings.weights[slot],
      coItems: overlap.coItems[slot],
    }));
}
