import type { Ratings, Scale } from './ratings.ts';

/** The rows that a fold tests, ascending. It trains on all the others. */
export interface Fold {
  readonly testRows: Int32Array;
}

/** What an engine is opened with. It is plain data, so it can be sent to a thread as it is. */
export interface Study {
  readonly ratings: Ratings;
  readonly scale: Scale;
  /** The lowest rating that counts as good, for precision and recall. */
  readonly threshold: number;
  readonly folds: readonly Fold[];
  /** If given, only these users' test ratings are scored. The folds train on the same rows. */
  readonly sample?: Sample;
  /** Ways to group the users, each giving every user's group. Tallies then have sums by group. */
  readonly groupings?: readonly Int32Array[];
}

export interface Sample {
  /** For each user, 1 or 0. */
  readonly includes: Uint8Array;
  /** The share asked for, and how many users that is. */
  readonly share: number;
  readonly users: number;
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

/** For each row, 1 if the fold trains on it and 0 if it tests it. */
export function trainingMask(study: Study, fold: number): Uint8Array {
  const mask = new Uint8Array(study.ratings.values.length).fill(1);
  const { testRows } = study.folds[fold];
  for (let i = 0; i < testRows.length; i++) mask[testRows[i]] = 0;
  return mask;
}
