import {
  type Basis,
  biasesFor,
  idsAndTimesFor,
  orient,
  type Study,
  type Training,
} from '@sparsecf/core';
import { countEach, indices, meanOf } from '@sparsecf/sparse';

/** One user's training ratings: item → rating, in ascending order of item. */
export type RatingsByItem = ReadonlyMap<number, number>;

export interface TrainingSet extends Training {
  readonly profiles: readonly RatingsByItem[];
}

/** Everything that a fold does not test. */
export function trainingSetOf(study: Study, fold: number, basis: Basis): TrainingSet {
  const { users, items, values, userCount, itemCount } = orient(study.ratings, basis);
  const tested = new Set(study.folds[fold].testRows);
  const profiles = Array.from({ length: userCount }, () => new Map<number, number>());
  for (const [row, rating] of values.entries()) {
    if (!tested.has(row)) profiles[users[row]].set(items[row], rating);
  }

  const itemCounts = countEach(
    items.filter((_, row) => !tested.has(row)),
    itemCount,
  );
  const ratingsOf = (user: number) => ({
    items: new Int32Array([...profiles[user].keys()]),
    values: new Float64Array([...profiles[user].values()]),
  });
  const usersById = indices(userCount);
  return {
    profiles,
    itemCount,
    itemCounts,
    usersById,
    biases: biasesFor(study, fold, basis, usersById),
    ...idsAndTimesFor(study, fold, basis, usersById),
    ratingsOf,
    ratersOf(item) {
      const raters = usersById.filter((user) => profiles[user].has(item));
      return {
        users: raters,
        values: Float64Array.from(raters, (user) => profiles[user].get(item) as number),
      };
    },
    scale: study.scale,
    counts: Int32Array.from(profiles, (profile) => profile.size),
    means: Float64Array.from(profiles, (_, user) => meanOf(ratingsOf(user).values)),
  };
}
