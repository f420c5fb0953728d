import { signOf } from '@sparsecf/core';
import type { FoldIndex } from './fold-index.ts';

/** The sign of each centred rating. */
export interface Signs {
  /** By user. */
  readonly centres: Float64Array;
  /** By entry of `byUser` and of `byItem`. */
  readonly own: Int8Array;
  readonly theirs: Int8Array;
  /** How many of item i's ratings have sign s, at 3i + 1 + s. */
  readonly byItem: Int32Array;
}

/** Gives nothing if all ratings have the same sign. */
export function signsOf(index: FoldIndex, given: Float64Array | undefined): Signs | undefined {
  const { scale, counts } = index;
  if (given === undefined && signOf(scale.min) * signOf(scale.max) > 0) return undefined;
  const { starts, keys: items, values } = index.byUser;
  const centres = given ?? new Float64Array(counts.length);
  const own = new Int8Array(items.length);
  const theirs = new Int8Array(items.length);
  const byItem = new Int32Array(3 * index.byItem.starts.length);
  const next = index.byItem.starts.slice();
  for (let user = 0; user < counts.length; user++) {
    const centre = centres[user];
    for (let entry = starts[user]; entry < starts[user + 1]; entry++) {
      const sign = signOf(values[entry] - centre);
      own[entry] = sign;
      theirs[next[items[entry]]++] = sign;
      byItem[3 * items[entry] + 1 + sign]++;
    }
  }
  return { centres, own, theirs, byItem };
}

/** 1 if two signs are the same and not 0, or else 0. */
export function agree(a: number, b: number): number {
  return (a * b + 1) >> 1;
}
