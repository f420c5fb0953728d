// Greedy coverage. Of the `pool` most similar candidates, it next picks the one with the highest
// similarity · (items that neither the user nor an earlier pick has rated), until none adds an item.

/** @type {import('sparsecf').GeneralSelector} */
export const coverage = {
  name: 'coverage',
  parameters: { pool: { default: 100, min: 1 } },
  select: ({ ratingsOf }, { pool }) => ({
    *pick(candidates) {
      const offers = candidates.slice(0, pool).map(({ other }) => new Set(ratingsOf(other).items));
      for (let covered = [...ratingsOf(candidates[0].user).items]; ;) {
        for (const offer of offers) for (const item of covered) offer.delete(item);
        const gains = offers.map(({ size }, place) => size * candidates[place].similarity);
        const best = gains.indexOf(Math.max(...gains));
        if (gains[best] === 0) return;
        yield candidates[best];
        covered = [...offers[best]];
      }
    },
  }),
};
