import {
  countMarked,
  type Rows,
  rowsWhere,
  selectNumbers,
  trainingMask,
} from '../preparing/rows.ts';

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
  readonly values: Float64Array;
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

function levelsOf(ascending: Float64Array): Level[] {
  const levels: Level[] = [];
  for (let start = 0, end = 1; end <= ascending.length; end++) {
    if (ascending[end] === ascending[start]) continue;
    levels.push({ rating: ascending[start], count: end - start });
    start = end;
  }
  return levels;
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
  const values = selectNumbers(
    table.values,
    rowsWhere(mask.length, (row) => mask[row]),
  ).sort();
  const isUnknown = (row: number) => !perUser[table.users[row]] || !perItem[table.items[row]];
  return {
    values,
    levels: levelsOf(values),
    perUser: perUser.filter(Boolean).sort(),
    perItem: perItem.filter(Boolean).sort(),
    constantRaters: countConstantRaters(rows, mask, perUser),
    ids: [table.userIds, table.itemIds],
    testRatings: testRows.length,
    unknownInTest: testRows.filter(isUnknown).length,
  };
}
