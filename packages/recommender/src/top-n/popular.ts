import { indices, sortByKey } from '@sparsecf/core';

/** `items` by their whole-number `counts`, highest first. Equal ones keep their order. */
export function mostFirst(items: Int32Array, counts: Int32Array): Int32Array {
  const most = counts.reduce((a, b) => Math.max(a, b), 0);
  const shortfalls = counts.map((count) => most - count);
  return sortByKey(indices(items.length), shortfalls, most + 1).map((place) => items[place]);
}

/** Popularity is a multiple of ½. */
export function byPopularity(items: Int32Array, popularity: Float64Array): Int32Array {
  return mostFirst(
    items,
    items.map((item) => 2 * (popularity[item] ?? 0)),
  );
}
