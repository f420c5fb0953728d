import { median } from 'simple-statistics';
import { type Estimate, estimatePairedRatio, estimateRatio } from '../statistics.ts';

/** How time or memory moved. */
export interface Shift {
  /** Medians. */
  readonly base: number;
  readonly next: number;
  /** next / base */
  readonly ratio: Estimate;
  /**
   * `worse` and `better`: the whole interval is beyond the tolerance. `within`: the interval rules
   * out `worse`. `unclear`: it does not, or there is none.
   */
  readonly verdict: 'worse' | 'better' | 'within' | 'unclear';
}

export interface ShiftRules {
  /** 0.1 allows 10% more. */
  readonly tolerance: number;
  /** Whether repeat i of both sides was measured back to back. */
  readonly paired: boolean;
}

export function shiftOf(
  base: readonly number[],
  next: readonly number[],
  { tolerance, paired }: ShiftRules,
): Shift {
  const ratio = (paired ? estimatePairedRatio : estimateRatio)(base, next);
  const verdict = verdictOf(ratio.interval ?? [0, Infinity], 1 + tolerance);
  return { base: median([...base]), next: median([...next]), ratio, verdict };
}

function verdictOf([low, high]: readonly [number, number], limit: number): Shift['verdict'] {
  if (low > limit) return 'worse';
  if (high < 1 / limit) return 'better';
  return high <= limit ? 'within' : 'unclear';
}
