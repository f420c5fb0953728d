import {
  type ListQuery,
  limitOf,
  type RankingSetting,
  type Registry,
  resolveSelector,
  resolveSimilarity,
  type ShardLists,
  type Study,
} from '@sparsecf/core';
import { Accumulator, entriesOf, lengthOf } from '@sparsecf/sparse';
import { bindFor } from '../compiling.ts';
import {
  emptyRankingFold,
  fillRankingFold,
  oriented,
  type RankingFold,
  trainingIn,
} from './fold.ts';
import { clearStore, emptyStore, storeRoom, WeightRows, type WeightStore } from './item-weights.ts';
import { NeighbourSearch, neighbourRule } from './neighbour-search.ts';
import { type Family, familiesOf } from './plan.ts';
import { popularityDivisor, TopItems, type TopNQuery } from './top-n.ts';
import { likedItems, similarUsers, type Voters } from './voters.ts';

/** What the threads of a ranking sweep share. `weights` is used on the item basis alone. */
export interface RankingMemory {
  readonly held: RankingFold;
  readonly weights: WeightStore;
}

/** Memory for a pass of these settings. It takes over what it can from the pass `before`. */
export function rankingMemory(
  study: Study,
  settings: readonly RankingSetting[],
  before?: RankingMemory,
): RankingMemory {
  const families = familiesOf(settings.filter(({ basis }) => basis === 'item'));
  const room = storeRoom(study.ratings, families);
  return {
    held: before?.held ?? emptyRankingFold(study),
    weights: emptyStore(study.ratings.itemCount, families, room, before?.weights),
  };
}

/** Entries of item weights that each thread keeps for itself, once the shared store is full. */
const OVERFLOW_ROOM = 2 ** 21;

/** Makes the lists of some settings, all of one basis, from whichever fold `memory` holds. */
export class RankingKernel {
  readonly #study: Study;
  readonly #settings: readonly RankingSetting[];
  readonly #registry: Registry;
  readonly #memory: RankingMemory;
  readonly #families: Family[];
  readonly #search: NeighbourSearch;
  readonly #overflow: WeightStore;
  readonly #votes: Accumulator;
  readonly #topItems: TopItems;
  /** By `popularity`, unless that is 0. They are refilled for each fold, so no loop is compiled again. */
  readonly #divisors = new Map<number, Float64Array>();
  #ready?: { fold: number; voters: Voters[] } & Pick<TopNQuery, 'popular' | 'precedes'>;
  #work = 0;

  constructor(
    study: Study,
    settings: readonly RankingSetting[],
    registry: Registry,
    memory: RankingMemory,
  ) {
    this.#study = study;
    this.#settings = settings;
    this.#registry = registry;
    this.#memory = memory;
    this.#families = familiesOf(settings);
    const { itemCount, values } = study.ratings;
    const bind = bindFor(values.length);
    this.#votes = new Accumulator(bind);
    this.#topItems = new TopItems(bind);
    this.#search = new NeighbourSearch(oriented(memory.held, settings[0].basis), undefined, bind);
    const room = Math.min(OVERFLOW_ROOM, memory.weights.keys.length);
    this.#overflow = emptyStore(itemCount, this.#families, itemCount + room);
    for (const popularity of new Set(settings.map((one) => one.popularity))) {
      if (popularity > 0) this.#divisors.set(popularity, new Float64Array(itemCount));
    }
  }

  /** Puts a fold in the memory, which no other thread may be using. */
  load(fold: number): void {
    fillRankingFold(this.#study, fold, this.#memory.held);
    clearStore(this.#memory.weights);
  }

  /** `work` is the votes cast, and the entries walked to find the neighbours of those counted. */
  rank({ fold, basis, users, top, counted }: ListQuery): ShardLists {
    if (this.#ready?.fold !== fold) this.#ready = this.#prepare(fold);
    const { voters, popular, precedes } = this.#ready;
    const queries = this.#settings.map(({ popularity }) => ({
      count: top,
      popular,
      precedes,
      divisors: this.#divisors.get(popularity),
    }));
    const answers = this.#settings.map(() => ({
      items: new Int32Array(users.length * top).fill(-1),
      neighbours: 0,
    }));
    this.#work = 0;

    for (const [place, { members }] of this.#families.entries()) {
      voters[place].expect?.(users);
      for (let i = 0; i < users.length; i++) {
        const latest = new Map<number, number[]>();
        this.#list(users[i], voters[place], members, (setting) => {
          const { popularity } = this.#settings[setting];
          const { items } = this.#topItems.select(
            this.#votes,
            queries[setting],
            latest.get(popularity),
          );
          latest.set(popularity, items);
          answers[setting].items.set(items, i * top);
        });
      }
      const candidates = counted.map(voters[place].candidates);
      for (const setting of members.flat(2)) {
        const k = limitOf(this.#settings[setting].k);
        answers[setting].neighbours = candidates.reduce((sum, own) => sum + Math.min(k, own), 0);
      }
    }

    const { byRow, byColumn } = oriented(this.#memory.held, basis);
    for (const row of counted) {
      for (let entry = byRow.starts[row]; entry < byRow.ends[row]; entry++) {
        this.#work += this.#families.length * lengthOf(byColumn, byRow.keys[entry]);
      }
    }
    return { settings: answers, work: this.#work };
  }

  /** Each K's neighbours begin with those of the K before, so votes are added bucket by bucket. */
  #list(user: number, voters: Voters, members: Family['members'], take: (setting: number) => void) {
    const owned = entriesOf(this.#memory.held.matrix.byRow, user).keys;
    voters.begin(user);
    for (let power = 0; power < members.length; power++) {
      this.#votes.begin(this.#study.ratings.itemCount, owned);
      for (let bucket = 0; bucket < members[power].length; bucket++) {
        this.#work += voters.vote(bucket, power, this.#votes);
        for (const setting of members[power][bucket]) take(setting);
      }
    }
  }

  #prepare(fold: number) {
    const { held } = this.#memory;
    const { basis } = this.#settings[0];
    const training = trainingIn(held, this.#study, fold, basis);
    clearStore(this.#overflow);
    const voters = this.#families.map((family, place) => {
      const similarity = resolveSimilarity(this.#registry, family.similarity);
      const selector = resolveSelector(this.#registry, family.selector);
      const rule = neighbourRule(training, similarity, selector);
      const parts = { search: this.#search, rule, family };
      if (basis === 'user') return similarUsers(held, parts);
      const stores = { shared: this.#memory.weights, overflow: this.#overflow };
      return likedItems(held, new WeightRows(parts, place * held.likes.length, stores));
    });

    const { likes, popularPlaces, matrix } = held;
    const popular = held.popular.filter((item) => lengthOf(matrix.byColumn, item) > 0);
    const precedes = (a: number, b: number) => popularPlaces[a] < popularPlaces[b];
    for (const [popularity, divisors] of this.#divisors) {
      for (let item = 0; item < likes.length; item++)
        divisors[item] = popularityDivisor(likes[item], popularity);
    }
    return { fold, voters, popular, precedes };
  }
}
