import {
  clip,
  type Measure,
  type Neighbour,
  type PairRatings,
  type Registry,
  type Resolved,
  resolveFormula,
  resolveSelector,
  resolveSimilarity,
  type Selector,
  type Setting,
} from '@sparsecf/core';
import { rankCandidates, votersOf } from './neighbours.ts';
import type { TrainingSet } from './profiles.ts';

/** One setting applied to one training set: the three steps of paper 1, section 3. */
export class Model {
  readonly #training: TrainingSet;
  readonly #setting: Setting;
  readonly #measure: Measure;
  readonly #selector: Resolved<Selector>;
  readonly #tieOrder: Int32Array | undefined;
  readonly #centres: Float64Array;
  readonly #spreads: Float64Array | undefined;

  constructor(training: TrainingSet, setting: Setting, registry: Registry) {
    const similarity = resolveSimilarity(registry, setting.similarity);
    const formula = resolveFormula(registry, setting.formula).component;
    this.#training = training;
    this.#setting = setting;
    this.#measure = similarity.component.measure(training, similarity.parameters);
    this.#selector = resolveSelector(registry, setting.selector);
    this.#tieOrder = this.#selector.component.tieOrder?.(training, this.#selector.parameters);
    this.#centres = formula.centres(training);
    this.#spreads = formula.spreads?.(training);
  }

  candidates(pairs: readonly PairRatings[]): Neighbour[] {
    return rankCandidates(pairs, this.#measure, this.#selector, this.#tieOrder);
  }

  /** Without an item, the first K candidates. */
  voters(candidates: readonly Neighbour[], item?: number): Neighbour[] {
    const { profiles } = this.#training;
    const hasRated = ({ user }: Neighbour) => item === undefined || profiles[user].has(item);
    return votersOf(candidates, hasRated, this.#setting);
  }

  /** c(u) + d(u) · Σ s·(r − c(v)) / d(v) / Σ s, clipped to the scale; NaN when nobody votes. */
  predict(user: number, item: number, candidates: readonly Neighbour[]): number {
    const { profiles, scale } = this.#training;
    const voters = this.voters(candidates, item);
    if (voters.length === 0) return Number.NaN;
    const spreadOf = (one: number) => this.#spreads?.[one] ?? 1;
    let weightedSum = 0;
    let totalWeight = 0;
    for (const voter of voters) {
      const rating = profiles[voter.user].get(item) as number;
      weightedSum +=
        (voter.similarity * (rating - this.#centres[voter.user])) / spreadOf(voter.user);
      totalWeight += voter.similarity;
    }
    return clip(this.#centres[user] + (spreadOf(user) * weightedSum) / totalWeight, scale);
  }
}
