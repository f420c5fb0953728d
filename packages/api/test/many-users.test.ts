import { expect, test } from 'vitest';
import { parallelEngine, sweep } from '../../../dist/index.js';

// The dense walk keeps user numbers in 16 bits where they fit. The two users with the fewest ratings
// get the highest numbers, so with 65,537 users the last of them would turn into user 0.
test.each([2 ** 16, 2 ** 16 + 1])('the dense walk tells %i users apart', async (userCount) => {
  const ratings = [
    { user: 'asker', item: 'shared', rating: 4 },
    { user: 'asker', item: 'own', rating: 1 },
    { user: 'asker', item: 'other', rating: 5 },
    { user: 'voter', item: 'shared', rating: 3 },
    { user: 'voter', item: 'asked', rating: 2 },
    { user: 'yet another', item: 'shared', rating: 4 },
    { user: 'yet another', item: 'asked', rating: 5 },
  ];
  // Each of these shares an item with a few others, and so walks sparsely.
  for (let user = 3; user < userCount; user++) {
    for (const item of [user, user + 1, user + 2])
      ratings.push({ user: `${user}`, item: `${item}`, rating: 3 });
  }
  for (let item = 0; item < 10; item++)
    ratings.push({ user: 'asker', item: `own ${item}`, rating: 3 });

  const { results } = await sweep(ratings, {
    test: [{ user: 'asker', item: 'asked', rating: 5 }],
    similarity: 'msd',
    formula: 'weighted-average',
    k: [1, 2],
    engine: parallelEngine({ fastPaths: { denseWalkFrom: 12 / userCount, packedSumsFrom: 0 } }),
  });
  // The similarities are 1 and 1/2, so one neighbour says 5, and two say (5 + 2/2) / (3/2) = 4.
  expect(results.map(({ mae }) => mae)).toEqual([0, 1]);
});

test.each([
  [30_000, {}, true],
  [29_999, {}, false],
  [30_000, { sample: 0.1 }, false],
  [30_000, { basis: 'item' }, false],
  [30_000, { task: 'ranking' }, true],
])('an item with %i raters and %j: advice to sample is %s', async (length, options, isGiven) => {
  const ratings = Array.from({ length }, (_, user) => ({
    user,
    item: 'hit',
    rating: 1 + (user % 5),
  }));
  const notes = [];
  const engine = { name: 'stop', supports: 'all', open: () => expect.fail('the work began') };
  const onNote = (line) => notes.push(line);
  await expect(sweep(ratings, { ...options, engine, onNote })).rejects.toThrow('the work began');
  expect(/30,000 raters.*899,970,000 pairs.*--sample|29,999/.test(notes.join())).toBe(isGiven);
});
