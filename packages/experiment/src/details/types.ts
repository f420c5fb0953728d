import type { K, Setting } from '@sparsecf/core';

/** A figure over the test ratings of all folds together, and its 95% interval. */
export interface Estimated {
  readonly value: number;
  /** Null when it rests on one user. */
  readonly interval: readonly [low: number, high: number] | null;
}

/** Shares of all test ratings. With the coverage they add up to 1. */
export interface Uncovered {
  /** The user has no training rating. */
  readonly unknownUser: number;
  /** The user has, and the item has none. */
  readonly unknownItem: number;
  /** No candidate rated the item, so no K would cover it. */
  readonly noCandidate: number;
  /** A candidate rated it, but is not among the first K. */
  readonly cutOff: number;
}

/** What `detail` adds to each setting's result. */
export interface ResultDetail {
  readonly estimates: Readonly<Record<'coverage' | 'mae' | 'maeAll', Estimated | null>>;
  readonly uncovered: Uncovered;
  /** In the order of the sweep's `activity`. */
  readonly byActivity: readonly { coverage: number; mae: number | null; maeAll: number }[];
}

/** The tested users who have `from` to `to` training ratings. */
export interface ActivityBand {
  readonly from: number;
  readonly to: number;
  readonly users: number;
  /** Their share of the test ratings. */
  readonly share: number;
}

/** How many items two users both rated, in the first fold's training ratings. */
export interface CoItemHistogram {
  /** `pairs[n]` pairs of users share exactly n items. */
  readonly pairs: readonly number[];
  /** Scaled up from some of the users, because counting all pairs would take long. */
  readonly estimated: boolean;
}

/** Two settings on the same test ratings. Each difference is the second's figure minus the first's. */
export interface PairedDifference {
  readonly settings: readonly [Setting, Setting];
  readonly maeAll: Estimated;
  readonly coverage: Estimated;
  /** The selector with the lower `maeAll`, or null: no clear difference. */
  readonly better: string | null;
}

/** One selector against another. */
export interface SelectorContest {
  readonly selectors: readonly [string, string];
  /** Each at its lowest `maeAll`, among its settings of acceptable coverage if it has any. */
  readonly atBest: PairedDifference;
  /** Every two settings that differ in the selector alone. */
  readonly likeForLike: readonly PairedDifference[];
}

export interface SweepDetail {
  readonly activity: readonly ActivityBand[];
  readonly coItems: CoItemHistogram;
  /** For each setting apart from K, the smallest K of acceptable coverage, if there is one. */
  readonly smallestK: readonly { readonly setting: Omit<Setting, 'k'>; readonly k: K | null }[];
  /** One for every two selectors. */
  readonly contests: readonly SelectorContest[];
}
