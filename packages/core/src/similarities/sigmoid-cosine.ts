import type { PairCounts, Similarity, Sums } from '../similarity.ts';
import { cos } from './cosine.ts';

// σ(n) = 1 / (1 + e^(−n/2)). From n = 79 on it is 1 in double precision.
const SIGMOID = Float64Array.from({ length: 80 }, (_, n) => 1 / (1 + Math.exp(-n / 2)));

/** cos(x, y) · σ(n) */
export function dampedCos(pair: PairCounts & Sums): number {
  return cos(pair) * SIGMOID[Math.min(pair.n, 79)];
}

/** The cosine, trusted less when few items are co-rated. Paper 1, equation 4. */
export const sigmoidCosine: Similarity = {
  name: 'sigmoid-cosine',
  aliases: ['scs'],
  measure: () => ({ fromSums: dampedCos, signDecidesOneItem: true }),
};
