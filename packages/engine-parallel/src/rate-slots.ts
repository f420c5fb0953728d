import { runInThisContext } from 'node:vm';
import { type Measure, type Resolved, roundSimilarity, type Selector } from '@sparsecf/core';
import type { CoRatings } from './co-ratings.ts';
import { NO_TIER, type Workspace } from './workspace.ts';

/**
 * Applies a measure and the selector to the slots `from` … `to` − 1, or after a dense walk to that
 * part of `met`. The candidates among them join the `memberCount` members; the result is the new count.
 */
export type RateSlots = (measure: Measure, from: number, to: number, memberCount: number) => number;

/** This is compiled from its own text, so all that it uses comes in through its parameters. */
function createRateSlots(
  workspace: Workspace,
  { load, itemSpace, xSpace, ySpace }: CoRatings,
  { component: selector, parameters }: Resolved<Selector>,
  { round, noTier }: { round: typeof roundSimilarity; noTier: number },
): RateSlots {
  const { current, met, others, coItems, sums, weights, keys, members, tiers } = workspace;
  const { counts } = workspace.index;
  const population = counts.length;

  const slotAt = (i: number) => (current.dense === true ? met[i] : i);

  function weigh(measure: Measure, slot: number, user: number, userCount: number): number {
    const other = others[slot];
    const n = coItems[slot];
    const otherCount = counts[other];
    if ('fromCounts' in measure)
      return measure.fromCounts({ user, other, n, userCount, otherCount });
    if ('fromSums' in measure) {
      const at = (3 * slot) | 0;
      const xy = sums[at];
      const xx = sums[(at + 1) | 0];
      const yy = sums[(at + 2) | 0];
      return measure.fromSums({ user, other, n, userCount, otherCount, xy, xx, yy });
    }
    const items = itemSpace.ofLength(n);
    const x = xSpace.ofLength(n);
    const y = ySpace.ofLength(n);
    load(slot, items, x, y);
    return measure.fromRatings({ user, other, n, userCount, otherCount, items, x, y });
  }

  /** Adds the slot to the `end` members if it is a candidate, and returns how many they then are. */
  function enter(slot: number, weight: number, userCount: number, end: number): number {
    const similarity = round(weight);
    const n = coItems[slot];
    const candidate = { coItems: n, userCount, otherCount: counts[others[slot]], similarity };
    if (!(similarity > 0 && (selector.admits?.(candidate, parameters) ?? true))) {
      weights[slot] = 0;
      tiers[slot] = noTier;
      return end;
    }
    weights[slot] = weight;
    const at = (3 * slot) | 0;
    keys[at] = selector.priority(candidate, parameters);
    keys[(at + 1) | 0] = similarity;
    keys[(at + 2) | 0] = n * population - others[slot];
    members[end] = slot;
    return (end + 1) | 0;
  }

  return (measure, from, to, memberCount) => {
    const { user } = current;
    const userCount = counts[user];
    // `| 0` tells V8 to keep these numbers in registers, unboxed.
    let end = memberCount | 0;
    for (let i = from | 0; i < to; i++) {
      const slot = slotAt(i);
      end = enter(slot, weigh(measure, slot, user, userCount), userCount, end);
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
