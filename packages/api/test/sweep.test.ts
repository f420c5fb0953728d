import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  demoSet,
  InputError,
  naiveEngine,
  neighbours,
  parallelEngine,
  sweep,
} from '../../../dist/index.js';

const rows = [...demoSet.rows()].map(({ user, item, rating }) => ({ user, item, rating }));
const grid = {
  similarity: ['sigmoid-cosine', 'pearson', 'jaccard'],
  basis: ['user', 'item'],
  k: [10, 200, 'all'],
  folds: 2,
};
const onThreads = (threads) => parallelEngine({ threads, fastPaths: { threadsFrom: 0 } });
const figuresOf = ({ dataset, results, baselines, work }) => ({
  dataset,
  results,
  baselines,
  work,
});

test('results are the same to the last bit on 1, 2 and 7 threads, and for shuffled rows', async () => {
  const onCaller = parallelEngine({ fastPaths: { threadsFrom: Infinity } });
  const expected = figuresOf(await sweep(rows, { ...grid, engine: onCaller }));
  // 7919 is a prime, so this visits every row once.
  const shuffled = rows.map((_, i) => rows[(i * 7919) % rows.length]);
  for (const [source, threads] of [
    [rows, 1],
    [rows, 7],
    [shuffled, 2],
  ]) {
    const actual = await sweep(source, { ...grid, engine: onThreads(threads) });
    expect(figuresOf(actual)).toEqual(expected);
  }
});

test.each(['rating', 'ranking'])(
  'the %s answers that threads write are those of the reference',
  async (task) => {
    const predictions = join(mkdtempSync(join(tmpdir(), 'answers-')), 'answers.csv');
    async function writtenBy(engine) {
      const setting = { similarity: 'jaccard', k: 1, ...(task === 'rating' && { formula: 'wa' }) };
      await sweep(rows.slice(0, 2000), { task, ...setting, folds: 2, engine, predictions });
      return readFileSync(predictions, 'utf8').replace(
        /\d\.\d+/g,
        (text) => `${+Number(text).toFixed(9)}`,
      );
    }
    const expected = await writtenBy(naiveEngine);
    expect(expected.split('\n').length).toBeGreaterThan(1000);
    expect(await writtenBy(onThreads(2))).toBe(expected);
    // A plug-in's own tallies need not bring any answers.
    const open = (study, registry) =>
      onThreads(2).open({ ...study, keepsAnswers: false }, registry);
    expect(await writtenBy({ name: 'mine', supports: 'all', open })).toBe(expected);
  },
);

test('threads start from a program given on the command line', () => {
  const program = `
    import { demoSet, parallelEngine, sweep } from '${new URL('../../../dist/index.js', import.meta.url)}';
    const engine = parallelEngine({ threads: 1, fastPaths: { threadsFrom: 0 } });
    const { results } = await sweep(demoSet, { similarity: 'cs', k: 5, split: 'holdout', engine });
    console.log(JSON.stringify(results.length));`;
  expect(`${execFileSync(process.execPath, ['--input-type=module', '-e', program])}`).toBe('2\n');
});

test('threads that start early serve the sweep, or end unused', () => {
  const program = `
    import { demoSet, parallelEngine, sweep } from '${new URL('../../../dist/index.js', import.meta.url)}';
    const engine = parallelEngine({ threads: 2, fastPaths: { threadsFrom: 0 } });
    const options = { similarity: 'cs', k: 5, split: 'holdout', engine };
    const late = await sweep(demoSet, options);
    engine.startEarly();
    const early = await sweep(demoSet, options);
    engine.startEarly()();
    console.log(String(early.results[0].mae === late.results[0].mae));`;
  const output = execFileSync(process.execPath, ['--input-type=module', '-e', program]);
  expect(`${output}`).toBe('true\n');
});

test('a figure is the mean over the folds where it is defined', async () => {
  const three = [
    { user: 1, item: 'a', rating: 2 },
    { user: 1, item: 'b', rating: 5 },
    { user: 2, item: 'a', rating: 2 },
    { user: 2, item: 'b', rating: 4 },
    { user: 3, item: 'c', rating: 1 },
  ];
  // Leave-one-out: four ratings are predicted by the other user's, with errors 0, 1, 0 and 1.
  const { results, baselines } = await sweep(three, { similarity: 'cs', formula: 'wa', k: 1 });
  expect(results[0]).toMatchObject({ coverage: 0.8, mae: 0.5, rmse: 0.5, precision: 1 });
  expect(results[0].folds.map(({ mae }) => mae).sort()).toEqual([0, 0, 1, 1, null]);
  // The others' means are 3, 2.25, 3, 2.5 and 3.25; the user's own are 5, 2, 4, 2 and none.
  expect(baselines.map(({ name }) => name)).toEqual(['bias', 'user-mean', 'global-mean']);
  expect(baselines[1].mae).toBeCloseTo((3 + 3 + 2 + 2 + 2.25) / 5, 12);
  expect(baselines[2].mae).toBeCloseTo((1 + 2.75 + 1 + 1.5 + 2.25) / 5, 12);
});

test('progress rises to 1, and a signal stops the work', async () => {
  const fractions = [];
  const onProgress = ({ stage, fraction }) => stage === 'evaluating' && fractions.push(fraction);
  await sweep(rows, { k: 10, similarity: 'cosine', onProgress });
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  expect(fractions.at(-1)).toBe(1);

  const controller = new AbortController();
  const stopped = sweep(rows, {
    engine: onThreads(2),
    signal: controller.signal,
    onProgress: ({ stage }) => stage === 'evaluating' && controller.abort(),
  });
  await expect(stopped).rejects.toThrow('aborted');
});

test('a misspelt option, or a setting that the engine lacks, is refused', async () => {
  await expect(sweep(rows, { similarty: 'cosine' })).rejects.toThrow(InputError);
  const engine = {
    ...naiveEngine,
    unsupported: ({ k }) => (k === 'all' ? 'K is bounded' : undefined),
  };
  await expect(sweep(rows, { engine })).rejects.toThrow('K is bounded');
});

describe.each(['naive', 'parallel'])('neighbours on the %s engine', (engine) => {
  const few = Object.entries({ 7: 'abc', '007': 'abt', bob: 'at', cy: 'abc' }).flatMap(
    ([user, items]) => [...items].map((item) => ({ user, item, rating: 3 })),
  );
  const idsOf = async (options) =>
    (await neighbours(few, { engine, similarity: 'jaccard', ...options })).map(({ id }) => id);

  test('lists id, similarity and co-items, by sigmoid-cosine', async () => {
    expect(await neighbours(few, { engine, user: 7, k: 1 })).toEqual([
      { id: 'cy', similarity: 1 / (1 + Math.exp(-1.5)), coItems: 3 },
    ]);
  });

  test('follows the item, the scope and the basis', async () => {
    expect(await idsOf({ user: 7 })).toEqual(['cy', '007', 'bob']);
    expect(await idsOf({ user: 7, item: 't', k: 2 })).toEqual(['007', 'bob']);
    expect(await idsOf({ user: 7, item: 't', k: 2, scope: 'global' })).toEqual(['007']);
    expect(await idsOf({ item: 'a', basis: 'item' })).toEqual(['b', 'c', 't']);
    expect(await idsOf({ item: 'a', user: 'bob', basis: 'item' })).toEqual(['t']);
  });

  test('refuses an unknown id, and lists of settings', async () => {
    await expect(idsOf({ user: 'ann' })).rejects.toThrow('--user "ann": no such user');
    await expect(idsOf({})).rejects.toThrow('--user is missing');
    await expect(idsOf({ user: 7, k: '1,2' })).rejects.toThrow('one setting');
  });
});
