import { runInThisContext } from 'node:vm';
import { type Measure, type Resolved, roundSimilarity, type Selector } from '@sparsecf/core';
import type { CoRatings } from './co-ratings.ts';
import { NO_TIER, type Workspace } from './workspace.ts';

/**
 * Applies a measure and the selector to the slots `from` … `to` − 1. The candidates among them join
 * the `memberCount` members; the result is the new count.
 */
export type RateSlots = (measure: Measure, from: number, to: number, memberCount: number) => number;

/** This is compiled from its own text, so all that it uses comes in through its parameters. */
function createRateSlots(
  workspace: Workspace,
  coRatings: CoRatings,
  chosen: Resolved<Selector>,
  imports: { round: typeof roundSimilarity; noTier: number },
): RateSlots {
  return function rateSlots(measure, from, to, memberCount) {
    const { others, coItems, sums, weights, keys, members, tiers } = workspace;
    const { load, xSpace, ySpace } = coRatings;
    const { component: selector, parameters } = chosen;
    const { round, noTier } = imports;
    const { counts } = workspace.index;
    const { user } = workspace.current;
    const userCount = counts[user];
    const candidate = { similarity: Number.NaN, coItems: 0, userCount, otherCount: 0 };
    const population = counts.length;
    // `| 0` and `+` tell V8 to keep these numbers in registers, unboxed.
    let end = memberCount | 0;
    for (let slot = from | 0; slot < to; slot++) {
      const other = others[slot];
      const n = coItems[slot];
      const otherCount = counts[other];
      let weight: number;
      if (n === 0) {
        weight = 0;
      } else if ('fromCounts' in measure) {
        weight = +measure.fromCounts({ user, other, n, userCount, otherCount });
      } else if ('fromSums' in measure) {
        const xy = sums[3 * slot];
        const xx = sums[3 * slot + 1];
        const yy = sums[3 * slot + 2];
        weight = +measure.fromSums({ user, other, n, userCount, otherCount, xy, xx, yy });
      } else {
        const x = xSpace.ofLength(n);
        const y = ySpace.ofLength(n);
        load(slot, x, y);
        weight = +measure.fromRatings({ user, other, n, userCount, otherCount, x, y });
      }

      const similarity = round(weight);
      candidate.similarity = similarity;
      candidate.coItems = n;
      candidate.otherCount = otherCount;
      if (similarity > 0 && (selector.admits?.(candidate, parameters) ?? true)) {
        weights[slot] = weight;
        keys[3 * slot] = selector.priority(candidate, parameters);
        keys[3 * slot + 1] = similarity;
        keys[3 * slot + 2] = n * population - other;
        members[end++] = slot;
      } else {
        weights[slot] = 0;
        tiers[slot] = noTier;
      }
    }
    return end;
  };
}

const copies = new Map<string, typeof createRateSlots>();

/**
 * The loop above, compiled anew for each `pairing` of similarity and selector. V8 inlines a call only
 * where it has seen one callee; in a shared loop, every pair would cost calls and allocations.
 */
export function rateSlotsFor(
  pairing: string,
  workspace: Workspace,
  coRatings: CoRatings,
  selector: Resolved<Selector>,
): RateSlots {
  // The number keeps V8 from finding the text in its cache and sharing the code after all.
  const copy = copies.get(pairing) ?? runInThisContext(`(${createRateSlots}) // ${copies.size}`);
  copies.set(pairing, copy);
  return copy(workspace, coRatings, selector, { round: roundSimilarity, noTier: NO_TIER });
}
