// The Sørensen–Dice coefficient: 2n / (|u| + |v|).

/** @type {import('sparsecf').Similarity} */
export const dice = {
  name: 'dice',
  measure: () => ({
    fromCounts: ({ n, userCount, otherCount }) => (2 * n) / (userCount + otherCount),
    countsDecideOneItem: true,
  }),
};
