import { Scratch } from '../arrays.ts';
import { meanRanks } from '../mean-ranks.ts';
import type { Similarity } from '../similarity.ts';

/**
 * The adjusted Rand index of the two ways in which equal ratings group the co-rated items:
 * (both − chance) / ((inX + inY) / 2 − chance). Each term counts pairs of items rated alike, and
 * chance = inX · inY / all pairs. It is undefined for one item, and 1 where the formula gives 0 / 0.
 */
export const adjustedRand: Similarity = {
  name: 'adjusted-rand',
  measure() {
    const [xSpace, ySpace, jointSpace] = [0, 1, 2].map(() => new Scratch(Float64Array));
    return {
      fromRatings({ x, y, n }) {
        if (n === 1) return Number.NaN;
        const xRanks = meanRanks(x, xSpace.ofLength(n));
        const yRanks = meanRanks(y, ySpace.ofLength(n));
        const joint = jointSpace.ofLength(n);
        for (let i = 0; i < n; i++) joint[i] = 2 * n * xRanks[i] + yRanks[i];
        const [inX, inY, both] = [equalPairs(xRanks), equalPairs(yRanks), equalPairs(joint)];
        if (inX === both && inY === both) return 1;
        const chance = (inX * inY) / ((n * (n - 1)) / 2);
        return (both - chance) / ((inX + inY) / 2 - chance);
      },
      signDecidesOneItem: true,
    };
  },
};

/** Sorts the values on the way. */
function equalPairs(values: Float64Array): number {
  values.sort();
  let pairs = 0;
  for (let i = 1, run = 0; i < values.length; i++) {
    run = values[i] === values[i - 1] ? run + 1 : 0;
    pairs += run;
  }
  return pairs;
}
