// Paired comparisons: two methods on the same test rows, with intervals clustered by user.
import { type AnySetting, AXES, type Axis, describeSetting, type Task } from '@sparsecf/core';
import { acceptableOf, lossOf, type Scored } from '../choose.ts';
import { CLUSTERS } from '../clusters.ts';
import type { Totals } from '../totals.ts';
import { clusteredMean, ratioSums, within } from './intervals.ts';

/** Settings that choose the same neighbours differ by this at most, from the order of adding. */
const ROUNDING = 1e-9;

/**
 * The second's paired metrics minus the first's, and which is clearly better: 0, 1 or neither. The
 * intervals are corrected as one of a family of `comparisons`, in which each metric counts.
 */
export function pairedDifference(task: Task, pair: readonly Totals[], comparisons: number) {
  const estimates = task.paired.map((name) => {
    const [[before, counts], [after]] = pair.map(({ groups }) =>
      ratioSums(task, groups[CLUSTERS], name),
    );
    const changes = after.map((sum, group) => sum - before[group]);
    const { max = Infinity } = task.metrics[name];
    const estimate = clusteredMean(changes, counts, task.paired.length * comparisons);
    return within(estimate, -max, max) ?? { value: 0, interval: null };
  });
  const [low, high] = estimates[0].interval ?? [0, 0];
  const higher = low > ROUNDING ? 1 : high < -ROUNDING ? 0 : undefined;
  const prefersHigher = task.metrics[task.paired[0]].better === 'higher';
  return {
    differences: Object.fromEntries(task.paired.map((name, i) => [name, estimates[i]])),
    better: higher === undefined || prefersHigher ? higher : 1 - higher,
  };
}

/**
 * For each axis that has several values, those values against each other. Selectors meet in every
 * pair; on another axis, each value meets the one that does best.
 */
export function compareAxes(
  task: Task,
  results: readonly Scored[],
  totalsOf: (setting: AnySetting) => Totals,
) {
  const named = new Map(results.map(({ setting }) => [describeSetting(setting), setting]));
  // Otherwise a setting that covers almost nothing could win, on the strength of the baseline.
  const acceptable = new Set(acceptableOf(results));
  const loss = (result: Scored) => lossOf(task, result, task.paired[0]);
  const byMerit = results.toSorted(
    (a, b) => +acceptable.has(b) - +acceptable.has(a) || loss(a) - loss(b),
  );

  function compareOn(axis: Axis) {
    const values = [...new Set(results.map(({ setting }) => setting[axis]))];
    const pairCount = (values.length * (values.length - 1)) / 2;
    const leader = byMerit[0].setting[axis];
    const pairs =
      axis === 'selector'
        ? values.flatMap((first, i) => values.slice(i + 1).map((second) => [first, second]))
        : values.filter((value) => value !== leader).map((value) => [leader, value]);
    const having = (all: readonly Scored[], value: unknown) =>
      all.map(({ setting }) => setting).filter((setting) => setting[axis] === value);

    function difference(settings: AnySetting[], comparisons: number) {
      const { differences, better } = pairedDifference(task, settings.map(totalsOf), comparisons);
      const winner = better === undefined ? null : String(settings[better][axis]);
      return { settings, ...differences, better: winner };
    }

    return pairs.map(([first, second]) => {
      const twins = having(results, first).flatMap((setting) => {
        const twin = named.get(describeSetting({ ...setting, [axis]: second }));
        return twin ? [[setting, twin]] : [];
      });
      // A selector must not win by settings that the other was never tried with.
      const common = new Set(axis === 'selector' ? twins.flat() : []);
      const rivals = byMerit.filter(({ setting }) => common.size === 0 || common.has(setting));
      const [firsts, seconds] = [having(rivals, first), having(rivals, second)];
      return {
        axis,
        values: [String(first), String(second)],
        // The very rows that compare them picked them, so every pair that could have been picked counts.
        atBest: difference([firsts[0], seconds[0]], pairCount * firsts.length * seconds.length),
        likeForLike: twins.map((pair) => difference(pair, pairCount * twins.length)),
      };
    });
  }

  return {
    contests: compareOn('selector').map(({ axis, values, ...rest }) => ({
      selectors: values,
      ...rest,
    })),
    comparisons: AXES.filter((axis) => axis !== 'selector').flatMap(compareOn),
  };
}
