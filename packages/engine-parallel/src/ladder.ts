import { clip, limitOf, type Registry, resolveFormula, type Setting } from '@sparsecf/core';
import { trainingOf } from './fold-index.ts';
import type { Ranking } from './ranking.ts';
import type { Workspace } from './workspace.ts';

/** One setting's answers while a shard is under way. */
export interface Output {
  ratings: Float64Array;
  neighbours: number;
}

interface Rung {
  readonly tier: number;
  readonly formula: number;
  readonly output: Output;
}

/**
 * The settings that differ only in K and formula. Each vote is added once, to its tier; the sums for
 * a K are then those of its tier and all before it.
 */
export class Ladder {
  readonly #workspace: Workspace;
  readonly #ranking: Ranking;
  readonly #global: boolean;
  readonly #rungs: Rung[];
  /** The Ks, ascending. */
  readonly #limits: Float64Array;
  readonly #cutOffs: Float64Array;
  /** By formula. */
  readonly #centres: Float64Array[];
  /** For each tier, Σ s and then each formula's Σ s·(r − c(v)). All zeros between test items. */
  readonly #sums: Float64Array;

  constructor(
    workspace: Workspace,
    ranking: Ranking,
    members: readonly { setting: Setting; output: Output }[],
    registry: Registry,
  ) {
    const formulas = [...new Set(members.map(({ setting }) => setting.formula))];
    const training = trainingOf(workspace.index);
    this.#workspace = workspace;
    this.#ranking = ranking;
    this.#global = members[0].setting.scope === 'global';
    this.#limits = Float64Array.from(new Set(members.map(({ setting }) => limitOf(setting.k))));
    this.#limits.sort();
    this.#cutOffs = new Float64Array(this.#limits.length);
    this.#centres = formulas.map((name) =>
      resolveFormula(registry, name).component.centres(training),
    );
    this.#sums = new Float64Array(this.#limits.length * (formulas.length + 1));
    this.#rungs = members.map(({ setting, output }) => ({
      tier: this.#limits.indexOf(limitOf(setting.k)),
      formula: formulas.indexOf(setting.formula),
      output,
    }));
  }

  /** Predicts the current user's test items, which are the shard's from `firstTest` on. */
  predict(candidateCount: number, firstTest: number): void {
    const { votes } = this.#workspace;
    for (const { tier, output } of this.#rungs) {
      output.neighbours += this.#global
        ? Math.min(this.#limits[tier], candidateCount)
        : candidateCount;
    }
    if (votes.voterCount === 0) return;

    if (this.#global) this.#ranking.assignTiers(this.#limits, this.#cutOffs);
    for (let test = 0, from = 0; test < votes.testCount; from = votes.ends[test++]) {
      const to = votes.ends[test];
      if (from === to) continue;
      if (!this.#global) this.#assignTiersAmongRaters(from, to);
      this.#addVotes(from, to);
      this.#writePredictions(firstTest + test);
    }
  }

  #assignTiersAmongRaters(from: number, to: number): void {
    const { standings, votes } = this.#workspace;
    const { members, weights } = standings;
    const { slots } = votes;
    let count = 0;
    for (let vote = from; vote < to; vote++) {
      members[count] = slots[vote];
      count += +(weights[slots[vote]] > 0);
    }
    standings.assignTiers(0, count, 0, this.#limits);
  }

  #addVotes(from: number, to: number): void {
    const { slots, ratings } = this.#workspace.votes;
    const { tiers, weights } = this.#workspace.standings;
    const { others } = this.#workspace.overlap;
    const centres = this.#centres;
    const sums = this.#sums;
    const tierCount = this.#limits.length;
    for (let vote = from; vote < to; vote++) {
      const slot = slots[vote];
      if (tiers[slot] >= tierCount) continue;
      const at = tiers[slot] * (centres.length + 1);
      const weight = weights[slot];
      sums[at] += weight;
      for (let formula = 0; formula < centres.length; formula++) {
        sums[at + 1 + formula] += weight * (ratings[vote] - centres[formula][others[slot]]);
      }
    }
  }

  #writePredictions(test: number): void {
    const { index, overlap } = this.#workspace;
    const centres = this.#centres;
    const sums = this.#sums;
    const stride = centres.length + 1;
    for (let i = stride; i < sums.length; i++) sums[i] += sums[i - stride];
    for (const { tier, formula, output } of this.#rungs) {
      const totalWeight = sums[tier * stride];
      if (totalWeight === 0) continue;
      const deviation = sums[tier * stride + 1 + formula] / totalWeight;
      output.ratings[test] = clip(centres[formula][overlap.user] + deviation, index.scale);
    }
    for (let i = 0; i < sums.length; i++) sums[i] = 0;
  }
}
