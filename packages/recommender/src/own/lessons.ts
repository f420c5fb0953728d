import {
  type Hints,
  hintsWhere,
  type RatingTable,
  seededRandom,
  shuffle,
  tableBefore,
  withHints,
} from '@sparsecf/core';
import {
  Ids,
  matrixOf,
  OWN_FEATURES,
  OwnDescriber,
  type OwnRecipe,
  repeatsIn,
  Store,
} from '@sparsecf/serve';
import { entriesOf, lowerBound, sharedArray } from '@sparsecf/sparse';
import type { Lessons } from '../lists/lessons.ts';

/** Bounds a trial's work. */
const MOST_ROWS = 60_000;
/** A user with more items would crowd out the others. */
const LONGEST_USER = 2000;

interface OwnTrial {
  readonly table: RatingTable;
  readonly hints: Hints | undefined;
  readonly recipe: OwnRecipe;
  readonly cut: number;
  readonly seed: number;
}

/** Each user's own items as they were before the cut, and which they bought in the horizon after it. */
export function runOwnTrial({ table, hints, recipe, cut, seed }: OwnTrial): Lessons {
  const earlier = hints && hintsWhere(hints, (row) => (hints.times?.[row] ?? -Infinity) < cut);
  const past = withHints(tableBefore(table, cut), earlier);
  const ids = { user: Ids.of(past.userIds), item: Ids.of(past.itemIds) };
  const rules = { scale: { min: 1, max: 1 }, threshold: 1 };
  const store = new Store(matrixOf(past, past.times), ids, rules, repeatsIn(past));
  const describer = new OwnDescriber(store, recipe);

  const width = OWN_FEATURES.length;
  const room = MOST_ROWS + LONGEST_USER + 1;
  const [features, gains] = [
    sharedArray(Float32Array, room * width),
    sharedArray(Float32Array, room),
  ];
  const items = sharedArray(Int32Array, room).fill(-1);
  const [users, starts]: number[][] = [[], [0]];
  const purchases = purchasesIn(table, cut, cut + (recipe.horizon as number));
  for (const buyer of shuffle(Int32Array.from(purchases.keys()), seededRandom(seed))) {
    const from = starts[users.length];
    if (from > MOST_ROWS) break;
    const user = store.find('user', table.userIds[buyer]);
    const keys = user >= 0 && entriesOf(store.user.rows, user).keys;
    if (!keys || keys.length > LONGEST_USER) continue;
    features.set(describer.describe(user), from * width);
    items.set(keys, from);
    const bought = purchases.get(buyer) as number[];
    for (const item of bought.map((one) => store.find('item', table.itemIds[one]))) {
      const place = lowerBound(keys, item);
      // One who buys much has more to teach, but not in proportion.
      gains[from + (keys[place] === item ? place : keys.length)] += 1 / Math.sqrt(bought.length);
    }
    users.push(user);
    starts.push(from + keys.length + 1);
  }
  const counts = sharedArray(Uint8Array, room).fill(1);
  return {
    users: Int32Array.from(users),
    starts: Int32Array.from(starts),
    items,
    features,
    gains,
    counts,
  };
}

/** Each user's items that have an event in the period. */
function purchasesIn({ users, items, events }: RatingTable, from: number, to: number) {
  const { starts, times } = events as Required<NonNullable<typeof events>>;
  const purchases = new Map<number, number[]>();
  for (let row = 0; row < users.length; row++) {
    const own = times.subarray(starts[row], starts[row + 1]);
    if (!own.some((time) => time >= from && time <= to)) continue;
    purchases.getOrInsert(users[row], []).push(items[row]);
  }
  return purchases;
}
