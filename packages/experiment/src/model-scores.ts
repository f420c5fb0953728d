import {
  type DatasetSummary,
  goodFrom,
  type ListMetrics,
  ListScores,
  type Setting,
} from '@sparsecf/core';
import type { SplitRecord } from './study-plan.ts';

/** How well a fitted model does. Each figure is the mean over the folds where it is defined. */
export interface ModelEvaluation {
  readonly dataset: DatasetSummary;
  readonly split: SplitRecord;
  readonly threshold: number;
  /** Null for purchases or clicks, and then so are the errors. */
  readonly predictor: 'blend' | Setting | null;
  /** Over all test ratings. */
  readonly mae: number | null;
  readonly rmse: number | null;
  readonly top: number;
  readonly lists: readonly (ListMetrics & { readonly name: 'model' | 'most-popular' })[];
}

type Rated = { readonly rating: number };

export function errorsOf(tests: readonly Rated[], predictions: readonly Rated[]) {
  let [absolute, squared] = [0, 0];
  for (const [i, { rating }] of tests.entries()) {
    const error = predictions[i].rating - rating;
    absolute += Math.abs(error);
    squared += error * error;
  }
  return { mae: absolute / tests.length, rmse: Math.sqrt(squared / tests.length) };
}

/** An item is relevant to a user whose test rating of it reaches the threshold. */
export function listMetricsOf(
  tests: readonly (Rated & { readonly user: string; readonly item: string })[],
  { top, items, threshold }: { top: number; items: number; threshold: number },
  listFor: (user: string) => string[],
): ListMetrics {
  const relevant = new Map<string, Set<string>>();
  for (const { user, item, rating } of tests) {
    if (rating >= goodFrom(threshold))
      relevant.set(user, (relevant.get(user) ?? new Set<string>()).add(item));
  }
  const scores = new ListScores(top);
  for (const [user, liked] of relevant) scores.add(listFor(user), liked);
  return scores.means(items);
}
