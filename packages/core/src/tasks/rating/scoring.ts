import { countEach, gatheredNumbers, indices, sortByKey, startsOf } from '@sparsecf/sparse';
import { BASELINE_NAMES, type Baselines, predictBaselines } from '../../ratings/baselines.ts';
import type { Shard } from '../../splits/shards.ts';
import { goodFrom, PARTS, type Study } from '../../splits/study.ts';
import { emptyGroupSums, type GroupSums, type ShardTally } from '../tally.ts';
import { RATING_SUMS, sumErrors, type TestRatings } from './metrics.ts';
import type { Predictions, ShardPredictions } from './predictions.ts';

export const RATING_GROUP_SUMS = ['tested', 'covered', 'absoluteError', 'absoluteErrorAll'];

/** Compares predictions with the test ratings. */
export function scoreShard(
  study: Study,
  { testRows }: Shard,
  baselines: Baselines,
  { settings, work = 0 }: ShardPredictions,
): ShardTally {
  const predicted = predictBaselines(baselines, study, testRows);
  const rows = [
    ...settings,
    ...BASELINE_NAMES.map((name) => ({ ratings: predicted[name], neighbours: 0 })),
  ];
  const tests = {
    actual: gatheredNumbers(study.ratings.values, testRows),
    fallback: predicted.bias,
    lowestGood: goodFrom(study.threshold),
  };
  const sums = new Float64Array(rows.length * RATING_SUMS.length);
  for (const [row, { ratings, neighbours }] of rows.entries()) {
    sums.set(Object.values(sumErrors(ratings, tests, neighbours)), row * RATING_SUMS.length);
  }
  const byTest = (byUser: Int32Array) => testRows.map((row) => byUser[study.ratings.users[row]]);
  return {
    sums,
    listed: new Uint8Array(0),
    partSums: study.parts ? sumByPart(byTest(study.parts), rows, tests) : new Float64Array(0),
    groupings: (study.groupings ?? []).map((groupOf) => sumByGroup(byTest(groupOf), rows, tests)),
    work,
    ...(study.keepsAnswers && { answers: Float64Array.from(settings[0].ratings) }),
  };
}

/** Puts the test ratings in order of part, so that each part is one stretch of them. */
function sumByPart(partOf: Int32Array, rows: readonly Predictions[], tests: TestRatings) {
  const order = sortByKey(indices(partOf.length), partOf, PARTS);
  const starts = startsOf(countEach(partOf, PARTS));
  const ordered = new Float64Array(order.length);
  const parts = Array.from({ length: PARTS }, (_, part) => {
    const own = order.subarray(starts[part], starts[part + 1]);
    return {
      predicted: ordered.subarray(starts[part], starts[part + 1]),
      actual: gatheredNumbers(tests.actual, own),
      fallback: gatheredNumbers(tests.fallback, own),
      lowestGood: tests.lowestGood,
    };
  });
  const sums = new Float64Array(rows.length * PARTS * RATING_SUMS.length);
  let at = 0;
  for (const { ratings } of rows) {
    gatheredNumbers(ratings, order, ordered);
    for (const part of parts) {
      sums.set(Object.values(sumErrors(part.predicted, part, 0)), at);
      at += RATING_SUMS.length;
    }
  }
  return sums;
}

function sumByGroup(
  groupOf: Int32Array,
  rows: readonly Predictions[],
  { actual, fallback }: TestRatings,
): GroupSums {
  const width = RATING_GROUP_SUMS.length;
  const { groups, sums, places } = emptyGroupSums(groupOf, rows.length * width);
  for (const [row, { ratings }] of rows.entries()) {
    for (let i = 0; i < actual.length; i++) {
      const at = (row * groups.length + places[i]) * width;
      const isCovered = !Number.isNaN(ratings[i]);
      const error = Math.abs((isCovered ? ratings[i] : fallback[i]) - actual[i]);
      sums[at]++;
      sums[at + 1] += +isCovered;
      sums[at + 2] += isCovered ? error : 0;
      sums[at + 3] += error;
    }
  }
  return { groups, sums };
}
