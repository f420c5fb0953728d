import { describe, expect, test } from 'vitest';
import { demoSet, formatSweep, parallelEngine, sweep, syntheticSet } from '../../../dist/index.js';

const rowsOf = (text) =>
  text.split(' ').map(([user, item, rating]) => ({ user, item, rating: Number(rating) }));
const sum = (values) => values.reduce((a, b) => a + b, 0);

test('why ratings are uncovered, who is served, and the co-items, worked by hand', async () => {
  // By Jaccard, a's candidates are b (2/3) and then c (1/3). d shares nothing with anyone.
  const training = rowsOf('ap5 aq4 bp5 bq4 br2 cp1 cs3 dt4');
  // Covered; cut off by K = 1; rated by no candidate; an unknown item; an unknown user.
  const test = rowsOf('ar5 as3 at4 az1 ep2');
  const { results, detail } = await sweep(training, {
    test,
    similarity: 'jaccard',
    formula: 'wa',
    k: 1,
    detail: true,
  });
  expect(results).toHaveLength(1);
  const [{ coverage, detail: own }] = results;
  expect([coverage, ...Object.values(own.uncovered)]).toEqual(
    Array(5).fill(expect.closeTo(0.2, 12)),
  );
  expect(detail.activity).toEqual([
    { from: 0, to: 0, users: 1, share: 0.2 },
    { from: 1, to: 4, users: 1, share: 0.8 },
  ]);
  expect(own.byActivity).toMatchObject([
    { coverage: 0, mae: null },
    { coverage: 0.25, mae: expect.closeTo(3, 12) },
  ]);
  // No co-item: a-d, b-d, c-d. One: a-c, b-c. Two: a-b.
  expect(detail.coItems).toEqual({ pairs: [3, 2, 1], estimated: false });
});

describe('the verdict on selectors', () => {
  // In each of 20 groups, u shares one item with a stranger, at cosine 1, and three with a friend.
  const groups = (make) =>
    Array.from({ length: 20 }, (_, g) =>
      rowsOf(make(g)).map(({ user, item, rating }) => ({ user: user + g, item: item + g, rating })),
    ).flat();
  const training = groups(() => 'ua5 ub4 uc3 fa5 fb4 fc2 fx5 sa1 sx1');
  const grid = {
    similarity: 'cosine',
    formula: 'wa',
    selector: ['similarity', 'co-items'],
    k: [1, 2],
  };

  test('finds a planted winner, and none where both choose the same voters', async () => {
    // At K = 1 the friend is off by 0 or 1, and the stranger by 4 or 3.
    const result = await sweep(training, { ...grid, test: groups((g) => (g % 2 ? 'ux5' : 'ux4')) });
    const [{ atBest, likeForLike }] = result.detail.contests;
    expect(likeForLike.map(({ better }) => better)).toEqual(['co-items', null]);
    // The differences are −4 and −2, ten times each. t is SciPy's t.isf(0.025 / 4, 19).
    const reach = 2.758585899055033 / Math.sqrt(19);
    expect(likeForLike[0].maeAll.interval).toEqual(
      [-3 - reach, -3 + reach].map((end) => expect.closeTo(end, 6)),
    );
    expect(atBest).toMatchObject({ better: 'co-items', settings: [{ k: 2 }, { k: 1 }] });
    expect(formatSweep(result)).toContain('co-items is better than similarity');
  });

  test('leaves out the settings that only one selector has', async () => {
    const { detail, results } = await sweep('synthetic:ciao:factor=0.1', {
      task: 'ranking',
      split: 'holdout',
      detail: true,
    });
    const [first, second] = detail.contests[0].atBest.settings;
    const isCommon = (setting) =>
      ['similarity', 'co-items'].every((selector) =>
        results.some(
          (one) => JSON.stringify(one.setting) === JSON.stringify({ ...setting, selector }),
        ),
      );
    expect([first, second].map(isCommon)).toEqual([true, true]);
  });

  test('says that there is no clear difference when the users disagree', async () => {
    const result = await sweep(training, {
      ...grid,
      k: 1,
      test: groups((g) => (g < 11 ? 'ux5' : 'ux1')),
    });
    expect(result.detail.contests[0].atBest).toMatchObject({
      better: null,
      maeAll: { value: expect.closeTo(-0.4, 12) },
    });
    expect(formatSweep(result)).toContain('No clear difference');
  });
});

describe.each(['user', 'item'])('on the %s basis', (basis) => {
  const data = syntheticSet('ciao', { factor: 0.1 });
  const grid = {
    similarity: 'sigmoid-cosine',
    selector: ['similarity', 'co-items'],
    k: [5, 40],
    basis,
    folds: 2,
  };
  const figuresOf = ({ results }) => results.map(({ detail, ...figures }) => figures);

  test('detail changes no figure, and its parts add up', async () => {
    const detailed = await sweep(data, grid);
    const plain = await sweep(data, { ...grid, detail: false });
    expect(figuresOf(detailed)).toEqual(plain.results);
    expect(plain).not.toHaveProperty('detail');
    for (const { coverage, maeAll, detail } of detailed.results) {
      const byBand = (name) =>
        sum(detailed.detail.activity.map(({ share }, b) => share * detail.byActivity[b][name]));
      expect([byBand('coverage'), byBand('maeAll'), detail.estimates.maeAll.value]).toEqual(
        [coverage, maeAll, maeAll].map((value) => expect.closeTo(value, 9)),
      );
      expect(coverage + sum(Object.values(detail.uncovered))).toBeCloseTo(1, 9);
    }
  });

  test('a sample of everyone is the whole sweep', async () => {
    expect(figuresOf(await sweep(data, { ...grid, sample: 1 }))).toEqual(
      figuresOf(await sweep(data, grid)),
    );
  });

  test('a sample is the same on threads and in the reference engine', async () => {
    const sampled = async (engine) => (await sweep(data, { ...grid, sample: 0.2, engine })).results;
    const results = await sampled('parallel');
    expect(await sampled(parallelEngine({ threads: 2, fastPaths: { threadsFrom: 0 } }))).toEqual(
      results,
    );
    expect((await sampled('naive')).map(({ maeAll, neighbours }) => [maeAll, neighbours])).toEqual(
      results.map(({ maeAll, neighbours }) =>
        [maeAll, neighbours].map((value) => expect.closeTo(value, 9)),
      ),
    );
  });
});

test('a sample does a share of the work, trains on everyone, and estimates the whole', async () => {
  const setting = { similarity: 'sigmoid-cosine', formula: 'mc', k: 100 };
  const whole = await sweep(demoSet, setting);
  const part = await sweep(demoSet, { ...setting, sample: 0.1 });
  expect(part.sample).toEqual({ share: 0.1, users: 300 });
  expect(part.work / whole.work).toBeCloseTo(0.1, 1);
  expect(part.results[0].neighbours / whole.results[0].neighbours).toBeCloseTo(1, 1);
  for (const [name, { interval }] of Object.entries(part.results[0].detail.estimates)) {
    expect(whole.results[0][name]).toBeGreaterThan(interval[0]);
    expect(whole.results[0][name]).toBeLessThan(interval[1]);
  }
});

test.each([
  [{ sample: 5 }, '--sample 5: expected a share'],
  [{ sample: 0.00001 }, 'takes 0 of 3000 users'],
])('%o is refused', async (options, cause) => {
  await expect(sweep(demoSet, options)).rejects.toThrow(cause);
});
