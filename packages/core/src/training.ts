import type { Scale } from './ratings.ts';

/**
 * One fold's training ratings, as components see them. On the item basis its "users" are items.
 * An engine may number users as it likes, so a number means something only within one `Training`.
 */
export interface Training {
  readonly scale: Scale;
  /** |u|, for each user. */
  readonly counts: Int32Array;
  /** ū, for each user; 0 for one with no training ratings. */
  readonly means: Float64Array;
  /** A user's items in ascending order, and the ratings of them. Read only. */
  ratingsOf(user: number): { readonly items: Int32Array; readonly values: Float64Array };
}
