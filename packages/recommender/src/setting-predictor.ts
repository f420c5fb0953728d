import {
  type Baselines,
  type Basis,
  clip,
  fitBaselines,
  type Registry,
  resolveFormula,
  type Scale,
  type Setting,
  type Study,
  unsplitStudy,
} from '@sparsecf/core';
import { openSearch, type Search } from '@sparsecf/engine-parallel';
import type { Alike, Predictor } from './predictor.ts';
import { groupsOf, type Pairs } from './ratings/pairs.ts';
import type { Snapshot, Store } from './ratings/store.ts';

interface Indexed {
  readonly snapshot: Snapshot;
  readonly study: Study;
  readonly search: Search;
  baselines?: Baselines;
  norms?: { centres: Float64Array; spreads?: Float64Array };
}

/**
 * Predicts as a sweep does, with the sweep's kernel. That finds a user's neighbours in microseconds,
 * so none are stored. A change to the ratings drops the index, and the next question rebuilds it.
 */
export class SettingPredictor implements Predictor {
  readonly #store: Store;
  readonly #scale: Scale;
  readonly #setting: Setting;
  readonly #registry: Registry;
  #indexed: Indexed | undefined;

  constructor(store: Store, scale: Scale, setting: Setting, registry: Registry) {
    this.#store = store;
    this.#scale = scale;
    this.#setting = setting;
    this.#registry = registry;
  }

  changed(): void {
    this.#indexed = undefined;
  }

  predict(pairs: Pairs) {
    const ratings = new Float64Array(pairs.user.length).fill(Number.NaN);
    const [owners, others] = this.#oriented(pairs.user, pairs.item);
    for (const { owner, targets, places } of groupsOf(owners, others)) {
      const { snapshot, search } = this.#index();
      const [own, other] = this.#oriented(snapshot.user, snapshot.item);
      const asked = targets.map((target) => other.places[target]);
      const answers = search.predict(own.places[owner], asked);
      for (let i = 0; i < places.length; i++) ratings[places[i]] = answers[i];
    }
    const voted = new Uint8Array(ratings.length);
    for (let i = 0; i < ratings.length; i++) {
      if (!Number.isNaN(ratings[i])) voted[i] = 1;
      else ratings[i] = clip(this.#baseline(pairs.user[i], pairs.item[i]), this.#scale);
    }
    return { ratings, voted };
  }

  /** Takes the formula apart: c(u), and d(u) · s · (r − c(v)) / d(v) / Σ s for each voter v. */
  explain(user: number, item: number) {
    if (user < 0 || item < 0) return { base: this.#baseline(user, item), votes: [] };
    const indexed = this.#index();
    const { snapshot, search } = indexed;
    const [owner, target] = this.#oriented(user, item);
    const [own, other] = this.#oriented(snapshot.user, snapshot.item);
    const voters = search.neighbours({ user: own.places[owner], item: other.places[target] });
    if (voters.length === 0) return { base: this.#baseline(user, item), votes: [] };

    const { training } = search;
    const formula = resolveFormula(this.#registry, this.#setting.formula).component;
    indexed.norms ??= { centres: formula.centres(training), spreads: formula.spreads?.(training) };
    const { centres, spreads } = indexed.norms;
    const centreOf = (one: number) => centres[training.usersById[own.places[one]]];
    const spreadOf = (one: number) => spreads?.[training.usersById[own.places[one]]] ?? 1;
    const totalWeight = voters.reduce((sum, { similarity }) => sum + similarity, 0);
    const votes = voters.map(({ user: voter, similarity, coItems }) => {
      const id = own.order[voter];
      const rating = this.#store.ratingOf(...this.#oriented(id, target)) as number;
      const deviation = (spreadOf(owner) * (rating - centreOf(id))) / spreadOf(id);
      const contribution = (similarity * deviation) / totalWeight;
      return { kind: this.#setting.basis, id, similarity, coItems, rating, contribution };
    });
    return { base: centreOf(owner), votes };
  }

  similar(role: Basis, owner: number, count: number): Alike<number>[] | undefined {
    if (role !== this.#setting.basis) return undefined;
    const { snapshot, search } = this.#index();
    const { places, order } = snapshot[role];
    return search
      .neighbours({ user: places[owner] }, count)
      .map(({ user, similarity, coItems }) => ({ id: order[user], similarity, coItems }));
  }

  #oriented<Side>(user: Side, item: Side): [Side, Side] {
    return this.#setting.basis === 'user' ? [user, item] : [item, user];
  }

  #index(): Indexed {
    if (this.#indexed) return this.#indexed;
    const snapshot = this.#store.snapshot();
    const study = unsplitStudy(snapshot.table, this.#scale);
    this.#indexed = { snapshot, study, search: openSearch(study, this.#setting, this.#registry) };
    return this.#indexed;
  }

  /** μ + b_u + b_i, an unknown id having bias 0. With no ratings left, the middle of the scale. */
  #baseline(user: number, item: number): number {
    const indexed = this.#index();
    const { snapshot, study } = indexed;
    if (study.ratings.values.length === 0) return (this.#scale.min + this.#scale.max) / 2;
    indexed.baselines ??= fitBaselines(study, 0);
    const { mean, userBiases, itemBiases } = indexed.baselines;
    const userBias = user < 0 ? 0 : userBiases[snapshot.user.places[user]];
    return mean + userBias + (item < 0 ? 0 : itemBiases[snapshot.item.places[item]]);
  }
}
