// What a sweep tried and what it chose, in sentences.
import { COVERAGE_SHARE } from '@sparsecf/core';
import { MARGIN } from '@sparsecf/experiment';
import { flagsOf } from '../names.ts';
import { describeSplit } from '../shape.ts';
import { counted, percent } from '../text.ts';
import type { SweepView } from './view.ts';

const NO_CHOICE = {
  rating:
    'No setting is recommended, because none covers any test rating: nobody who rated a test item ' +
    'is a neighbour of its user. Only the baselines can predict here.',
  ranking: 'No setting is recommended, because no user has a liked item among their test rows.',
};

export function describeRun({
  sweep: { task, results, split, sample, seconds },
}: SweepView): string[] {
  const elapsed = (seconds.reading + seconds.evaluating).toFixed(1);
  return [
    `Tried ${counted(results.length, 'setting')} on ${describeSplit(split)} in ${elapsed} s.`,
    ...(sample
      ? [`Every metric is estimated from a sample of ${counted(sample.users, 'user')}.`]
      : []),
    ...(sample && task === 'ranking'
      ? ['Catalogue coverage counts their lists alone, so it is too low.']
      : []),
  ];
}

export function highestCoverage({ column }: SweepView, results: readonly object[]): number {
  return Math.max(...results.map((result) => column('coverage').valueIn(result) ?? 0));
}

function describeOutcome({ sweep, task, column, expected, isHeldOut }: SweepView): string {
  const metrics = [task.objective, task.paired[1]].map(
    (name) => `${column(name).label} ${column(name).show(expected(name))}`,
  );
  if (sweep.validation)
    return `It was chosen on the validation rows, and has ${metrics.join(' and ')} on the test rows.`;
  return isHeldOut
    ? `Expect ${metrics.join(' and ')}, as on users who had no part in the choice.`
    : `It has ${metrics.join(' and ')}.`;
}

/** Why the recommended setting is, if there was a choice. */
function describeRule(view: SweepView): string[] {
  const { sweep, task, results, column } = view;
  if (results.length === 1) return [];
  const { label, better } = column(task.objective);
  const near = `within ${100 * MARGIN}% of the ${better === 'lower' ? 'lowest' : 'highest'} ${label}`;
  const rule =
    task.name === 'rating'
      ? `at least ${100 * COVERAGE_SHARE}% of the highest coverage (${percent(highestCoverage(view, sweep.validation ?? results))}), and ${near} that such settings reach`
      : near;
  const { length } = sweep.nearOptimal;
  return [
    length === 1
      ? `It is the only near-optimal setting: ${rule}.`
      : `It stores the fewest neighbours of the ${length} near-optimal settings: ${rule}.`,
  ];
}

/** A line with the setting, and a paragraph on it. Without a setting, only the paragraph. */
export function describeChoice(view: SweepView): string[] {
  if (!view.recommended) return [NO_CHOICE[view.task.name]];
  return [
    `Best neighbourhood setting: ${flagsOf(view.recommended.setting)}`,
    [describeOutcome(view), ...describeRule(view)].join(' '),
  ];
}
