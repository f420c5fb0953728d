import type { Scale } from '../ratings.ts';
import type { PairRatings, Similarity } from '../similarity.ts';

/** mean((|x − y| / scale width)^p), and 0 on a scale of width 0. */
export function meanMoment({ x, y, n }: PairRatings, { min, max }: Scale, p: number): number {
  if (min === max) return 0;
  let sum = 0;
  for (let i = 0; i < n; i++) {
    const gap = Math.abs(x[i] - y[i]) / (max - min);
    sum += p === 2 ? gap * gap : gap ** p;
  }
  return sum / n;
}

/** 1 − the mean p-th power of the gaps, as shares of the scale. Paper 2, equation 3. */
export const rawMoment: Similarity = {
  name: 'raw-moment',
  parameters: { p: { default: 2, above: 0 } },
  measure: ({ scale }, { p }) => ({ fromRatings: (pair) => 1 - meanMoment(pair, scale, p) }),
};
