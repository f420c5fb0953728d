import { expect, test } from 'vitest';
import { evaluate, formatEvaluation, neighbours, sweep } from '../../../dist/index.js';

const day = (number: number) => new Date(Date.UTC(2024, 0, number));

/** `user item day`. The cut is on day 11, and the horizon ends before day 15. */
const rowsOf = (text: string) =>
  text.split(',').map((line) => {
    const [user, item, number] = line.trim().split(' ');
    return { user, item, time: day(Number(number)) };
  });
const ROWS = rowsOf(`
  ann old 1, bob old 1, cy old 2, ann tea 2, ann tea 3, cy hot 9, bob hot 10, bob jam 4,
  ann hot 11, ann tea 12, bob tea 14, dee hot 12, ann jam 15, eve old 20`);
const PERIOD = { cut: '2024-01-11', horizon: 4 };
const SECOND = 1 / Math.log2(3);

const scoresOf = ({ segments }, name: string) =>
  Object.fromEntries(
    segments.find((one) => one.name === name).methods.map((one) => [one.name, one.lists[0].ndcg]),
  );

test('the baselines score as worked out by hand', async () => {
  const result = await evaluate(ROWS, PERIOD);
  expect(result.split).toEqual({ name: 'date', folds: 1, seed: 1, ...PERIOD });
  expect([result.users, result.unknownUsers]).toEqual([2, 0]);
  // Ann's first unseen item is hot, and Bob's only one is tea.
  expect(scoresOf(result, 'new')).toMatchObject({ 'recently-popular': 1, 'most-popular': 1 });
  expect(scoresOf(result, 'new').model).toBe(result.lists[0].ndcg);
  // Ann bought tea twice and old once, and old's purchases are no more recent.
  expect(scoresOf(result, 'repeat')['buy-again']).toBe(1);
  expect(scoresOf(result, 'repeat')['recently-popular']).toBeCloseTo(SECOND, 12);
  // Ann's tea, old, hot has hits at 1 and 3. Bob's hot, jam, old, tea has one at 4.
  const both = (1.5 / (1 + SECOND) + 1 / Math.log2(5)) / 2;
  expect(scoresOf(result, 'all')['buy-again']).toBeCloseTo(both, 12);
  // Dee finds hot first among the recent, and after old among all.
  expect(scoresOf(result, 'first')['recently-popular']).toBe(1);
  expect(scoresOf(result, 'first')['most-popular']).toBeCloseTo(SECOND, 12);
  expect(formatEvaluation(result)).toContain('Tested on the 4 days from 2024-01-11.');
});

test('rows after the horizon change nothing, in a sweep either', async () => {
  const shorter = ROWS.filter(({ time }) => time < day(15));
  const grid = { ...PERIOD, similarity: 'jaccard', basis: 'item', k: 5, power: 1, popularity: 0 };
  const [all, some] = await Promise.all([sweep(ROWS, grid), sweep(shorter, grid)]);
  expect(all.results).toEqual(some.results);
  expect([all.results[0].users, all.split]).toMatchObject([3, PERIOD]);
});

/** Each customer buys something else every week, for a year. */
const yearOf = (customers: number, weeks = 52) =>
  Array.from({ length: customers * weeks }, (_, n) => {
    const [user, week] = [Math.floor(n / weeks), n % weeks];
    return { user, item: (user % 7) + week, time: day(7 * week + 1) };
  });

test('a year of purchases is cut 30 days before its end, unless a split is given', async () => {
  const result = await evaluate(yearOf(30));
  // The last purchases are on 23 December.
  expect(result.split).toMatchObject({ name: 'date', cut: '2024-11-24', horizon: 30 });
  const [model, baseline] = result.segments[0].methods;
  const { value, interval } = baseline.modelGain.ndcg;
  expect(value).toBeCloseTo(model.lists[0].ndcg - baseline.lists[0].ndcg, 12);
  expect(interval[0] <= value && value <= interval[1]).toBe(true);
  expect((await evaluate(yearOf(30), { folds: 2 })).split.name).toBe('kfold');
});

test('too few returning customers, or times that are no dates, keep the random folds', async () => {
  const notes: string[] = [];
  const few = await evaluate(yearOf(3), { onNote: (line) => notes.push(line) });
  expect([few.split.name, notes.at(-1)]).toEqual(['kfold', expect.stringContaining('--cut DATE')]);
  const counted = yearOf(30, 8).map((row) => ({ ...row, time: (+row.time - +day(1)) / 1000 }));
  expect((await evaluate(counted)).split.name).toBe('kfold');
});

test.each([
  [{ cut: '2025-01-01' }, 'goes from 2024-01-01 to 2024-01-20'],
  [{ cut: '01/02/2024' }, 'expected a date such as'],
  [{ cut: '2024-02-30' }, 'expected a date such as'],
  [{ horizon: 0 }, 'expected a number of days'],
  [{ horizon: 4, split: 'kfold' }, 'go with --split date'],
])('%j is refused', async (options, message) => {
  await expect(evaluate(ROWS, options)).rejects.toThrow(message);
});

test('items that were only ever viewed take places on a list, and are no hits', async () => {
  const views = ['x', 'y'].map((item) => ({ user: 'ann', item, event: 'view', time: day(9) }));
  const rows = [...rowsOf('ann tea 1, bob tea 2, bob apple 3, ann apple 12'), ...views];
  const { lists } = await evaluate(rows, PERIOD);
  // Her list has apple, x and y, and she buys apple.
  expect(lists[0]).toMatchObject({ recall: 1, precision: 0.1 });
});

test('with a cut, neighbours are those before it', async () => {
  const options = { user: 'ann', similarity: 'jaccard' };
  const before = ROWS.filter(({ time }) => time < day(11));
  const found = await neighbours(ROWS, { ...options, ...PERIOD });
  expect(found).toEqual(await neighbours(before, options));
  expect(found.map(({ coItems }) => coItems)).toEqual([1, 1]);
});
