import { describeSetting, type Setting } from '@sparsecf/core';
import { acceptableOf } from '../choose.ts';
import type { Result } from '../results.ts';
import { clusteredMean } from './intervals.ts';
import type { Totals } from './totals.ts';
import type { Estimated, PairedDifference, SelectorContest } from './types.ts';

/** Selectors that choose the same voters differ by this at most, from the order of adding. */
const ROUNDING = 1e-9;

/**
 * Every selector against every other, on the same test ratings. The like-for-like intervals, of
 * error and of coverage, are corrected as one family. The best settings are picked by the very
 * ratings that then compare them, so their intervals are corrected for every pair that could have
 * been picked.
 */
export function contestsOf(
  results: readonly Result[],
  totals: ReadonlyMap<Setting, Totals>,
  tested: Float64Array,
): SelectorContest[] {
  const selectors = [...new Set(results.map(({ setting }) => setting.selector))];
  const pairs = selectors.flatMap((a, i) => selectors.slice(i + 1).map((b) => [a, b] as const));
  const each = results.length / selectors.length;

  function difference(first: Setting, second: Setting, comparisons: number): PairedDifference {
    const [before, after] = [totals.get(first), totals.get(second)] as Totals[];
    const of = (field: keyof Totals) => {
      const sums = after[field].map((sum, g) => sum - before[field][g]);
      return clusteredMean(sums, tested, 2 * comparisons) as Estimated;
    };
    const maeAll = of('absoluteErrorAll');
    const [low, high] = maeAll.interval ?? [0, 0];
    const better = high < -ROUNDING ? second.selector : low > ROUNDING ? first.selector : null;
    return { settings: [first, second], maeAll, coverage: of('covered'), better };
  }

  const named = new Map(results.map(({ setting }) => [describeSetting(setting), setting]));
  const resultsOf = (selector: string) =>
    results.filter((one) => one.setting.selector === selector);
  // Otherwise a setting that covers almost nothing could win, on the strength of the baseline.
  const acceptable = new Set<Result>(acceptableOf(results));
  const byMerit = (a: Result, b: Result) =>
    +acceptable.has(b) - +acceptable.has(a) || a.maeAll - b.maeAll;
  const bestOf = (selector: string) => resultsOf(selector).sort(byMerit)[0].setting;
  return pairs.map(([first, second]) => ({
    selectors: [first, second],
    atBest: difference(bestOf(first), bestOf(second), pairs.length * each ** 2),
    likeForLike: resultsOf(first).map(({ setting }) => {
      const twin = named.get(describeSetting({ ...setting, selector: second })) as Setting;
      return difference(setting, twin, pairs.length * each);
    }),
  }));
}
