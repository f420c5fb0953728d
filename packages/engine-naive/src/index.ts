import { type Basis, type Engine, limitOf, type Neighbour, orient } from '@sparsecf/core';
import { Model } from './model.ts';
import { pairsOf } from './neighbours.ts';
import { type TrainingSet, trainingSetOf } from './profiles.ts';

/**
 * The reference. It compares every pair of users and sorts every list in full, so its time grows
 * with users². Its unit of work is one pair compared.
 */
export const naiveEngine: Engine = {
  name: 'naive',
  open(study, registry) {
    let latest: { fold: number; basis: Basis; training: TrainingSet } | undefined;
    function trainingOf(fold: number, basis: Basis): TrainingSet {
      if (latest?.fold !== fold || latest.basis !== basis) {
        latest = { fold, basis, training: trainingSetOf(study, fold, basis) };
      }
      return latest.training;
    }

    return {
      predict({ fold, basis, from, to, testRows }, settings) {
        const { users, items, userCount } = orient(study.ratings, basis);
        const training = trainingOf(fold, basis);
        const models = settings.map((setting) => new Model(training, setting, registry));
        const results = settings.map(() => ({
          ratings: new Float64Array(testRows.length),
          neighbours: 0,
        }));

        for (let user = from; user < to; user++) {
          const pairs = pairsOf(user, training.profiles);
          const tests = [...testRows.keys()].filter((test) => users[testRows[test]] === user);
          const rankings = new Map<string, Neighbour[]>();
          for (const [s, { similarity, selector, scope, k }] of settings.entries()) {
            const ranking = `${similarity} ${selector}`;
            const candidates = rankings.get(ranking) ?? models[s].candidates(pairs);
            rankings.set(ranking, candidates);
            results[s].neighbours +=
              scope === 'global' ? Math.min(limitOf(k), candidates.length) : candidates.length;
            for (const test of tests) {
              results[s].ratings[test] = models[s].predict(user, items[testRows[test]], candidates);
            }
          }
        }
        return { settings: results, work: (to - from) * (userCount - 1) };
      },

      neighbours({ fold, setting, user, item }) {
        const training = trainingOf(fold, setting.basis);
        const model = new Model(training, setting, registry);
        return model.voters(model.candidates(pairsOf(user, training.profiles)), item);
      },
    };
  },
};
