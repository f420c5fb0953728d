import { type Entries, entriesOf, indices, topK } from '@sparsecf/sparse';
import type { Part } from '../../file/part.ts';
import type { Change, Numbering } from '../../store/store.ts';
import type { ListModel, Profile, Ranked, RankQuery, VoteVisitor } from '../list-model.ts';
import { Describer } from './features/describer.ts';
import { faded } from './history.ts';
import type { ListData } from './list-data.ts';
import { scorerOf, softmax } from './network.ts';
import { type Learning, rerankerPart, vectorsOfUsers } from './saving.ts';
import { MOST_CANDIDATES, type Shortlist, Shortlister } from './shortlist.ts';
import { Sources } from './sources.ts';

/** The default list model. Neighbours find the candidates, and a small network puts them in order. */
export class Reranker implements ListModel {
  readonly #learning: Learning;
  readonly #sources: Sources;
  readonly #shortlister: Shortlister;
  readonly #describer: Describer;
  readonly #features: Float32Array;
  readonly #score: (count: number) => Float64Array;

  constructor(rows: ListData, learning: Learning) {
    const { recipe } = learning;
    this.#learning = learning;
    this.#sources = new Sources(rows, recipe);
    this.#shortlister = new Shortlister(this.#sources);
    this.#describer = new Describer(this.#sources, recipe.features);
    this.#features = new Float32Array(MOST_CANDIDATES * recipe.features.length);
    this.#score = scorerOf(learning.network, this.#features, rows.bind);
  }

  /** No score depends on the query, so a filtered or shorter list is a part of the whole one. */
  rank(profile: Profile, query: RankQuery): Ranked {
    const shortlist = this.#shortlister.of(profile);
    const { candidates, votes } = shortlist;
    if (candidates.length === 0) return { items: [], scores: [] };
    this.#describer.describe(shortlist, indices(candidates.length), this.#features);
    const values = softmax(this.#score(candidates.length));
    const popular = new Set(candidates.filter((item) => votes.sums[item] === 0));
    // Popular items that beat no item with votes are left to whoever fills the list.
    const least = values.reduce((a, b, i) => (popular.has(candidates[i]) ? a : Math.min(a, b)), 1);
    const scored = {
      keys: candidates.filter((_, i) => values[i] >= least),
      values: values.filter((value) => value >= least),
    };
    const mayRunOut = query.admits || query.count > scored.keys.length;
    const all = mayRunOut ? withTheRest(scored, shortlist) : scored;
    const { precedes } = this.#sources.rows.popularity;
    const places = topK(all, all.keys.length, { ...query, precedes });
    const items = places.map((place) => all.keys[place]);
    return { items, scores: places.map((place) => all.values[place]), popular };
  }

  /** The neighbours' items, and the links of the history's items, of which the latest vote twice. */
  eachVote(profile: Profile, visit: VoteVisitor): void {
    const { rows, links, isOrdered } = this.#sources;
    const { history, neighbours, shares } = this.#shortlister.of(profile);
    for (const [n, user] of neighbours.users.entries()) {
      for (const item of entriesOf(rows.matrix.byUser, user).keys)
        visit(-1, item, neighbours.weights[n]);
    }
    const { items, weights, steps } = history;
    for (const [i, item] of items.entries()) {
      const recency = isOrdered ? faded(steps[i]) : 0;
      for (const shelf of recency > 0 ? [links.together, links.after] : [links.together]) {
        const share =
          weights[i] * (recency * shares[1] + (shelf === links.together ? shares[0] : 0));
        const { starts, ends, keys, values } = shelf.prepare([item]);
        for (let at = starts[item]; at < ends[item]; at++)
          visit(item, keys[at], share * values[at]);
      }
    }
  }

  changed(change: Change): void {
    const places = this.#learning.recipe.vectors?.places ?? [];
    if (change.isForgotten && change.user < places.length) places[change.user] = -1;
    this.#sources.changed(change);
  }

  save({ user }: Numbering): Part {
    const { recipe, network } = this.#learning;
    const vectors = recipe.vectors && vectorsOfUsers(recipe.vectors, user.order);
    return rerankerPart({ recipe: { ...recipe, vectors }, network });
  }
}

/** The other items with votes follow the candidates, in the order of those votes. */
function withTheRest(scored: Entries, { votes }: Shortlist): Entries {
  const taken = new Set(scored.keys);
  const rest = votes.keys
    .subarray(0, votes.size)
    .filter((item) => votes.sums[item] > 0 && !taken.has(item));
  const highest = rest.reduce((most, item) => Math.max(most, votes.sums[item]), 0);
  const scale = Math.min(...scored.values) / (2 * highest);
  const keys = new Int32Array(taken.size + rest.length);
  const values = new Float64Array(keys.length);
  keys.set(scored.keys);
  keys.set(rest, taken.size);
  values.set(scored.values);
  for (const [i, item] of rest.entries()) values[taken.size + i] = scale * votes.sums[item];
  return { keys, values };
}
