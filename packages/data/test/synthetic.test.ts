import { expect, test } from 'vitest';
import { csvOf, demoSet, loadDataset, syntheticNames, syntheticSet } from '../src/index.ts';
import { file } from './support.ts';

const summaryOf = async (source) => (await loadDataset(source)).summary;

/** Ordered pairs of users who share an item, once each user's last generated rating is hidden. */
function neighbourPairs(set) {
  const itemsOf = new Map();
  const ratersOf = new Map();
  const append = (lists, key, value) => (lists.get(key) ?? lists.set(key, []).get(key)).push(value);
  for (const { user, item } of set.rows()) append(itemsOf, user, item);
  for (const [user, items] of itemsOf) {
    if (items.length > 1) items.pop();
    for (const item of items) append(ratersOf, item, user);
  }
  const neighboursOf = (items) => new Set(items.flatMap((item) => ratersOf.get(item))).size - 1;
  return [...itemsOf.values()].reduce((sum, items) => sum + neighboursOf(items), 0);
}

test('the demo is sparse and labelled', async () => {
  expect(await summaryOf(demoSet)).toMatchObject({
    name: 'synthetic demo',
    synthetic: true,
    densityClass: 'sparse',
    scale: { min: 1, max: 5 },
  });
});

test.each([
  ['ciao', 188_000],
  ['amazon-digital-music', 1_600_000],
])("%s has the neighbours of paper 1's Table A1", async (name, published) => {
  expect(Math.abs(neighbourPairs(syntheticSet(name)) / published - 1)).toBeLessThan(0.1);
});

test('the Amazon sets are 5-core', async () => {
  const { summary } = await loadDataset(syntheticSet('amazon-industrial', { factor: 0.1 }), {
    kCore: 5,
  });
  expect(summary).toMatchObject({ users: 5100, items: 2600, ratings: 41_300, duplicates: 0 });
});

test.each(syntheticNames)('%s repeats no pair, at a small factor either', async (name) => {
  const factor = { ciao: 1, 'amazon-digital-music': 0.2, 'yahoo-movies': 0.1 }[name] ?? 0.02;
  expect((await summaryOf(syntheticSet(name, { factor }))).duplicates).toBe(0);
});

test('the seed alone decides the ratings, and CSV keeps them', async () => {
  const set = syntheticSet('ciao', { seed: 7, factor: 0.2 });
  const { checksum } = await summaryOf(set);
  expect((await summaryOf(file([...csvOf(set)].join('')))).checksum).toBe(checksum);
  expect((await summaryOf(syntheticSet('ciao', { seed: 8, factor: 0.2 }))).checksum).not.toBe(
    checksum,
  );
});

test.each([
  ['netflix', {}, 'there are ciao, '],
  ['ciao', { factor: 0 }, '--factor'],
  ['ciao', { factor: 0.001 }, 'too few'],
  ['amazon-toys', { factor: 1000 }, 'the limit is'],
])('refuses %s with %j', (name, options, message) => {
  expect(() => syntheticSet(name, options)).toThrow(message);
});
