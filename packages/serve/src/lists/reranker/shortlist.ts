// The first stage: a plain vote of similar items and similar users, which finds the candidates.
import { Accumulator, lengthOf, reaching } from '@sparsecf/sparse';
import type { Profile } from '../list-model.ts';
import { faded, historyOf, type UserHistory } from './history.ts';
import { MOST_RATERS } from './list-data.ts';
import { tabled } from './memo.ts';
import type { Sources } from './sources.ts';
import { TopSums } from './top-sums.ts';

/** It lasts until the next one is made. */
export interface Shortlist {
  readonly history: UserHistory;
  /** The nearest users, with weights up to 1, and the similarity of the very nearest. */
  readonly neighbours: { users: number[]; weights: number[]; nearest: number };
  /** By item, the user's own included: the sum of the history's links. */
  readonly linkSums: Float64Array;
  /** What the links of the whole history, and of its latest items, were multiplied by in the vote. */
  readonly shares: readonly [whole: number, latest: number];
  /** All the votes in one. They are 0 for the user's own items. */
  readonly votes: Accumulator;
  /** The items with the most votes, best first, and then popular ones. */
  readonly candidates: Int32Array;
}

/** This share of the farthest neighbour's similarity is taken off all, so the nearest stand out in dense data too. */
const FLOOR = 0.8;
export const MOST_CANDIDATES = 250;
const POPULAR_CANDIDATES = 15;
/** What the best vote from the latest items counts for, where those from all items and from users count 1. */
const RECENT_SHARE = 2;
/** A shorter history says too little, so the items with the most votes vote in turn. */
const SHORT_HISTORY = 12;
const SECOND_VOTERS = 30;

const commonWeight = tabled((raters) => Math.fround((raters + 1) ** -0.5));

export class Shortlister {
  readonly #sources: Sources;
  readonly #similarities: TopSums;
  readonly #votes: TopSums;
  readonly #byItems: Accumulator;
  readonly #byRecent: Accumulator;
  readonly #byVoted: TopSums;
  #isOwned = new Uint8Array(0);

  constructor(sources: Sources) {
    const { bind, userPrecedes, popularity } = sources.rows;
    this.#sources = sources;
    this.#similarities = new TopSums(bind, userPrecedes);
    this.#votes = new TopSums(bind, popularity.precedes);
    this.#byItems = new Accumulator(bind);
    this.#byVoted = new TopSums(bind, popularity.precedes);
    this.#byRecent = new Accumulator(bind);
  }

  of(profile: Profile): Shortlist {
    const { rows, links, isOrdered } = this.#sources;
    const { byUser, byItem } = rows.matrix;
    const [votes, byItems, byRecent] = [this.#votes, this.#byItems, this.#byRecent];
    for (const sums of [votes, byItems, byRecent]) sums.begin(byItem.ends.length);
    const history = historyOf(rows, profile);
    const { items, weights, steps } = history;
    links.together.prepare(items);
    for (let i = 0; i < items.length; i++) byItems.addScaled(links.together, items[i], weights[i]);
    for (const shelf of isOrdered ? [links.together, links.after] : []) {
      shelf.prepare(items.filter((_, i) => faded(steps[i]) > 0));
      for (let i = 0; i < items.length; i++) {
        if (faded(steps[i]) > 0) byRecent.addScaled(shelf, items[i], weights[i] * faded(steps[i]));
      }
    }
    const neighbours = this.#neighboursOf(profile.user, items);
    for (let i = 0; i < neighbours.users.length; i++) {
      votes.addToEach(byUser, neighbours.users[i], Math.fround(neighbours.weights[i] ** 2));
    }

    this.#isOwned = reaching(this.#isOwned, byItem.ends.length);
    for (const item of profile.keys) this.#isOwned[item] = 1;
    const unit = this.#highestOf(votes) || 1;
    const shares = [
      this.#addToVotes(byItems, unit),
      this.#addToVotes(byRecent, RECENT_SHARE * unit),
    ] as const;
    votes.scale(this.#sources.itemFactors);
    if (items.length < SHORT_HISTORY) this.#voteAgain(items);
    for (const item of profile.keys) votes.sums[item] = 0;
    const candidates = this.#candidatesOf(profile.keys.length);
    for (const item of profile.keys) this.#isOwned[item] = 0;
    return { history, neighbours, linkSums: byItems.sums, shares, votes, candidates };
  }

  /** s(u, v) = Σ 1 / √((|c| + 1) · (|v| + 1)) over their common items c. */
  #neighboursOf(user: number, items: Int32Array): Shortlist['neighbours'] {
    const { byUser, byItem } = this.#sources.rows.matrix;
    const similarities = this.#similarities;
    similarities.begin(byUser.ends.length, user < 0 ? undefined : Int32Array.of(user));
    for (const item of items) {
      similarities.addToEach(byItem, item, commonWeight(lengthOf(byItem, item)), MOST_RATERS);
    }
    similarities.scale(this.#sources.userFactors);
    const count = similarities.select(this.#sources.shape.neighbours);
    const { keys, sums } = similarities;
    const users: number[] = [];
    let [nearest, farthest] = [0, Infinity];
    for (let i = 0; i < count; i++) {
      if (sums[keys[i]] > 0) users.push(keys[i]);
      nearest = Math.max(nearest, sums[keys[i]]);
      farthest = Math.min(farthest, sums[keys[i]]);
    }
    const floor = count < this.#sources.shape.neighbours ? 0 : FLOOR * farthest;
    const weights = users.map((other) => (sums[other] - floor) / (nearest - floor));
    return { users, weights, nearest };
  }

  #voteAgain(owned: Int32Array): void {
    const { rows, links, itemFactors } = this.#sources;
    const [votes, again] = [this.#votes, this.#byVoted];
    // Not 0, which would have the item counted as new when it gets a vote again.
    for (const item of owned) votes.sums[item] *= 1e-100;
    const voters = votes.keys.subarray(0, votes.select(SECOND_VOTERS));
    links.together.prepare(voters);
    again.begin(rows.matrix.byItem.ends.length);
    for (const item of voters) again.addScaled(links.together, item, votes.sums[item]);
    again.scale(itemFactors);
    this.#addToVotes(again, (1 - owned.length / SHORT_HISTORY) * this.#highestOf(votes));
  }

  #highestOf({ keys, sums, size }: Accumulator): number {
    return this.#sources.rows.bind(highest, keys, sums, this.#isOwned)(size);
  }

  /** Scaled so that the highest for an item that is not owned is `best`. Returns the factor. */
  #addToVotes(part: Accumulator, best: number): number {
    const own = this.#highestOf(part);
    if (own === 0 || best === 0) return 0;
    const votes = this.#votes;
    const merge = this.#sources.rows.bind(merging, part.keys, part.sums, votes.keys, votes.sums);
    votes.size = merge(part.size, votes.size, best / own);
    return best / own;
  }

  /** A longer history has more tastes, and gets more candidates. Without votes there are none. */
  #candidatesOf(owned: number): Int32Array {
    const { rows, trends, shape } = this.#sources;
    const { precedes } = rows.popularity;
    const { keys, sums } = this.#votes;
    const count = Math.min(MOST_CANDIDATES, shape.candidates + owned);
    const voted = this.#votes.select(count - POPULAR_CANDIDATES);
    const chosen = Array.from(keys.subarray(0, voted))
      .filter((item) => sums[item] > 0)
      .sort((a, b) => sums[b] - sums[a] || (precedes(a, b) ? -1 : 1));
    if (chosen.length === 0) return new Int32Array(0);
    const popular = trends?.leaders(count + owned) ?? rows.popularity.order();
    const taken = new Set(chosen);
    for (let i = 0; i < popular.length && chosen.length < count; i++) {
      if (!this.#isOwned[popular[i]] && !taken.has(popular[i])) chosen.push(popular[i]);
    }
    return new Int32Array(chosen);
  }
}

function highest(keys: Int32Array, sums: Float64Array, isOwned: Uint8Array) {
  return (size: number) => {
    let most = 0;
    for (let i = 0; i < size; i++) {
      if (sums[keys[i]] > most && isOwned[keys[i]] === 0) most = sums[keys[i]];
    }
    return most;
  };
}

/** Adds one accumulator's sums, times a factor, to another's. Returns the other's new size. */
function merging(keys: Int32Array, sums: Float64Array, touched: Int32Array, totals: Float64Array) {
  return (size: number, touchedSize: number, factor: number) => {
    let count = touchedSize | 0;
    for (let i = 0; i < size; i++) {
      const key = keys[i];
      touched[count] = key;
      count = (count + +(totals[key] <= 0)) | 0;
      totals[key] += factor * sums[key];
    }
    return count;
  };
}
