// Pearson's correlation, trusted as far as the two users' items overlap.

/** @type {import('sparsecf').Combination} */
export const jaccardPearson = {
  name: 'jaccard-pearson',
  parts: ['jaccard', 'pearson'],
  parameters: { power: { default: 1, above: 0 } },
  combine: ([jaccard, pearson], _pair, { power }) => jaccard ** power * pearson,
};
