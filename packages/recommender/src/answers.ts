// What a model is asked, and what it answers.
import type { Scale, Setting } from '@sparsecf/core';
import type { Alike, Vote } from './predictor.ts';
import type { Id } from './ratings/ids.ts';

export interface ModelSummary {
  readonly users: number;
  readonly items: number;
  readonly ratings: number;
  readonly scale: Scale;
  /** A rating from here up counts in full in top-N lists, and any other by half. */
  readonly threshold: number;
  /** What predicts ratings. Null for purchases or clicks, which give lists only. */
  readonly predictor: 'blend' | Setting | null;
}

export interface Prediction {
  readonly user: string;
  readonly item: string;
  /** Clipped to the scale. */
  readonly rating: number;
  readonly source: 'neighbours' | 'baseline';
  /** Set if the model has no ratings by the user, or none of the item. */
  readonly unknown?: 'user' | 'item' | 'both';
}

export interface Explanation extends Prediction {
  /** This and the neighbours' contributions add up to `unclipped`. */
  readonly base: number;
  readonly unclipped: number;
  /** The largest contribution first, whatever its sign. */
  readonly neighbours: readonly Vote<string>[];
}

/** Someone who is not in the model: their ratings, or a basket of items that they want. */
export type Guest =
  | { readonly ratings: Iterable<{ readonly item: Id; readonly rating: number }> }
  | { readonly basket: Iterable<Id> };

export interface ListOptions {
  /** How many items. Default: 10. */
  readonly top?: number;
  /** List only these. */
  readonly allow?: Iterable<Id>;
  /** Never list these. */
  readonly deny?: Iterable<Id>;
  /** List only the items that pass. */
  filter?(item: string): boolean;
}

export interface ListedItem {
  readonly item: string;
  /** Comparable within one list. It is not a rating, and it is 0 for a popular item. */
  readonly score: number;
  /** `popular` fills a list that the neighbours leave short. */
  readonly source: 'neighbours' | 'popular';
}

export interface Recommendation {
  /** Null for a guest. */
  readonly user: string | null;
  readonly items: readonly ListedItem[];
  /** Set if the model has no ratings by the user, or none of these items of a guest. */
  readonly unknown?: readonly string[];
}

export interface Similar {
  readonly id: string;
  /** The most similar first. */
  readonly similar: readonly Alike<string>[];
  /** Set if the model has no ratings with that id. */
  readonly unknown?: true;
}
