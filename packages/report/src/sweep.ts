import { COVERAGE_SHARE, MAE_MARGIN, type Result, type SweepResult } from '@sparsecf/experiment';
import { breakdownSection } from './breakdown.ts';
import { contestSection } from './contests.ts';
import { formatSection } from './section.ts';
import { describeShape } from './shape.ts';
import { BASELINE_LABELS, namedParts, sweepTable } from './sweep-table.ts';
import { counted, figure, percent, wrap } from './text.ts';

/** A sweep on one screen: the data, the recommendation and its reason, and the baselines. Any detail follows. */
export function formatSweep(sweep: SweepResult): string {
  const { recommended, detail } = sweep;
  return [
    [...describeShape(sweep.dataset), ...describeRun(sweep)],
    recommended ? recommendation(sweep, recommended) : [wrap(NOTHING_COVERED)],
    sweepTable(sweep),
    recommended ? withNextStep(sweep, baselineVerdict(sweep, recommended)).map(wrap) : [],
    detail && recommended?.detail
      ? [formatSection(breakdownSection(recommended.detail, detail))]
      : [],
    ...(detail?.contests.map((one) => [formatSection(contestSection(one, detail.smallestK))]) ??
      []),
  ]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}

export const NOTHING_COVERED =
  'No setting is recommended, because none covers any test rating: nobody who rated a test item ' +
  'is a neighbour of its user. Only the baselines can predict here.';

export function describeSplit(split: SweepResult['split']): string {
  if (split.name === 'given') return 'the given test ratings';
  return `${counted(split.folds, 'fold')} (${split.name}, seed ${split.seed})`;
}

export function describeRun({ results, split, sample, seconds }: SweepResult): string[] {
  const elapsed = (seconds.reading + seconds.evaluating).toFixed(1);
  return [
    `Tried ${counted(results.length, 'setting')} on ${describeSplit(split)} in ${elapsed} s.`,
    ...(sample
      ? [`Every figure is estimated from a sample of ${counted(sample.users, 'user')}.`]
      : []),
  ];
}

/** Why the recommended setting is, if there was a choice. */
export function reasonFor({ results, nearOptimal }: SweepResult): string[] {
  if (results.length === 1) return [];
  const highest = Math.max(...results.map(({ coverage }) => coverage));
  const rule =
    `at least ${100 * COVERAGE_SHARE}% of the highest coverage (${percent(highest)}), and within ` +
    `${100 * MAE_MARGIN}% of the lowest MAE that such settings reach`;
  const reason =
    nearOptimal.length === 1
      ? `It is the only near-optimal setting: ${rule}.`
      : `It stores the fewest neighbours of the ${nearOptimal.length} near-optimal settings: ${rule}.`;
  return [reason];
}

function recommendation(sweep: SweepResult, chosen: Result): string[] {
  const flags = [...namedParts(chosen.setting), ['k', chosen.setting.k]];
  const outcome =
    `It predicts ${percent(chosen.coverage)} of the test ratings, with a mean absolute error of ` +
    `${figure(chosen.mae)}.`;
  return [
    `Recommended: ${flags.map(([flag, value]) => `--${flag} ${value}`).join(' ')}`,
    wrap([outcome, ...reasonFor(sweep)].join(' ')),
  ];
}

/** Someone whose setting lost is not left without a model to use. */
function withNextStep({ baselines }: SweepResult, verdict: string[]): string[] {
  if (verdict.length === 0 || baselines.some(({ name }) => name === 'blend')) return verdict;
  return [
    ...verdict,
    'Given no setting, fit blends the bias baseline with neighbours; --blend adds that to this table.',
  ];
}

/** Says so if a baseline or the blend does better over all test ratings. */
export function baselineVerdict({ results, baselines }: SweepResult, chosen: Result): string[] {
  return (['mae', 'rmse'] as const).flatMap((metric) => {
    const best = baselines.reduce((a, b) => (b[metric] < a[metric] ? b : a));
    const loses = (result: Result) => result[`${metric}All`] > best[metric] + 1e-9;
    if (!loses(chosen)) return [];
    const beaten = results.every(loses) ? 'every setting' : 'the recommended setting';
    const whose = results.every(loses) ? ' for the recommended one' : '';
    return (
      `The ${BASELINE_LABELS[best.name]} beats ${beaten} on ${metric.toUpperCase()} over all test ` +
      `ratings: ${figure(best[metric])} against ${figure(chosen[`${metric}All`])}${whose}.`
    );
  });
}
