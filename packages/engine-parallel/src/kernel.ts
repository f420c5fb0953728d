import {
  orient,
  type Ratings,
  type Registry,
  type Setting,
  type Shard,
  type ShardPredictions,
} from '@sparsecf/core';
import { Ladder, type Output } from './ladder.ts';
import { Ranking } from './ranking.ts';
import type { Workspace } from './workspace.ts';

/**
 * Serves a whole grid in one pass over a fold. For each user, one walk finds the overlap; each
 * similarity and selector ranks it once; and each ranking answers for every K and formula.
 */
export class Kernel {
  readonly #workspace: Workspace;
  readonly #outputs: Output[];
  readonly #steps: { ranking: Ranking; ladders: Ladder[] }[];

  constructor(workspace: Workspace, settings: readonly Setting[], registry: Registry) {
    const all = settings.map((setting) => ({
      setting,
      output: { ratings: new Float64Array(0), neighbours: 0 },
    }));
    const pairingOf = ({ setting }: (typeof all)[0]) => `${setting.similarity} ${setting.selector}`;
    this.#workspace = workspace;
    this.#outputs = all.map(({ output }) => output);
    this.#steps = [...new Set(all.map(pairingOf))].map((pairing) => {
      const group = all.filter((member) => pairingOf(member) === pairing);
      const ranking = new Ranking(workspace, group[0].setting, registry);
      // `global` comes first, because `raters` overwrites the list of candidates.
      const ladders = ['global', 'raters']
        .map((scope) => group.filter(({ setting }) => setting.scope === scope))
        .filter((members) => members.length > 0)
        .map((members) => new Ladder(workspace, ranking, members, registry));
      return { ranking, ladders };
    });
  }

  /** The unit of work is one rater-list entry of a user's training items. */
  predict(ratings: Ratings, { basis, from, to, testRows }: Shard): ShardPredictions {
    const { users, items } = orient(ratings, basis);
    const workspace = this.#workspace;
    const memory = new Float64Array(this.#outputs.length * testRows.length).fill(Number.NaN);
    for (const [s, output] of this.#outputs.entries()) {
      output.ratings = memory.subarray(s * testRows.length, (s + 1) * testRows.length);
      output.neighbours = 0;
    }

    let work = 0;
    for (let user = from, test = 0; user < to; user++) {
      const firstTest = test;
      work += workspace.walk(workspace.index.renumbered[user]);
      for (; test < testRows.length && users[testRows[test]] === user; test++) {
        workspace.votes.collect(items[testRows[test]]);
      }
      for (const { ranking, ladders } of this.#steps) {
        const candidateCount = ranking.rate();
        for (const ladder of ladders) ladder.predict(candidateCount, firstTest);
      }
    }
    return { settings: this.#outputs.map((output) => ({ ...output })), work };
  }
}
