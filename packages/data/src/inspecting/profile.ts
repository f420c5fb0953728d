import { countMarked, type Rows, trainingMask } from '../preparing/rows.ts';

/** One value of a rating, and how often it occurs. */
export interface Level {
  readonly rating: number;
  readonly count: number;
}

export interface Range {
  readonly min: number;
  /** Of an even number of values, the lower middle one. */
  readonly median: number;
  readonly max: number;
}

/** What there is to know about the training ratings. Every list is ascending. */
export interface Profile {
  readonly ratings: number;
  readonly levels: readonly Level[];
  readonly perUser: Int32Array;
  readonly perItem: Int32Array;
  /** Users with several ratings, all equal. */
  readonly constantRaters: number;
  readonly ids: readonly (readonly string[])[];
  readonly testRatings: number;
  /** Test ratings whose user or item has no training rating. */
  readonly unknownInTest: number;
}

export function rangeOf(ascending: Int32Array): Range {
  const last = ascending.length - 1;
  return { min: ascending[0], median: ascending[last >> 1], max: ascending[last] };
}

/** Ratings on a continuous scale are rounded to three digits once there are this many levels. */
const EXACT_LEVELS = 100_000;

function levelsOf(values: Float64Array, mask: Uint8Array): Level[] {
  const levels = new Map<number, { rating: number; count: number }>();
  for (let row = 0; row < values.length; row++) {
    if (!mask[row]) continue;
    const rating = levels.size < EXACT_LEVELS ? values[row] : Number(values[row].toPrecision(3));
    const level = levels.get(rating);
    if (level) level.count++;
    else levels.set(rating, { rating, count: 1 });
  }
  return [...levels.values()].sort((a, b) => a.rating - b.rating);
}

function countConstantRaters({ table }: Rows, mask: Uint8Array, perUser: Int32Array): number {
  const varies = new Uint8Array(table.userCount);
  let previous = -1;
  for (let row = 0; row < mask.length; row++) {
    if (!mask[row]) continue;
    const user = table.users[row];
    if (table.users[previous] === user && table.values[previous] !== table.values[row])
      varies[user] = 1;
    previous = row;
  }
  return perUser.filter((count, user) => count > 1 && !varies[user]).length;
}

export function profileOf(rows: Rows): Profile {
  const { table, testRows = new Int32Array() } = rows;
  const mask = trainingMask(rows);
  const perUser = countMarked(table.users, table.userCount, mask);
  const perItem = countMarked(table.items, table.itemCount, mask);
  const isUnknown = (row: number) => !perUser[table.users[row]] || !perItem[table.items[row]];
  return {
    ratings: mask.length - testRows.length,
    levels: levelsOf(table.values, mask),
    perUser: perUser.filter(Boolean).sort(),
    perItem: perItem.filter(Boolean).sort(),
    constantRaters: countConstantRaters(rows, mask, perUser),
    ids: [table.userIds, table.itemIds],
    testRatings: testRows.length,
    unknownInTest: testRows.filter(isUnknown).length,
  };
}
