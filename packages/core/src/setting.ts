import type { Basis } from './ratings.ts';

/**
 * Who votes on an item. `global`: those of the first K candidates who rated it.
 * `raters`: the first K of the candidates who rated it.
 */
export type Scope = 'global' | 'raters';

export type K = number | 'all';

/** Everything that decides a prediction. Components are named as in `raw-moment:p=3`. */
export interface Setting {
  readonly similarity: string;
  readonly selector: string;
  readonly scope: Scope;
  readonly basis: Basis;
  readonly formula: string;
  readonly k: K;
}

/** K as a number that can be compared. */
export function limitOf(k: K): number {
  return k === 'all' ? Infinity : k;
}
