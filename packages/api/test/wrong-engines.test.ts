import { expect, test } from 'vitest';
import { conformanceChecks } from '../../../dist/index.js';

const sum = (values) => values.reduce((total, value) => total + value, 0);

/** A stranger's engine for Jaccard and cosine, with one fault switched on, or none. */
function engineWith(fault?) {
  return {
    name: 'stranger',
    unsupported: ({ similarity, selector, scope, basis, formula }) =>
      ['jaccard', 'cosine'].includes(similarity) &&
      ['similarity', 'co-items'].includes(selector) &&
      ['weighted-average', 'mean-centered'].includes(formula) &&
      `${scope} ${basis}` === 'global user'
        ? undefined
        : "only the papers' user-based, global jaccard and cosine",
    open: ({ ratings: { users, items, values, userCount }, folds, scale }) => ({
      predict({ fold, from, to, testRows }, settings) {
        const profiles = Array.from({ length: userCount }, () => new Map());
        const known = Array.from({ length: userCount }, () => []);
        values.forEach((rating, row) => {
          const trains = !folds[fold].testRows.includes(row);
          if (trains) profiles[users[row]].set(items[row], rating);
          if (trains || fault === 'test ratings in the means') known[users[row]].push(rating);
        });

        function neighboursOf(u, { similarity, selector, k }) {
          const byCoItems = selector === 'co-items' ? 1 : 0;
          const idOrder = fault === 'the wrong tie order' ? -1 : 1;
          return profiles
            .map((theirs, v) => {
              const shared = [...profiles[u].keys()].filter((item) => theirs.has(item));
              const dot = (a, b) => sum(shared.map((item) => a.get(item) * b.get(item)));
              const n = shared.length;
              const s =
                similarity === 'jaccard'
                  ? n / (profiles[u].size + theirs.size - n)
                  : dot(profiles[u], theirs) /
                    Math.sqrt(dot(profiles[u], profiles[u]) * dot(theirs, theirs));
              return { v, n, s, rank: Math.round(s * 2 ** 30), size: theirs.size };
            })
            .filter(({ v, rank }) => rank > 0 && (v !== u || fault === 'self as a neighbour'))
            .sort(
              (a, b) =>
                byCoItems * (b.n - a.n) ||
                b.rank - a.rank ||
                b.n - a.n ||
                b.size - a.size ||
                idOrder * (a.v - b.v),
            )
            .slice(0, k === 'all' ? Infinity : k + (fault === 'K off by one' ? 1 : 0));
        }

        function predictRow(row, setting) {
          const centre = (v) =>
            setting.formula === 'mean-centered' ? sum(known[v]) / known[v].length : 0;
          const all = neighboursOf(users[row], setting);
          const voters = all.filter(({ v }) => profiles[v].has(items[row]));
          if (voters.length === 0) return Number.NaN;
          const total = sum(
            voters.map(({ v, s }) => s * (profiles[v].get(items[row]) - centre(v))),
          );
          const weighed = fault === 'non-raters in the denominator' ? all : voters;
          const rating = centre(users[row]) + total / sum(weighed.map(({ s }) => s));
          return fault === 'no clipping'
            ? rating
            : Math.min(scale.max, Math.max(scale.min, rating));
        }

        const range = [...profiles.keys()].slice(from, to);
        return {
          settings: settings.map((setting) => ({
            ratings: Float64Array.from(testRows, (row) => predictRow(row, setting)),
            neighbours: sum(range.map((u) => neighboursOf(u, setting).length)),
          })),
        };
      },
    }),
  };
}

async function failedChecks(engine) {
  const failed = new Map();
  for (const { name, run } of conformanceChecks(engine)) {
    const mismatch = await run();
    if (mismatch) failed.set(name, mismatch);
  }
  return failed;
}

test('the engine passes without a fault, so each failure below is due to its fault', async () => {
  expect(await failedChecks(engineWith())).toEqual(new Map());
});

test.each([
  ['self as a neighbour', 'one user'],
  ['the wrong tie order', 'all ties'],
  ['K off by one', 'selectors, scopes and K'],
  ['test ratings in the means', 'selectors, scopes and K'],
  ['non-raters in the denominator', 'selectors, scopes and K'],
  ['no clipping', 'clipping to the scale'],
])('catches %s by hand, and at random with a small example', async (fault, workedCase) => {
  const failed = await failedChecks(engineWith(fault));
  expect([...failed.keys()]).toContain(workedCase);
  expect(failed.get('predictions on random ratings').example.length).toBeLessThanOrEqual(10);
});
