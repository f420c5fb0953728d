import { describeSetting } from '@sparsecf/core';
import type { PredictionCheck, WrongPrediction } from '@sparsecf/harness';
import { grouped, table, wrap } from './text.ts';

/** More voters than this are cut to the first and the last, since a difference is often at K. */
const MAX_VOTERS = 8;

/** How many predictions differ, and the neighbours behind the first few. */
export function formatPredictionCheck(check: PredictionCheck): string {
  const { setting, tested, tolerance, differing, largestGap, ties, first } = check;
  const gap = `the largest gap is ${Number(largestGap.toPrecision(2))}`;
  if (check.passed) {
    return `${describeSetting(setting)}\nAll ${grouped(tested)} predictions agree within ${tolerance}; ${gap}.`;
  }
  const { value, coverage, missing } = differing;
  const summary = [
    describeSetting(setting),
    `${grouped(value + coverage + missing)} of ${grouped(tested)} predictions DIFFER.`,
    value > 0 && `  ${grouped(value)} by more than ${tolerance}; ${gap}`,
    coverage > 0 &&
      `  ${grouped(coverage)} covered on one side only (leave a prediction empty if nobody votes)`,
    missing > 0 && `  ${grouped(missing)} with no row in the file`,
    ties.found > 0 &&
      wrap(
        `In ${ties.found} of the first ${ties.examined}, K cuts through equally similar candidates. ` +
          'sparsecf takes those with more co-items first, then with more ratings, then by id.',
      ),
  ].filter(Boolean);
  return [summary.join('\n'), ...first.map(describeWrong)].join('\n\n');
}

function describeWrong({
  user,
  item,
  expected,
  actual,
  voters,
  isTiedAtK,
}: WrongPrediction): string {
  const shown = (value: WrongPrediction['actual']) =>
    value === 'missing' ? 'no row' : (value ?? 'not covered');
  const rows = voters.map(({ id, similarity, coItems, rating }, place) =>
    [place + 1, id, similarity.toFixed(9), coItems, rating].map(String),
  );
  if (rows.length > MAX_VOTERS) {
    rows.splice(MAX_VOTERS / 2, rows.length - MAX_VOTERS, ['…', '', '', '', '']);
  }
  return [
    `User ${user}, item ${item}: expected ${shown(expected)}, found ${shown(actual)}${isTiedAtK ? ' (a tie at K)' : ''}`,
    rows.length > 0
      ? table([['#', 'voter', 'similarity', 'co-items', 'rating'], ...rows], 2)
      : 'Nobody votes.',
  ].join('\n');
}
