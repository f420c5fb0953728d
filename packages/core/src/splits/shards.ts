import { countEach, inSharedMemory, sortByKey } from '@sparsecf/sparse';
import { type Basis, orient, type Ratings } from '../ratings/ratings.ts';
import { type Study, scoredRows, skippingSample } from './study.ts';

/**
 * A piece of a sweep: one fold, for the users `from` … `to` − 1. When ratings are predicted on the
 * item basis, that range is of items. A list needs all of a user's votes, so there it never is.
 */
export interface Shard {
  readonly fold: number;
  readonly basis: Basis;
  readonly from: number;
  readonly to: number;
  /** The fold's test rows of those users, ordered by user. */
  readonly testRows: Int32Array;
  /** An estimate of the cost, in rater-list entries. */
  readonly cost: number;
}

/** A shard should repay the message that carries it. */
const MIN_COST = 2_000_000;
/** Enough to keep many cores busy. */
const SHARDS_PER_FOLD = 256;
/** Bounds the memory for a shard's predictions, which is settings × test rows. */
const MAX_TEST_ROWS = 4096;
/** What handling one rating costs, apart from its item's rater list. */
const COST_PER_RATING = 10;

/**
 * Cuts every fold into shards of similar cost. The cuts depend on the study alone and tallies are
 * added in this order, so results are the same to the last bit on any number of threads.
 */
export function planShards(study: Study, basis: Basis, maxTestRows = MAX_TEST_ROWS): Shard[] {
  const { users, userCount } = orient(study.ratings, basis);
  const sample = skippingSample(study, { basis });
  const all = costPerUser(study.ratings, basis);
  const costs = sample ? all.costs.map((cost, user) => cost * sample.includes[user]) : all.costs;
  const total = sample ? costs.reduce((sum, cost) => sum + cost, 0) : all.total;
  const target = Math.max(MIN_COST, total / SHARDS_PER_FOLD);

  return study.folds.flatMap((_, fold) => {
    const testRows = scoredRows(study, fold);
    // A message would copy all of an unshared array behind a view.
    const rows = inSharedMemory(
      basis === 'user' ? testRows : sortByKey(testRows, users, userCount),
    );
    const shards: Shard[] = [];
    for (let to = 0, end = 0; to < userCount;) {
      const from = to;
      const start = end;
      let cost = 0;
      for (; to < userCount && cost < target && end - start < maxTestRows; to++) {
        cost += costs[to];
        while (end < rows.length && users[rows[end]] === to) end++;
      }
      shards.push({ fold, basis, from, to, testRows: rows.subarray(start, end), cost });
    }
    return shards;
  });
}

/** The shard's fold with no users. All that an engine spends on it goes to preparing the fold. */
export function emptied(shard: Shard): Shard {
  return { ...shard, to: shard.from, testRows: new Int32Array(0), cost: 0 };
}

interface Costs {
  readonly costs: Float64Array;
  readonly total: number;
  readonly highest: number;
}

const knownCosts = { user: new WeakMap<Ratings, Costs>(), item: new WeakMap<Ratings, Costs>() };

/** The length of each user's rater lists, over all the ratings, and a little more. It is found once. */
export function costPerUser(ratings: Ratings, basis: Basis): Costs {
  const costs = knownCosts[basis].get(ratings) ?? findCosts(orient(ratings, basis));
  knownCosts[basis].set(ratings, costs);
  return costs;
}

function findCosts({ users, items, userCount, itemCount }: Ratings): Costs {
  const raterCounts = countEach(items, itemCount);
  const costs = new Float64Array(userCount);
  addCosts(users, items, raterCounts, costs);
  let total = 0;
  let highest = 0;
  for (let user = 0; user < userCount; user++) {
    total += costs[user];
    highest = Math.max(highest, costs[user]);
  }
  return { costs, total, highest };
}

function addCosts(
  users: Int32Array,
  items: Int32Array,
  raterCounts: Int32Array,
  costs: Float64Array,
) {
  for (let row = 0; row < users.length; row++) {
    costs[users[row]] += raterCounts[items[row]] + COST_PER_RATING;
  }
}
