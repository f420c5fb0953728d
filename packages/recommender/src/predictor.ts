import type { Basis } from '@sparsecf/core';
import type { Pairs } from './ratings/pairs.ts';

/** One neighbour's part in a prediction. */
export interface Vote<Who> {
  /** A user who rated the item, or an item that the user rated. */
  readonly kind: Basis;
  readonly id: Who;
  readonly similarity: number;
  /** The items that the two users share, or the users that the two items share. */
  readonly coItems: number;
  readonly rating: number;
  readonly contribution: number;
}

/** What predicts ratings in a model: the blend, or one setting. Numbers are the store's. */
export interface Predictor {
  /** Clipped to the scale. `voted` is 1 where neighbours stand behind the rating. */
  predict(pairs: Pairs): { ratings: Float64Array; voted: Uint8Array };
  /** `base` and the contributions add up to the prediction before clipping. */
  explain(user: number, item: number): { base: number; votes: Vote<number>[] };
  /** The most similar users or items, if the predictor has an order of its own for them. */
  similar?(role: Basis, owner: number, count: number): Alike<number>[] | undefined;
  /** To be called once a user's ratings have changed. */
  changed(user: number): void;
}

export type Alike<Who> = Pick<Vote<Who>, 'id' | 'similarity' | 'coItems'>;
