import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadDataset } from '../src/index.ts';
import { file, refusalOf, rowsOf, three, triplesOf } from './support.ts';

const load = (triples, options?) => loadDataset(rowsOf(triples), options, { allowsDoubt: true });

test('summarizes rows from memory', async () => {
  const { summary, table } = await load([
    [7, 'x', 1],
    [' 7 ', 'x', 2],
    ['007', 'y', -1],
    ['007', 'x', 5],
  ]);
  expect(summary).toMatchObject({
    users: 2,
    items: 2,
    ratings: 3,
    duplicates: 1,
    density: 0.75,
    densityClass: 'dense',
    scale: { min: -1, max: 5 },
    meanRating: 2,
    synthetic: false,
  });
  for (const column of [table.users, table.items, table.values]) {
    expect(column.buffer).toBeInstanceOf(SharedArrayBuffer);
  }
});

test.each([
  [
    [{ user: 'a', item: 'b', rating: Number.NaN }],
    'there are no ratings left: skipped 1 row with an empty rating',
  ],
  [
    [
      { user: 'a', item: 'b', rating: 1 },
      { item: 'b', rating: 1 },
    ],
    'row 2: expected { user, item, rating }',
  ],
  [[{ user: {}, item: 'b', rating: 1 }], 'neither text nor a number'],
  [['a,b,1'], 'row 1: expected { user, item, rating }'],
  [[], 'there are no ratings'],
  [undefined, 'expected a path'],
])('refuses the rows %j', async (rows, message) => {
  expect(await refusalOf(rows)).toContain(message);
});

test('the checksum follows the ratings, and not their order or format', async () => {
  const checksumOf = async (source) => (await loadDataset(source)).summary.checksum;
  const original = await checksumOf(rowsOf(three));
  expect(await checksumOf(file(three.toReversed().join('\n')))).toBe(original);
  expect(await checksumOf(rowsOf(three.with(0, ['Zoë', '007', 4])))).not.toBe(original);
  expect(await checksumOf(rowsOf(three.with(0, ['Zoe', '007', 4.5])))).not.toBe(original);
});

test('removes repeats, filters, finds the scale and rescales, in that order', async () => {
  const triples = [
    ['a', 'x', 0],
    ['a', 'y', 4],
    ['a', 'z', 1],
    ['b', 'w', 9],
    ['b', 'w', 10],
  ];
  const dataset = await load(triples, { minUserRatings: '2', rescale: '1..3' });
  expect(triplesOf(dataset)).toEqual([
    ['a', 'x', 1],
    ['a', 'y', 3],
    ['a', 'z', 1.5],
  ]);
  expect(dataset.summary).toMatchObject({ users: 1, items: 3, scale: { min: 1, max: 3 } });
});

test('rescales from a declared scale, and needs one if all ratings are equal', async () => {
  const rescale = { min: 1, max: 5 };
  expect(triplesOf(await load([['a', 'x', 5]], { scale: '-10..10', rescale }))).toEqual([
    ['a', 'x', 4],
  ]);
  expect(await refusalOf(rowsOf([['a', 'x', 5]]), { rescale })).toContain('--scale');
});

test('a filter that leaves nothing is named', async () => {
  expect(await refusalOf(rowsOf(three), { kCore: 2 })).toBe('--k-core 2 leaves no ratings');
});

describe('with test ratings', () => {
  const training = [
    ['b', 'x', 2],
    ['b', 'y', 4],
    ['c', 'x', 3],
  ];
  const test_ = rowsOf([
    ['c', 'y', 1],
    ['a', 'z', 5],
  ]);

  test('filters and the shape concern the training ratings, the scale all of them', async () => {
    const dataset = await load(training, { test: test_, minUserRatings: 2 });
    expect(triplesOf(dataset)).toEqual([
      ['a', 'z', 5],
      ['b', 'x', 2],
      ['b', 'y', 4],
      ['c', 'y', 1],
    ]);
    expect([...dataset.testRows]).toEqual([0, 3]);
    expect(dataset.summary).toMatchObject({
      users: 1,
      items: 2,
      ratings: 2,
      meanRating: 3,
      scale: { min: 1, max: 5 },
    });
  });

  test('a pair in both is refused', async () => {
    const overlapping = [...test_, { user: 'b', item: 'y', rating: 1 }];
    expect(await refusalOf(rowsOf(training), { test: overlapping })).toMatch(
      /1 pair .* user "b" and item "y"/,
    );
  });
});

describe('on random ratings', () => {
  const triples = fc.uniqueArray(
    fc.tuple(fc.constantFrom(...'abcdefgh'), fc.constantFrom(...'stuvwxyz'), fc.nat(5)),
    { minLength: 2, maxLength: 40, size: 'max', selector: ([user, item]) => user + item },
  );

  function plainCore(rows, k) {
    const count = (side, id) => rows.filter((row) => row[side] === id).length;
    const kept = rows.filter(([user, item]) => count(0, user) >= k && count(1, item) >= k);
    return kept.length === rows.length ? rows : plainCore(kept, k);
  }

  test('the k-core is what repeated filtering leaves', async () => {
    const property = fc.property(triples, fc.integer({ min: 1, max: 4 }), async (rows, kCore) => {
      const expected = plainCore(rows, kCore).toSorted();
      if (expected.length === 0)
        expect(await refusalOf(rowsOf(rows), { kCore }, { allowsDoubt: true })).toContain(
          'leaves no',
        );
      else expect(triplesOf(await load(rows, { kCore }))).toEqual(expected);
    });
    await fc.assert(property, { seed: 4, numRuns: 150 });
  });

  test('training and test ratings merge into one ordered table', async () => {
    const property = fc.property(triples, fc.nat(), async (rows, draw) => {
      const cut = 1 + (draw % (rows.length - 1));
      const dataset = await load(rows.slice(0, cut), { test: rowsOf(rows.slice(cut)) });
      const merged = triplesOf(dataset);
      expect(merged).toEqual(rows.toSorted());
      expect(Array.from(dataset.testRows, (row) => merged[row])).toEqual(
        rows.slice(cut).toSorted(),
      );
    });
    await fc.assert(property, { seed: 4, numRuns: 100 });
  });

  test('ids of any kind are numbered in the order of `<`', async () => {
    const id = fc.oneof(
      fc.nat(2_000_000).map(String),
      fc.string({ unit: fc.constantFrom(...'01aé\uffff😀'), minLength: 1, maxLength: 16 }),
    );
    const property = fc.property(
      fc.array(id, { minLength: 1, maxLength: 400, size: 'max' }),
      async (ids) => {
        const dataset = await load([...ids, ...ids].map((each) => [each, each, 1]));
        expect(triplesOf(dataset)).toEqual([...new Set(ids)].sort().map((each) => [each, each, 1]));
      },
    );
    await fc.assert(property, { seed: 4, numRuns: 50 });
  });
});
