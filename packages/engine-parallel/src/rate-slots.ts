import { runInThisContext } from 'node:vm';
import type { Measure, ParameterValues, roundSimilarity, Selector } from '@sparsecf/core';
import type { CoRatings } from './co-ratings.ts';
import type { Overlap } from './overlap.ts';
import type { Standings } from './standings.ts';

/** All that `rateSlots` uses. It can't import anything, because it is compiled from its own text. */
export interface RatingJob {
  readonly measure: Measure;
  readonly selector: Selector;
  readonly selectorParameters: ParameterValues;
  readonly round: typeof roundSimilarity;
  readonly noTier: number;
  readonly counts: Int32Array;
  readonly overlap: Overlap;
  readonly standings: Standings;
  /** Filled in if the measure is from sums. */
  readonly sums: Float64Array;
  /** Grouped if the measure is from ratings. */
  readonly coRatings: CoRatings;
}

/**
 * Applies the similarity and the selector to `count` of `slots`. The candidates among them join
 * `standings.members` from `start` on; the result is where they end.
 */
function rateSlots(job: RatingJob, slots: Int32Array, count: number, start: number): number {
  const { measure, selector, selectorParameters, round, noTier, counts, sums, coRatings } = job;
  const { user, others, coItems } = job.overlap;
  const { weights, keys, tiers, members } = job.standings;
  const userCount = counts[user];
  let end = start;
  for (let i = 0; i < count; i++) {
    const slot = slots[i];
    const other = others[slot];
    const n = coItems[slot];
    const otherCount = counts[other];
    let weight: number;
    if ('fromCounts' in measure) {
      weight = measure.fromCounts({ user, other, n, userCount, otherCount });
    } else if ('fromSums' in measure) {
      const xy = sums[3 * slot];
      const xx = sums[3 * slot + 1];
      const yy = sums[3 * slot + 2];
      weight = measure.fromSums({ user, other, n, userCount, otherCount, xy, xx, yy });
    } else {
      coRatings.load(slot);
      const { x, y } = coRatings;
      weight = measure.fromRatings({ user, other, n, userCount, otherCount, x, y });
    }

    const similarity = round(weight);
    const candidate = { similarity, coItems: n, userCount, otherCount };
    if (similarity > 0 && (selector.admits?.(candidate, selectorParameters) ?? true)) {
      weights[slot] = weight;
      keys[4 * slot] = selector.priority(candidate, selectorParameters);
      keys[4 * slot + 1] = similarity;
      keys[4 * slot + 2] = n;
      keys[4 * slot + 3] = ~other;
      members[end++] = slot;
    } else {
      weights[slot] = 0;
      tiers[slot] = noTier;
    }
  }
  return end;
}

export type RateSlots = typeof rateSlots;

const copies = new Map<string, RateSlots>();

/**
 * A copy of `rateSlots` for one pairing of similarity and selector. V8 inlines a call only where it
 * has seen a single callee; in a shared loop, every pair would cost two calls and four allocations.
 */
export function rateSlotsFor(pairing: string): RateSlots {
  // The number keeps V8 from finding the text in its cache and sharing the code after all.
  const copy = copies.get(pairing) ?? runInThisContext(`(${rateSlots}) // ${copies.size}`);
  copies.set(pairing, copy);
  return copy;
}
