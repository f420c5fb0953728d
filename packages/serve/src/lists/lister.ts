import { lowerBound, topK } from '@sparsecf/sparse';
import type { ListedItem, Reason } from '../answers.ts';
import type { Store } from '../store/store.ts';
import type { ListModel, Profile, Ranked, RankQuery } from './list-model.ts';
import { LEADERS, type OwnItems } from './own/own-items.ts';
import { reasonOf, reasonsByVotes, tieOf } from './reasons.ts';
import type { ListRequest } from './request.ts';

/** Only this many items are ever called trending, or popular. */
const BEST_SELLERS = 100;

const isIn = (ascending: Int32Array, key: number) => ascending[lowerBound(ascending, key)] === key;

/** Makes one list: the model's new items, mixed with those of the user's own that it may hold, and then best sellers. */
export class Lister {
  readonly #store: Store;
  readonly #model: ListModel;
  readonly #own: OwnItems | undefined;

  constructor(store: Store, model: ListModel, own: OwnItems | undefined) {
    this.#store = store;
    this.#model = model;
    this.#own = own;
  }

  listFor(profile: Profile, request: ListRequest): ListedItem[] {
    const mayReturn = this.#returnable(profile, request);
    const { items, scores, popular } = this.#ranked(profile, request, mayReturn);
    const isBarred = (item: number) =>
      isIn(profile.keys, item) ? !mayReturn.has(item) : request.repeats === 'only';
    const all = [...items, ...this.#fillers(items, isBarred, request)];
    const sourceOf = (item: number, place: number): ListedItem['source'] => {
      if (place >= items.length || popular?.has(item)) return 'popular';
      return mayReturn.has(item) ? 'history' : 'neighbours';
    };
    const sources = all.map(sourceOf);
    const reasons = request.reasons && this.#reasonsOf(profile, all, sources);
    return all.map((item, place) => ({
      item: this.#store.item.ids.textOf(item),
      score: scores[place] ?? 0,
      source: sources[place],
      ...(reasons && { reason: reasons[place] }),
    }));
  }

  /** The profile's items that the list may hold. What is in the basket, or was disliked, it never does. */
  #returnable({ keys, values, added }: Profile, { repeats }: ListRequest): Set<number> {
    const store = this.#store;
    const items = new Set<number>();
    for (let i = 0; i < keys.length; i++) {
      const may = store.isInterest(values[i])
        ? repeats !== 'only'
        : repeats && values[i] >= store.popularity.likedFrom;
      if (may) items.add(keys[i]);
    }
    for (const item of added) items.delete(item);
    return items;
  }

  /** With own items, each score is the item's chance of being the user's next purchase. */
  #ranked(profile: Profile, request: ListRequest, mayReturn: ReadonlySet<number>): Ranked {
    const wantsNew = request.repeats !== 'only';
    const rank = (query: RankQuery): Ranked =>
      wantsNew ? this.#model.rank(profile, query) : { items: [], scores: [] };
    if (!this.#own || mayReturn.size === 0) return rank(request);

    const voted = rank({ count: LEADERS });
    const leaders = wantsNew && voted.items.length === 0 ? this.#bestSellersFor(profile) : voted;
    const mayRunOut = voted.items.length > 0 && (request.admits || request.count > LEADERS);
    const fresh = mayRunOut ? rank(request) : leaders;
    const own = this.#own.chancesOf(profile.user);
    const scale = own.ofLeaders / leaders.scores.reduce((a, b) => a + b, 0);
    const keys = new Int32Array([...own.keys, ...fresh.items]);
    const values = new Float64Array(keys.length);
    values.set(own.chances.subarray(0, own.keys.length));
    values.set(
      fresh.scores.map((score) => score && score * scale),
      own.keys.length,
    );
    const admits = (item: number) =>
      (!isIn(profile.keys, item) || mayReturn.has(item)) && (request.admits?.(item) ?? true);
    const { precedes } = this.#store.popularity;
    const places = topK({ keys, values }, keys.length, { count: request.count, precedes, admits });
    return {
      items: places.map((place) => keys[place]),
      scores: places.map((place) => values[place]),
      popular: fresh.popular,
    };
  }

  #fillers(
    listed: readonly number[],
    isBarred: (item: number) => boolean,
    request: ListRequest,
  ): number[] {
    const { count, admits, allowed } = request;
    const room = Math.min(count, allowed?.size ?? count) - listed.length;
    if (room <= 0) return [];
    const taken = new Set(listed);
    const fillers = [];
    for (const item of this.#bestSellers().items) {
      if (allowed?.has(item) === false || taken.has(item) || isBarred(item)) continue;
      if ((admits?.(item) ?? true) && fillers.push(item) === room) break;
    }
    return fillers;
  }

  /** Where the model finds no new item, these vie with the own ones. Their chances fall as 1 / √place. */
  #bestSellersFor({ keys }: Profile): Ranked {
    const leading = [...this.#bestSellers().items.slice(0, LEADERS + keys.length)];
    const items = leading.filter((item) => !isIn(keys, item)).slice(0, LEADERS);
    return { items, scores: items.map((_, place) => (1 + place) ** -0.5), popular: new Set(items) };
  }

  #bestSellers() {
    const trending = this.#own?.trending();
    return trending
      ? ({ kind: 'trending', items: trending } as const)
      : ({ kind: 'popular', items: this.#store.popularity.order() } as const);
  }

  #reasonsOf(
    profile: Profile,
    items: readonly number[],
    sources: readonly ListedItem['source'][],
  ): Reason[] {
    const voted = items.filter((_, place) => sources[place] === 'neighbours');
    const byVotes = reasonsByVotes(this.#store, this.#model, profile, voted);
    return items.map((item, place) => {
      if (sources[place] === 'neighbours') return byVotes.get(item) as Reason;
      if (sources[place] === 'history') {
        return reasonOf(`${tieOf(this.#store, profile, item)}-before` as Reason['kind']);
      }
      const { kind, items: best } = this.#bestSellers();
      return reasonOf(best.lastIndexOf(item, BEST_SELLERS - 1) >= 0 ? kind : 'filler');
    });
  }
}
