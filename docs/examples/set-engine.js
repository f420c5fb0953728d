// A small engine of its own for Jaccard. It is made for each fold and setting by `fit`.

/** @type {import('sparsecf').SimpleEngine} */
export const setEngine = {
  name: 'sets',
  unsupported: ({ similarity, selector, scope, formula }) =>
    `${similarity} ${selector} ${scope} ${formula}` === 'jaccard similarity global weighted-average'
      ? undefined
      : 'it has only global jaccard with a weighted average',

  fit({ rows, userCount, itemCount }, { k }) {
    const profiles = Array.from({ length: userCount }, () => new Map());
    const raters = Array.from({ length: itemCount }, () => new Set());
    for (const { user, item, rating } of rows) {
      profiles[user].set(item, rating);
      raters[item].add(user);
    }

    const neighbours = profiles.map((profile, user) => {
      const shared = new Map();
      for (const item of profile.keys()) {
        for (const other of raters[item]) shared.set(other, (shared.get(other) ?? 0) + 1);
      }
      shared.delete(user);
      return [...shared]
        .map(([other, n]) => {
          const size = profiles[other].size;
          const weight = n / (profile.size + size - n);
          return { other, n, size, weight, rank: Math.round(weight * 2 ** 30) };
        })
        .sort((a, b) => b.rank - a.rank || b.n - a.n || b.size - a.size || a.other - b.other)
        .slice(0, k === 'all' ? Infinity : k);
    });

    return {
      neighbourCount: (user) => neighbours[user].length,
      predict(user, item) {
        let total = 0;
        let weights = 0;
        for (const { other, weight } of neighbours[user]) {
          if (!profiles[other].has(item)) continue;
          total += weight * profiles[other].get(item);
          weights += weight;
        }
        return weights > 0 ? total / weights : undefined;
      },
    };
  },
};
