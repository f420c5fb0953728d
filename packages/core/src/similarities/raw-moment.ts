import type { Scale } from '../ratings.ts';
import type { PairRatings, Similarity } from '../similarity.ts';

/** For small whole exponents, multiplying is far quicker than `**`. */
function power(base: number, exponent: number): number {
  if (exponent > 8 || !Number.isInteger(exponent)) return base ** exponent;
  let product = base;
  for (let i = 1; i < exponent; i++) product *= base;
  return product;
}

/** mean((|x − y| / scale width)^p), and 0 on a scale of width 0. */
export function meanMoment({ x, y, n }: PairRatings, { min, max }: Scale, p: number): number {
  if (min === max) return 0;
  let sum = 0;
  for (let i = 0; i < n; i++) {
    const gap = Math.abs(x[i] - y[i]) / (max - min);
    sum += power(gap, p);
  }
  return sum / n;
}

/** 1 − the mean p-th power of the gaps, as shares of the scale. Paper 2, equation 3. */
export const rawMoment: Similarity = {
  name: 'raw-moment',
  parameters: { p: { default: 2, above: 0 } },
  measure: ({ scale }, { p }) => ({ fromRatings: (pair) => 1 - meanMoment(pair, scale, p) }),
};
