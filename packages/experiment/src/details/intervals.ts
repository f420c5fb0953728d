import type { Task } from '@sparsecf/core';
import { studentt } from 'jstat';
import type { Estimated } from '../results/types.ts';

/** An interval misses this often; a family of corrected intervals has any miss at most this often. */
const RISK = 0.05;

/**
 * Σ sums / Σ counts, such as an error per rating, from each cluster's sum and count. The interval
 * takes clusters as independent, and assumes nothing of the ratings within one. With G clusters,
 *
 *   variance = G / (G − 1) · Σ (sum − value · count)² / (Σ counts)²,
 *
 * and t has G − 1 degrees of freedom. Bonferroni's correction shares the risk among `comparisons`.
 */
export function clusteredMean(
  sums: Float64Array,
  counts: Float64Array,
  comparisons = 1,
): Estimated | null {
  let [clusters, sum, count] = [0, 0, 0];
  for (let g = 0; g < counts.length; g++) {
    clusters += +(counts[g] > 0);
    sum += sums[g];
    count += counts[g];
  }
  if (clusters === 0) return null;
  const value = sum / count;
  if (clusters === 1) return { value, interval: null };

  let squares = 0;
  for (let g = 0; g < counts.length; g++) squares += (sums[g] - value * counts[g]) ** 2;
  const standardError = Math.sqrt((clusters / (clusters - 1)) * squares) / count;
  const reach = -studentt.inv(RISK / 2 / comparisons, clusters - 1) * standardError;
  return { value, interval: [value - reach, value + reach] };
}

/** Each group's part and whole of a metric that is a ratio. `groups` is one of a `Totals`. */
export function ratioSums(task: Task, groups: Float64Array, name: string): Float64Array[] {
  const width = task.groupSums.length;
  return (task.metrics[name].ratio ?? []).map((sum) => {
    const offset = task.groupSums.indexOf(sum);
    return new Float64Array(groups.length / width).map(
      (_, group) => groups[group * width + offset],
    );
  });
}

/** The part of an interval that lies between the bounds, as the true value does. */
export function within(estimate: Estimated | null, min: number, max: number): Estimated | null {
  if (!estimate?.interval) return estimate;
  const [low, high] = estimate.interval;
  return { value: estimate.value, interval: [Math.max(min, low), Math.min(max, high)] };
}
