import {
  type Basis,
  indices,
  orient,
  type Scale,
  type Study,
  sortByKey,
  startsOf,
  type Training,
  trainingMask,
} from '@sparsecf/core';
import type { Arena } from './arena.ts';

/** Lists laid end to end: list i is the entries from `starts[i]` up to `starts[i + 1]`. */
export interface Lists {
  readonly starts: Int32Array;
  /** Ascending within each list. */
  readonly keys: Int32Array;
  readonly values: Float64Array;
}

/**
 * One fold's training ratings, in shared memory. Users are renumbered in tie-break order (most
 * ratings first, then id), so that of two tied candidates the lower number wins.
 */
export interface FoldIndex {
  readonly scale: Scale;
  /** The study's number of a user → the number here. */
  readonly renumbered: Int32Array;
  readonly counts: Int32Array;
  readonly means: Float64Array;
  /** Each user's items. */
  readonly byUser: Lists;
  /** Each item's raters: the inverted index. */
  readonly byItem: Lists;
  /** 1 if all ratings are whole and none is negative, 2 if that holds for their doubles, else 0. */
  readonly stepsPerUnit: number;
}

export function buildIndex(study: Study, fold: number, basis: Basis, arena: Arena): FoldIndex {
  const { users, items, values, userCount, itemCount } = orient(study.ratings, basis);
  const trains = trainingMask(study, fold);
  const originalCounts = new Int32Array(userCount);
  const raterCounts = new Int32Array(itemCount);
  for (let row = 0; row < trains.length; row++) {
    originalCounts[users[row]] += trains[row];
    raterCounts[items[row]] += trains[row];
  }

  const { renumbered, counts } = renumber(originalCounts, arena);
  const byUser = emptyLists(counts, arena);
  const next = byUser.starts.slice();
  for (let row = 0; row < trains.length; row++) {
    if (trains[row] === 0) continue;
    const entry = next[renumbered[users[row]]]++;
    byUser.keys[entry] = items[row];
    byUser.values[entry] = values[row];
  }
  return {
    scale: study.scale,
    renumbered,
    counts,
    means: meansOf(byUser, arena),
    byUser,
    byItem: transpose(byUser, emptyLists(raterCounts, arena)),
    stepsPerUnit: stepsPerUnitOf(byUser.values),
  };
}

export function trainingOf({ scale, counts, means, byUser }: FoldIndex): Training {
  const { starts, keys, values } = byUser;
  const ratingsOf = (user: number) => ({
    items: keys.subarray(starts[user], starts[user + 1]),
    values: values.subarray(starts[user], starts[user + 1]),
  });
  return { scale, counts, means, ratingsOf };
}

function renumber(originalCounts: Int32Array, arena: Arena) {
  const userCount = originalCounts.length;
  const most = originalCounts.reduce((a, b) => Math.max(a, b), 0);
  const shortfalls = originalCounts.map((count) => most - count);
  const order = sortByKey(indices(userCount), shortfalls, most + 1);
  const renumbered = arena.zeros(Int32Array, userCount);
  const counts = arena.zeros(Int32Array, userCount);
  for (let user = 0; user < userCount; user++) {
    renumbered[order[user]] = user;
    counts[user] = originalCounts[order[user]];
  }
  return { renumbered, counts };
}

function emptyLists(sizes: Int32Array, arena: Arena): Lists {
  const starts = startsOf(sizes, arena.zeros(Int32Array, sizes.length + 1));
  const total = starts[sizes.length];
  return { starts, keys: arena.zeros(Int32Array, total), values: arena.zeros(Float64Array, total) };
}

function transpose({ starts, keys, values }: Lists, into: Lists): Lists {
  const next = into.starts.slice();
  for (let list = 0; list + 1 < starts.length; list++) {
    for (let entry = starts[list]; entry < starts[list + 1]; entry++) {
      const place = next[keys[entry]]++;
      into.keys[place] = list;
      into.values[place] = values[entry];
    }
  }
  return into;
}

function meansOf({ starts, values }: Lists, arena: Arena): Float64Array {
  const means = arena.zeros(Float64Array, starts.length - 1);
  for (let user = 0; user < means.length; user++) {
    let sum = 0;
    for (let entry = starts[user]; entry < starts[user + 1]; entry++) sum += values[entry];
    means[user] = sum / Math.max(1, starts[user + 1] - starts[user]);
  }
  return means;
}

function stepsPerUnitOf(values: Float64Array): number {
  let steps = 1;
  for (let i = 0; i < values.length; i++) {
    if (values[i] < 0 || !Number.isInteger(2 * values[i])) return 0;
    if (steps === 1 && !Number.isInteger(values[i])) steps = 2;
  }
  return steps;
}
