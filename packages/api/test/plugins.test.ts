import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import {
  conformanceChecks,
  InputError,
  naiveEngine,
  neighbours,
  parallelEngine,
  sweep,
  verify,
} from '../../../dist/index.js';

const folder = mkdtempSync(join(tmpdir(), 'sparsecf-plugins-'));
const example = (name) => new URL(`../../../docs/examples/${name}.js`, import.meta.url);
function module(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

// Ann and Bob share x = (5, 3, 1) and y = (4, 2, 2). Their means are 3 and 2.5.
const rows = Object.entries({ ann: [5, 3, 1], bob: [4, 2, 2, 2], cy: [1] }).flatMap(
  ([user, ratings]) => ratings.map((rating, item) => ({ user, item, rating })),
);
const PEARSON = 4 / Math.sqrt(8 * 2.75);
const COSINE = 28 / Math.sqrt(35 * 24);
const annAndBob = async (options) =>
  (await neighbours(rows, { user: 'ann', ...options })).find(({ id }) => id === 'bob').similarity;
const product = (...parts) => ({
  name: 'mine',
  parts,
  combine: (values) => values.reduce((a, b) => a * b),
});
const small = { folds: 2, k: [3, 'all'], formula: 'mc' };
const SMALL_SET = 'synthetic:ciao:factor=0.1';
const onThreads = parallelEngine({ threads: 2, fastPaths: { threadsFrom: 0 } });

test.each([
  ['dice', example('dice'), 6 / 7],
  ['jaccard-pearson', example('jaccard-pearson'), (3 / 4) * PEARSON],
  ['jaccard-pearson:power=2', example('jaccard-pearson'), (9 / 16) * PEARSON],
  ['mine', [product('dice', 'jaccard'), example('dice')], (6 / 7) * (3 / 4)],
  ['mine', product('cosine', 'pearson'), COSINE * PEARSON],
  ['mine', product('msd', 'jaccard'), (1 / 2) * (3 / 4)],
])('%s has the value worked by hand, in both engines', async (similarity, plugin, expected) => {
  for (const engine of ['naive', 'parallel']) {
    expect(await annAndBob({ plugin, similarity, engine })).toBeCloseTo(expected, 12);
  }
});

test('a selector turns candidates away by its parameter', async () => {
  const idsWith = async (selector) =>
    (await neighbours(rows, { user: 'ann', plugin: example('well-known'), selector })).map(
      ({ id }) => id,
    );
  expect(await idsWith('well-known')).toEqual(['bob']);
  expect(await idsWith('well-known:least=1')).toEqual(['bob', 'cy']);
});

test('threads load plug-ins, CommonJS too, and agree with the reference', async () => {
  const plugin = [
    example('well-known'),
    module(
      'old.cjs',
      'module.exports = { root: { name: "root", parts: ["cs"], combine: ([c]) => c ** 0.5 } };',
    ),
  ];
  const options = { ...small, plugin, similarity: 'root', selector: 'well-known' };
  const [{ mae, neighbours }] = (await sweep(SMALL_SET, { ...options, engine: 'naive' })).results;
  const { results } = await sweep(SMALL_SET, { ...options, engine: onThreads });
  expect(results[0]).toMatchObject({ mae: expect.closeTo(mae, 10), neighbours });
});

test('a component given as an object runs without threads, however large the sweep', async () => {
  const notes = [];
  const options = {
    similarity: ['mine', 'js'],
    plugin: product('js'),
    k: 5,
    formula: 'mc',
    folds: 8,
  };
  const { results } = await sweep('synthetic:amazon-digital-music', {
    ...options,
    onNote: (line) => notes.push(line),
  });
  expect(results[0].mae).toBe(results[1].mae);
  expect(notes).toEqual([expect.stringContaining('one thread')]);
});

test("a plug-in's error on a thread is bad input, and says where it was", async () => {
  const plugin = module(
    'typo.js',
    'export default { name: "typo",\n measure: () => ({ fromCounts: () => m }) };',
  );
  const error = await sweep(SMALL_SET, {
    ...small,
    plugin,
    similarity: 'typo',
    engine: onThreads,
  }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toBe('the similarity typo failed: m is not defined (typo.js:2)');
});

const counting = (fromCounts, more?) => ({
  name: 'mine',
  measure: () => ({ fromCounts, ...more }),
});

test.each([
  [{ plugin: 'absent.js' }, 'absent.js does not exist'],
  [{ plugin: module('empty.js', 'export const a = 1;') }, 'exports no similarity'],
  [{ plugin: module('broken.mjs', 'export const = ;') }, /loading .*broken.mjs failed/],
  [{ plugin: { ...counting(() => 1), name: 'CS' } }, 'CS, which is taken'],
  [{ plugin: { ...counting(() => 1), name: 'a,b' } }, 'a name without commas'],
  [{ plugin: product('cosin') }, 'the parts of mine'],
  [{ plugin: { name: 'mine', measure: () => () => 1 }, similarity: 'mine' }, 'one of fromCounts'],
  [{ plugin: counting(() => {}), similarity: 'mine' }, 'gave undefined'],
  [{ plugin: naiveEngine, engine: 'naive' }, 'naive, which is taken'],
  [{ engine: { name: 'mine', open: () => ({ predict: () => [] }) } }, 'one rating per test row'],
  [{ plugin: 7 }, '--plugin 7'],
])('refuses %j', async (options, cause) => {
  await expect(sweep(rows, { ...small, ...options })).rejects.toThrow(cause);
});

const SHORTCUT =
  'the shortcut that relies on signDecidesOneItem, ratingsDecideOneItem, countsDecideOneItem and ignoresCounts';

test.each([
  [
    'signDecidesOneItem',
    counting(({ n, otherCount }) => n / otherCount, { signDecidesOneItem: true }),
  ],
  [
    'ratingsDecideOneItem',
    counting(({ n, otherCount }) => n / otherCount, { ratingsDecideOneItem: true }),
  ],
  [
    'countsDecideOneItem',
    {
      name: 'mine',
      measure: ({ means }) => ({
        fromCounts: ({ other }) => 20 + means[other],
        countsDecideOneItem: true,
      }),
    },
  ],
  [
    'ignoresCounts',
    { name: 'mine', priority: ({ otherCount }) => -otherCount, ignoresCounts: true },
  ],
])('verify catches a false promise of %s', async (_, plugin) => {
  const [{ checks, counterexample }] = (await verify({ plugin, task: 'rating' })).verdicts;
  const failed = checks.filter(({ passed }) => !passed).map(({ name }) => name);
  expect(failed).toEqual([SHORTCUT, 'large ratings']);
  expect(counterexample.example.length).toBeLessThanOrEqual(10);
});

test("a combination makes none of its parts' promises", async () => {
  const { run } = conformanceChecks(product('cosine', 'jaccard')).find(
    ({ name }) => name === SHORTCUT,
  );
  expect(await run()).toBeUndefined();
});

test.each([
  [counting(({ n }) => 1 / (n - 1)), 'the similarity mine gave Infinity for a pair with n = 1'],
  [{ name: 'mine', priority: ({ coItems }) => Math.log(coItems - 1) }, 'the priority -Infinity'],
  [{ name: 'mine', fit: () => Promise.reject(new Error('no')) }, 'the engine mine failed: no'],
  [{ ...naiveEngine, unsupported: () => 'none' }, 'every setting of the suite unsupported'],
])('a fault is a small counterexample: %#', async (extension, cause) => {
  // Cases worked by hand are not shrunk.
  const { run } = conformanceChecks(extension).find(({ name }) => /random|walk|check/.test(name));
  const { error, example } = await run();
  expect(error).toContain(cause);
  // Under pearson, two users need two ratings each to be candidates, and one more is tested.
  expect(example.length).toBeLessThanOrEqual(5);
});

test('the verdict lists what an engine does not support', async () => {
  const unsupported = ({ basis, similarity }) =>
    (basis === 'item' && 'users only') || (similarity !== 'msd' && 'msd only') || undefined;
  const { passed, verdicts } = await verify({
    engine: { ...naiveEngine, unsupported },
    task: 'rating',
  });
  expect(passed).toBe(true);
  expect(verdicts[0].unsupported).toEqual([
    expect.objectContaining({
      reason: 'msd only',
      values: { similarity: expect.arrayContaining(['cosine']) },
    }),
    expect.objectContaining({ reason: 'users only', values: { basis: ['item'] } }),
  ]);
});
