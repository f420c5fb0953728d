import { maskWithout, sharedArray } from '@sparsecf/sparse';
import type { Basis, Ratings, Scale } from '../ratings/ratings.ts';
import type { TaskName } from '../tasks/setting.ts';

/** The rows that a fold tests, ascending. It trains on all the others. */
export interface Fold {
  readonly testRows: Int32Array;
  /** Without ratings: the training rows whose pair occurs again after the cut, or in the test file. */
  readonly repeatRows?: Int32Array;
  /** Without ratings: the table's events that are after the cut, ascending. */
  readonly testEvents?: Int32Array;
  /** The moment from which all is tested, if there is one for all users. */
  readonly cut?: number;
}

/** What an engine is opened with. It is plain data, so it can be sent to a thread as it is. */
export interface Study {
  readonly task: TaskName;
  readonly ratings: Ratings;
  readonly scale: Scale;
  /** The lowest rating that counts as good, or liked. */
  readonly threshold: number;
  /** The cut-offs N at which lists are scored. */
  readonly tops: readonly number[];
  readonly folds: readonly Fold[];
  /** If given, only these users' test ratings are scored. The folds train on the same rows. */
  readonly sample?: Sample;
  /** Ways to group the users, each giving every user's group. Tallies then have sums by group. */
  readonly groupings?: readonly Int32Array[];
  /** Each user's part, below `PARTS`. A setting chosen on the other parts is scored on this one. */
  readonly parts?: Int32Array;
  /** If a component needs them: the users' and the items' ids as JSON, in bytes that threads share. */
  readonly ids?: Uint8Array;
  /** If a component needs them: each row's time. Read them through a `Training`, which hides the tested. */
  readonly times?: Float64Array;
  /** Whether each tally also brings the first setting's `answers`. */
  readonly keepsAnswers?: boolean;
}

export const PARTS = 5;

export interface Sample {
  /** For each user, 1 or 0. */
  readonly includes: Uint8Array;
  /** The share asked for, and how many users that is. */
  readonly share: number;
  readonly users: number;
}

/** The sample, if it lets a shard skip users. A shard of items skips none. */
export function skippingSample({ sample }: Study, { basis }: { basis: Basis }) {
  return basis === 'user' ? sample : undefined;
}

/** The test rows of a fold that are scored. */
export function scoredRows({ folds, sample, ratings }: Study, fold: number): Int32Array {
  const { testRows } = folds[fold];
  return sample ? testRows.filter((row) => sample.includes[ratings.users[row]]) : testRows;
}

/** 70% of the way from min(0, lowest) to the highest rating: 3.5 on a scale of 1 to 5. */
export function defaultThreshold({ min, max }: Scale): number {
  const start = Math.min(0, min);
  return start + (7 * (max - start)) / 10;
}

/** The margin lets a prediction that is on the threshold but for rounding noise count as good. */
export function goodFrom(threshold: number): number {
  return threshold - 1e-9;
}

/** One fold that trains on everything. Ids are left behind, so it is cheap to send to a thread. */
export function unsplitStudy(ratings: Ratings, scale: Scale): Study {
  const { userCount, itemCount, users, items, values } = ratings;
  return {
    task: 'rating',
    tops: [10],
    ratings: { userCount, itemCount, users, items, values },
    scale,
    threshold: defaultThreshold(scale),
    folds: [{ testRows: new Int32Array(0) }],
  };
}

/** The rows that a fold trains on. Users and items keep their numbers. */
export function trainingRatings(study: Study, fold: number): Ratings {
  const { userCount, itemCount, users, items, values } = study.ratings;
  const trains = trainingMask(study, fold);
  const size = values.length - study.folds[fold].testRows.length;
  const kept = { users: sharedArray(Int32Array, size), items: sharedArray(Int32Array, size) };
  const keptValues = sharedArray(Float64Array, size);
  for (let row = 0, place = 0; row < trains.length; row++) {
    if (trains[row] === 0) continue;
    kept.users[place] = users[row];
    kept.items[place] = items[row];
    keptValues[place++] = values[row];
  }
  return { userCount, itemCount, ...kept, values: keptValues };
}

/** For each row, 1 if the fold trains on it and 0 if it tests it. */
export function trainingMask(study: Study, fold: number): Uint8Array {
  return maskWithout(study.ratings.values.length, study.folds[fold].testRows);
}
