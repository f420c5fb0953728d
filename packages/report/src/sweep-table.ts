import { limitOf, type Setting } from '@sparsecf/core';
import type { BaselineResult, Result, SweepResult } from '@sparsecf/experiment';
import { figure, grouped, percent, table } from './text.ts';

/** A grid up to this size is shown whole. */
const MAX_ROWS = 12;
const MAX_FAMILIES = 6;

export const BASELINE_LABELS: Readonly<Record<BaselineResult['name'], string>> = {
  bias: 'bias baseline',
  'user-mean': 'user mean',
  'global-mean': 'global mean',
};

/** The parts of a setting besides K that are worth naming: those that are not the defaults. */
export function namedParts({ similarity, selector, scope, basis, formula }: Setting) {
  return Object.entries({
    similarity,
    ...(selector !== 'similarity' && { selector }),
    ...(scope !== 'global' && { scope }),
    ...(basis !== 'user' && { basis }),
    formula,
  });
}

function familyOf(setting: Setting): string {
  return namedParts(setting)
    .map(([, value]) => value)
    .join(' ');
}

/** The settings that matter beside the baselines, and a legend. */
export function sweepTable(sweep: SweepResult): string[] {
  const { results, recommended, baselines } = sweep;
  const keyOf = (setting: Setting) => `${familyOf(setting)} ${setting.k}`;
  const nearKeys = new Set(sweep.nearOptimal.map(keyOf));
  const isNear = ({ setting }: Result) => nearKeys.has(keyOf(setting));
  const isRecommended = ({ setting }: Result) =>
    recommended !== null && keyOf(setting) === keyOf(recommended.setting);
  const rowOf = (result: Result, ks: string) => [
    `${isRecommended(result) ? '*' : isNear(result) ? '+' : ' '} ${familyOf(result.setting)}`,
    ks,
    percent(result.coverage),
    ...[result.mae, result.rmse, result.f1, result.maeAll, result.rmseAll].map(figure),
    grouped(result.neighbours),
  ];

  const whole = results.length <= MAX_ROWS;
  const families = whole ? results.map((result) => [result]) : byFamily(results.filter(isNear));
  const shown = whole
    ? families
    : families
        .sort(
          (a, b) =>
            +isRecommended(b[0]) - +isRecommended(a[0]) || a[0].neighbours - b[0].neighbours,
        )
        .slice(0, MAX_FAMILIES);
  const rows = [
    ['  setting', 'K', 'coverage', 'MAE', 'RMSE', 'F1', 'MAE all', 'RMSE all', 'neighbours'],
    ...shown.map((family) => rowOf(family[0], rangeOf(family))),
    ...baselines.map(({ name, mae, rmse }) => [
      ...[`  ${BASELINE_LABELS[name]}`, '', percent(1), '', '', ''],
      ...[figure(mae), figure(rmse), ''],
    ]),
  ];
  const hidden = families.length - shown.length;
  return [
    table(rows, 1),
    '',
    `* recommended  + near-optimal${hidden > 0 ? ` (and ${hidden} more)` : ''}` +
      (whole ? '' : '. A range of K shows the figures of its smallest.'),
    'MAE, RMSE and F1 are over the covered ratings; "all" adds the bias baseline for the others.',
  ];
}

/** Groups the results that differ only in K, each group by ascending K. */
function byFamily(results: readonly Result[]): Result[][] {
  return [...new Set(results.map(({ setting }) => familyOf(setting)))].map((family) =>
    results
      .filter(({ setting }) => familyOf(setting) === family)
      .sort((a, b) => limitOf(a.setting.k) - limitOf(b.setting.k)),
  );
}

function rangeOf(family: readonly Result[]): string {
  const ks = family.map(({ setting }) => setting.k);
  return ks.length === 1 ? String(ks[0]) : `${ks[0]}–${ks.at(-1)}`;
}
