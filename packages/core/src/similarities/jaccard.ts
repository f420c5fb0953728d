import type { Similarity } from '../similarity.ts';

/** n / (|u| + |v| − n): the share of the two users' items that both rated. Paper 1, equation 1. */
export const jaccard: Similarity = {
  name: 'jaccard',
  aliases: ['js'],
  measure: () => ({
    fromCounts: ({ n, userCount, otherCount }) => n / (userCount + otherCount - n),
    countsDecideOneItem: true,
  }),
};
