import { setImmediate } from 'node:timers/promises';
import type { RatingRow } from '@sparsecf/core';
import type { LoadHooks } from '../options.ts';
import type { Collector } from './collector.ts';
import { ReadError } from './read-error.ts';

/** Rows from memory are read in runs of this many, so that timers and signals get their turn. */
const ROWS_PER_TURN = 100_000;

/** Says whether the rows have ratings. Where those are optional, the first row decides. */
export async function collectRows(
  rows: Iterable<RatingRow>,
  collector: Collector,
  hooks: LoadHooks,
) {
  const { ratingColumn = 'required' } = hooks;
  let hasRatings = ratingColumn !== 'ignored';
  let position = 0;
  for (const row of rows) {
    if (position++ % ROWS_PER_TURN === 0) await setImmediate(undefined);
    hooks.signal?.throwIfAborted();
    const isRow = typeof row === 'object' && row !== null;
    const isRated = isRow && 'rating' in row;
    if (position === 1 && ratingColumn === 'optional') hasRatings = isRated;
    if (!isRow || (isRated !== hasRatings && ratingColumn !== 'ignored')) {
      const shape = hasRatings ? '{ user, item, rating }' : '{ user, item }, like the first row';
      throw new ReadError(`expected ${shape}`, position);
    }
    collector.add(row.user, row.item, hasRatings ? row.rating : 1, row.time, position);
  }
  return hasRatings;
}
