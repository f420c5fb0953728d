import {
  clip,
  type Estimator,
  estimatorOf,
  limitOf,
  orient,
  type Registry,
  resolveFormula,
  resolveSelector,
  resolveSimilarity,
  type Setting,
  type Shard,
  type Study,
} from '@sparsecf/core';
import { lowerBound } from '@sparsecf/sparse';
import { bindFor } from '../compiling.ts';
import { type FoldIndex, matrixOf, trainingOf } from '../index/fold-index.ts';
import { NeighbourSearch, neighbourRule } from '../ranking/neighbour-search.ts';
import { VoteSearch } from '../ranking/vote-search.ts';
import type { Kernel } from '../rating/kernel.ts';
import { pairingOf } from '../rating/selection/criterion.ts';

/**
 * Predicts ratings under any setting, the plain way: it lists a user's neighbours once for each
 * similarity and selector, and hands each formula the votes. Its unit of work is a rater-list entry.
 */
export function createGeneralKernel(
  index: FoldIndex,
  settings: readonly Setting[],
  registry: Registry,
): Kernel {
  const matrix = matrixOf(index);
  const search = new NeighbourSearch(matrix, undefined, bindFor(matrix.byRow.keys.length));
  const voteSearch = new VoteSearch(search, matrix.byColumn);
  /** How many neighbours a setting may look at. */
  const reaches = settings.map(({ scope, k }) => (scope === 'global' ? limitOf(k) : Infinity));

  function prepare(study: Study, { fold, basis }: Shard) {
    const training = trainingOf(study, fold, basis, index);
    const byName = new Map<string, Estimator>();
    for (const formula of new Set(settings.map(({ formula }) => formula))) {
      byName.set(formula, estimatorOf(resolveFormula(registry, formula), training));
    }
    const pairings = [...new Set(settings.map(pairingOf))].map((pairing) => {
      const members = [...settings.keys()].filter((s) => pairingOf(settings[s]) === pairing);
      const similarity = resolveSimilarity(registry, settings[members[0]].similarity);
      const selector = resolveSelector(registry, settings[members[0]].selector);
      const ks = [...new Set(members.map((s) => reaches[s]))].sort((a, b) => a - b);
      return { members, ks, rule: neighbourRule(training, similarity, selector) };
    });
    const estimators = settings.map(({ formula }) => byName.get(formula) as Estimator);
    return { fold, pairings, estimators };
  }

  let ready: ReturnType<typeof prepare> | undefined;

  return {
    predictShard(study, shard) {
      if (ready?.fold !== shard.fold) ready = prepare(study, shard);
      const { pairings, estimators } = ready;
      const { users, items } = orient(study.ratings, shard.basis);
      const { from, to, testRows } = shard;
      const answers = settings.map(() => ({
        ratings: new Float64Array(testRows.length).fill(Number.NaN),
        neighbours: 0,
      }));

      function predict(user: number, test: number, members: readonly number[]): void {
        const item = items[testRows[test]];
        const { votes, places } = voteSearch.inOrder(item);
        for (const s of members) {
          const count = Math.min(lowerBound(places, reaches[s]), limitOf(settings[s].k));
          if (count === 0) continue;
          const rating = estimators[s].fromVotes({ user, item, votes: votes.slice(0, count) });
          answers[s].ratings[test] = clip(rating, index.scale);
        }
      }

      let work = 0;
      for (let original = from, end = 0; original < to; original++) {
        const user = index.renumbered[original];
        const first = end;
        while (end < testRows.length && users[testRows[end]] === original) end++;
        for (const { members, ks, rule } of pairings) {
          const count =
            first === end ? search.count(user, rule, ks) : voteSearch.begin(user, rule, ks);
          for (const s of members) answers[s].neighbours += Math.min(reaches[s], count);
          for (let test = first; test < end; test++) predict(user, test, members);
          work += index.walkLengths[user];
        }
      }
      return { settings: answers, work };
    },
  };
}
