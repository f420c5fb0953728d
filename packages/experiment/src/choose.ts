import { type DensityClass, limitOf } from '@sparsecf/core';
import type { SweepDetail } from './details/types.ts';
import { byFamily } from './families.ts';
import type { Result } from './results.ts';

/** An acceptable setting has at least this share of the highest coverage. From paper 1. */
export const COVERAGE_SHARE = 0.95;
/** A near-optimal one is acceptable, with an MAE at most this far above the lowest acceptable. */
export const MAE_MARGIN = 0.005;

/** Paper 1's advice. It has none for dense data. */
export const PAPER_K: Readonly<Partial<Record<DensityClass, number>>> = {
  sparse: 250,
  'very-sparse': 1000,
  'extremely-sparse': 1500,
};

/** Keeps a figure that is on a boundary from falling off it by rounding. */
const NOISE = 1e-12;
const SAME_MAE = 1e-9;

export interface Choice {
  readonly nearOptimal: Result[];
  readonly recommended: Result | null;
}

/** The results that cover something, and at least 95% of what the best of them does. */
export function acceptableOf(results: readonly Result[]): (Result & { mae: number })[] {
  const scored = results.filter(
    (result): result is Result & { mae: number } => result.mae !== null,
  );
  const highestCoverage = Math.max(...scored.map(({ coverage }) => coverage));
  return scored.filter(({ coverage }) => coverage >= COVERAGE_SHARE * highestCoverage - NOISE);
}

export function smallestAcceptableK(results: readonly Result[]): SweepDetail['smallestK'] {
  const acceptable = new Set<Result>(acceptableOf(results));
  return byFamily(results).map((family) => {
    const { k, ...setting } = family[0].setting;
    return { setting, k: family.find((result) => acceptable.has(result))?.setting.k ?? null };
  });
}

/** Of the near-optimal: the fewest neighbours, the smallest K, the lowest MAE, the first listed. */
export function choose(results: readonly Result[]): Choice {
  const acceptable = acceptableOf(results);
  const lowestMae = Math.min(...acceptable.map(({ mae }) => mae));
  const nearOptimal = acceptable.filter(({ mae }) => mae <= lowestMae * (1 + MAE_MARGIN) + NOISE);

  const fewest = lowestBy(nearOptimal, ({ neighbours }) => neighbours, 0);
  const smallest = lowestBy(fewest, ({ setting }) => limitOf(setting.k), 0);
  return { nearOptimal, recommended: lowestBy(smallest, ({ mae }) => mae, SAME_MAE)[0] ?? null };
}

function lowestBy<T>(all: readonly T[], figureOf: (one: T) => number, tolerance: number): T[] {
  const lowest = Math.min(...all.map(figureOf));
  return all.filter((one) => figureOf(one) <= lowest + tolerance);
}
