import type { Bind, Precedes } from '@sparsecf/sparse';
import type { Matrix } from '../../store/matrix.ts';
import type { Popularity } from '../../store/popularity.ts';

/** The rows that lists are made from. They may change, if the reranker is told. */
export interface ListData {
  readonly matrix: Matrix;
  readonly popularity: Popularity;
  /** With dates: when a user first had an item, or −∞ for a guest's order. */
  firstTimeOf?(user: number, item: number): number;
  /** Both go by id. */
  readonly userPrecedes: Precedes;
  readonly itemPrecedes: Precedes;
  /** How the hot loops get their arrays. Compiling them pays where the rows stay as they are. */
  readonly bind: Bind;
}

/** Of an item's raters only this many are visited, so an item that everyone has costs no more. */
export const MOST_RATERS = 3000;
